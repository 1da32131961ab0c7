use std::rc::Rc;

use super::display::{Activity, Context, Displayed};
use super::input::Presses;
use super::leavers::Waking;
use super::queue::{Original, Queue, Task};
use super::roster::Roster;
use super::{Commit, Settings, Step};
use crate::golf::{Action, Card, Decision, Phase, PlayerId, Position, Rules, Source, Turned, View};
use crate::journal::Journal;
use crate::phrase::prompts::Stall;
use crate::plan::{Animation, Layout, Plan, PlanKind};
use crate::timing::Duration;

/// One viewer's game: what is known, what is displayed, and the steps from one to the other.
#[derive(Debug)]
pub struct Director {
    pub settings: Settings,
    pub(super) journal: Journal,
    /// As it will be once the display has caught up.
    pub(super) context: Context,
    pub(super) queue: Queue,
    pub(super) presses: Presses,
    pub(super) roster: Roster,
    pub(super) waking: Waking,
    /// The rules under which the host's scoring was last tried on every card.
    pub(super) compared_rules: Option<Rules>,
    pub(super) seed: u64,
}

impl Director {
    pub fn new(seed: u64, settings: Settings) -> Self {
        Self::resuming(Journal::default(), seed, settings)
    }

    /// Goes on from a record.
    pub fn resuming(journal: Journal, seed: u64, settings: Settings) -> Self {
        Self {
            settings,
            context: Context { viewer: journal.viewer.clone(), ..Context::default() },
            journal,
            queue: Queue::default(),
            presses: Presses::default(),
            roster: Roster::default(),
            waking: Waking::default(),
            compared_rules: None,
            seed,
        }
    }

    /// A snapshot could not be read, so the table is unknown until the next. Let the display catch up first.
    pub fn lose_track(&mut self) {
        self.queue.displayed = None;
        self.journal.lose_track();
        self.context.previews.clear();
    }

    /// The connection has closed, so nothing more will come.
    pub fn disconnect(&mut self) {
        if self.journal.view().is_some_and(|view| view.phase != Phase::GameOver) {
            self.context.stall = Some(Stall::Disconnected);
            self.queue.set_provisional(Vec::new());
            self.show_newest();
        }
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// How many messages have ever been queued.
    pub fn received(&self) -> u32 {
        self.queue.received
    }

    pub fn turns_left(&self) -> usize {
        self.journal.view().map_or(0, View::turns_left)
    }

    pub fn likely_pile(&self) -> Option<Source> {
        self.roster.likely_pile(self.journal.view()?, self.context.announced_pile)
    }

    pub fn displayed(&self) -> Option<&View> {
        self.queue.displayed.as_ref().map(|displayed| &displayed.view)
    }

    pub fn viewer(&self) -> Option<&PlayerId> {
        self.context.viewer.as_ref()
    }

    /// Call it when the last step is done. `None` means that the display has caught up.
    pub fn next(&mut self, now: f64, layout: &mut dyn Layout) -> Option<Step> {
        if let Some(plan) = self.queue.next(now, layout, &self.settings) {
            return Some(Step { commit: None, plan });
        }
        let outbox = self.queue.take_outbox(now, &self.settings)?;
        if outbox.restored {
            self.forget_unconfirmed();
        }
        let board = self
            .queue
            .displayed
            .as_ref()
            .map(|it| it.board(&self.roster, &self.settings, self.journal.has_unknown_rule));
        self.queue.is_hurrying &= self.is_watching();
        let (changed, messages) = (outbox.changed, outbox.messages);
        let commit = Commit { board, changed, delivered: self.queue.delivered, messages };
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
        self.queue.displayed.as_ref().is_some_and(|displayed| {
            let is_viewers_move =
                displayed.actor().is_some_and(|seat| displayed.view.decision(seat).is_some());
            displayed.view.mover().is_some() && !is_viewers_move
        })
    }

    /// Queues the last animation of this kind again. False if there has been none.
    pub fn rehearse(&mut self, kind: PlanKind) -> bool {
        self.queue.play_again(kind)
    }

    /// Queues an animation that belongs to no message. A commit then carries `original`.
    pub fn animate(&mut self, animation: Option<Animation>, original: Option<Original>) {
        self.queue.admit(original);
        if let Some(animation) = animation {
            self.queue.push(Task::Play { animation: Rc::new(animation), briskness: 0.0 });
        }
        self.queue.push(Task::Deliver);
    }

    /// Drops all that has not begun.
    pub fn drop_waiting(&mut self) {
        self.queue.drop_waiting();
    }

    /// Forgets the game and all that is queued.
    pub fn reset(&mut self) {
        self.end_game();
        self.journal.clear();
    }

    /// What the viewer has to decide in the newest snapshot.
    pub(super) fn decision(&self) -> Option<Decision> {
        self.context.decision(&self.newest()?.view)
    }

    /// What will be displayed once the queue is empty.
    pub(super) fn newest(&self) -> Option<Displayed> {
        Some(self.context.display(self.journal.view()?, Activity::AtRest))
    }

    pub(super) fn preview(&mut self, player: PlayerId, position: Position, card: Card) {
        let slot = self.newest().and_then(|newest| Some(newest.view.player(&player)?.hand[position]));
        let Some(slot) = slot.filter(|slot| slot.is_down()) else { return };
        let turned = Turned { position, card: Card { deck_id: slot.deck_id(), ..card } };
        self.context.previews.push((player.clone(), turned));
        let animation =
            Rc::new(Animation::Flip { player, cards: vec![turned], stagger: Duration::OpeningStagger });
        self.queue.push(Task::Play { animation, briskness: 0.0 });
        self.show_newest();
    }

    /// Marks what was pressed until a reply comes. Failing one, `view` is shown.
    pub(super) fn await_reply(&mut self, action: &Action, view: &View, now: f64) -> Vec<Task> {
        let until = now + f64::from(self.settings.timing[Duration::ReplyTimeout]);
        let unconfirmed = Context { previews: Vec::new(), ..self.context.clone() };
        let restore = Task::Restore(Rc::new(unconfirmed.display(view, Activity::AtRest)));
        vec![Task::Await { until, pressed: self.places_of(action) }, restore]
    }

    pub(super) fn forget_unconfirmed(&mut self) {
        self.context.previews.clear();
        self.presses.opened.clear();
    }

    pub(super) fn show_newest(&mut self) {
        if let Some(newest) = self.newest() {
            self.queue.push(Task::Show(Rc::new(newest)));
        }
    }

    /// The record stays, until another game begins.
    pub(super) fn end_game(&mut self) {
        self.queue.clear();
        self.journal.lose_track();
        self.forget_unconfirmed();
        self.context.stall = None;
        self.waking = Waking::default();
    }
}
