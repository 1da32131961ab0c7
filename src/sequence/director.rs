use super::input::Input;
use super::intake::Intake;
use super::queue::{Original, Queue};
use super::{Commit, Displayed, Known, Settings, Step};
use crate::golf::{Event, Phase, View};
use crate::journal::Journal;
use crate::phrase::prompts::Stall;
use crate::plan::{Layout, Plan, PlanKind};
use crate::wire::Message;

/// One viewer's game: what is known, what is displayed, and the steps from one to the other.
#[derive(Debug)]
pub struct Director {
    pub settings: Settings,
    pub known: Known,
    queue: Queue,
    seed: u64,
}

impl Director {
    pub fn new(seed: u64, settings: Settings) -> Self {
        Self::resuming(Journal::default(), seed, settings)
    }

    /// Goes on from a record.
    pub fn resuming(journal: Journal, seed: u64, settings: Settings) -> Self {
        let known = Known::resuming(journal);
        Self { settings, known, queue: Queue::default(), seed }
    }

    /// Reads a message and, unless it cannot wait, queues it.
    pub fn receive(&mut self, message: Message, now: f64) -> Vec<Event> {
        self.receive_original(message, None, now)
    }

    /// As [`Director::receive`]. The commit that shows the message carries its original.
    pub fn receive_original(&mut self, message: Message, original: Option<Original>, now: f64) -> Vec<Event> {
        let Self { settings, known, queue, seed } = self;
        Intake { settings, known, queue, seed: *seed, now }.take(message, original)
    }

    /// The viewer's side: presses, keys and the moves that they make.
    pub fn input(&mut self) -> Input<'_> {
        let Self { settings, known, queue, .. } = self;
        Input { settings, known, queue }
    }

    /// A snapshot could not be read, so the table is unknown until the next. Let the display catch up first.
    pub fn lose_track(&mut self) {
        self.queue.displayed = None;
        self.known.lose_track();
    }

    /// The connection has closed, so nothing more will come.
    pub fn disconnect(&mut self) {
        if self.known.journal.view().is_some_and(|view| view.phase != Phase::GameOver) {
            self.queue.set_provisional(Vec::new());
            self.set_stall(Some(Stall::Disconnected));
        }
    }

    pub fn stall(&self) -> Option<Stall> {
        self.known.context.stall
    }

    /// Says why the game cannot go on, once all that is queued has been shown.
    pub fn set_stall(&mut self, stall: Option<Stall>) {
        if std::mem::replace(&mut self.known.context.stall, stall) != stall {
            self.queue.show_newest(&self.known);
        }
    }

    /// How many messages have ever been queued.
    pub fn received(&self) -> u32 {
        self.queue.received
    }

    pub fn displayed(&self) -> Option<&Displayed> {
        self.queue.displayed.as_deref()
    }

    /// The table that is displayed, if we know what its cards score.
    pub fn scorable(&self) -> Option<&View> {
        Some(&self.displayed()?.view).filter(|_| !self.known.journal.has_unknown_rule)
    }

    /// Call it when the last step is done. `None` means that the display has caught up.
    pub fn next(&mut self, now: f64, layout: &mut dyn Layout) -> Option<Step> {
        if let Some(plan) = self.queue.next(now, layout, &self.settings) {
            return Some(Step { commit: None, plan });
        }
        let outbox = self.queue.take_outbox(now, &self.settings)?;
        if outbox.restored {
            self.known.forget_unconfirmed();
        }
        let board = self.displayed().map(|displayed| displayed.board(&self.known, &self.settings));
        self.queue.is_hurrying &= self.is_watching();
        let (changed, events, messages) = (outbox.changed, outbox.events, outbox.messages);
        let commit = Commit { board, changed, events, delivered: self.queue.delivered, messages };
        Some(Step { commit: Some(commit), plan: Plan { cues: outbox.cues, ..Plan::default() } })
    }

    /// The time by which the plan that is playing must end, if newer messages have set one.
    pub fn end_by(&self, now: f64) -> Option<f64> {
        self.queue.end_by(now, &self.settings)
    }

    /// Leaves one commit, of the newest state, to be collected.
    pub fn skip(&mut self) {
        self.queue.skip(&self.settings);
    }

    /// Plays the others' moves quickly, until the viewer has something to do. False if they have already.
    pub fn hurry(&mut self) -> bool {
        self.queue.is_hurrying = self.is_watching();
        self.queue.is_hurrying
    }

    pub fn is_hurrying(&self) -> bool {
        self.queue.is_hurrying
    }

    /// Whether the display shows a hole in which it is not the viewer's move.
    fn is_watching(&self) -> bool {
        self.displayed().is_some_and(|it| it.view.mover().is_some() && it.decision().is_none())
    }

    /// Queues the last animation of this kind again. False if there has been none.
    pub fn rehearse(&mut self, kind: PlanKind) -> bool {
        self.queue.play_again(kind)
    }

    /// Forgets the game and all that is queued.
    pub fn reset(&mut self) {
        self.queue.clear();
        self.known.lose_track();
        self.known.journal.clear();
    }
}
