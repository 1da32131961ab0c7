use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::Settings;
use super::board::Board;
use super::display::{Activity, Context, Displayed};
use super::input::Presses;
use super::queue::{Latest, Original, Queue, Task};
use super::roster::Roster;
use super::script::{self, Script};
use crate::cpu;
use crate::diff::Reading;
use crate::golf::{
    Action, Card, Chance, Decision, Event, Held, Move, Phase, PlayerId, Position, Source, Turned, View,
};
use crate::journal::Journal;
use crate::phrase::Notice;
use crate::phrase::prompts::Stall;
use crate::plan::{Animation, Layout, Plan, PlanKind};
use crate::timing::Duration;
use crate::wire::{Beginning, Message};

/// The next thing for a page to do: apply the commit if there is one, then play the plan.
#[derive(Debug, Serialize, Tsify)]
pub struct Step {
    pub commit: Option<Commit>,
    pub plan: Plan,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Commit {
    /// Null while the table is not known.
    pub board: Option<Board>,
    /// False if only badges differ from the last commit.
    pub changed: bool,
    /// How many of the queued messages, counted from the first ever, the display has reached.
    pub delivered: u32,
    /// Those that it has reached since the last commit, if they were given with their originals.
    #[serde(skip)]
    pub messages: Vec<Original>,
}

/// When a host is to be given a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Delivery {
    /// With the commit that shows it.
    InTurn,
    AtOnce,
    /// At once, and nothing of the game is left to show.
    AtTheEnd,
}

impl Delivery {
    pub fn of(message: &Message) -> Self {
        match message {
            Message::GameEnded => Self::AtTheEnd,
            Message::Error { .. } => Self::AtOnce,
            _ => Self::InTurn,
        }
    }
}

#[derive(Debug)]
pub struct Director {
    pub settings: Settings,
    pub(super) journal: Journal,
    /// As it will be once the display has caught up.
    pub(super) context: Context,
    pub(super) queue: Queue,
    pub(super) presses: Presses,
    roster: Roster,
    chance: Chance,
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
            chance: Chance::new(seed),
        }
    }

    /// Reads a message and, unless it cannot wait, queues it.
    pub fn receive(&mut self, message: Message, now: f64) -> Vec<Event> {
        self.receive_original(message, None, now)
    }

    /// As [`Director::receive`]. The commit that shows the message carries its original.
    pub fn receive_original(&mut self, message: Message, original: Option<Original>, now: f64) -> Vec<Event> {
        if Delivery::of(&message) == Delivery::InTurn {
            self.queue.admit(original);
        }
        let mut events = Vec::new();
        match message {
            Message::GameEnded => return self.end_game(),
            Message::Error { reason } => return self.refused_by_server(reason),
            Message::CardDrawn(held) if self.hold_for_snapshot(held, now) => return events,
            Message::Snapshot { view, considering, begins } => {
                self.context.announced_pile = considering;
                events = self.snapshot(&view, begins, now);
            }
            Message::Seated { viewer } => {
                self.journal.lose_track();
                (self.context, self.roster) = Default::default();
                self.seat_viewer(viewer);
            }
            Message::HandedOver { viewer } => self.hand_over(viewer),
            Message::Roster { entries, someone_left } => {
                self.roster = Roster(entries);
                events = if someone_left { self.unseat(now) } else { events };
            }
            Message::CardRevealed { player, position, card } => {
                let holder = self.journal.view().filter(|view| view.held.is_some()).and_then(View::mover);
                if holder.is_some_and(|holder| holder.id == player) && self.context.previews.is_empty() {
                    self.preview(player, position, card);
                }
            }
            // The journal knows of an owed flip already, unless this is the first that we have seen of the hole.
            Message::CanFlip if self.decision() == Some(Decision::Draw) => {
                self.journal.owe_flip();
                self.show_newest();
            }
            Message::CardDrawn(_) | Message::CanFlip | Message::Other => {}
        }
        self.queue.push(Task::Deliver);
        events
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
        let board = self.queue.displayed.as_ref().map(|it| it.board(&self.roster, &self.settings));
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

    /// Queues the last animation of this kind again. False if there has been none.
    pub fn rehearse(&mut self, kind: PlanKind) -> bool {
        self.queue.play_again(kind)
    }

    /// Queues an animation that belongs to no message. A commit then carries `original`.
    pub fn animate(&mut self, animation: Option<Animation>, original: Option<Original>) {
        self.queue.admit(original);
        animation
            .into_iter()
            .for_each(|it| self.queue.push(Task::Play { animation: Rc::new(it), briskness: 0.0 }));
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

    fn forget_unconfirmed(&mut self) {
        self.context.previews.clear();
        self.presses.opened.clear();
    }

    fn show_newest(&mut self) {
        self.newest().into_iter().for_each(|newest| self.queue.push(Task::Show(Rc::new(newest))));
    }

    fn seat_viewer(&mut self, viewer: PlayerId) {
        self.journal.viewer = Some(viewer.clone());
        self.context.viewer = Some(viewer);
    }

    fn hand_over(&mut self, viewer: PlayerId) {
        self.context.is_shared = true;
        self.seat_viewer(viewer);
        self.presses = Presses::default();
        self.show_newest();
        self.journal.view().into_iter().for_each(|view| Script::prompt(&mut self.queue, &self.context, view));
    }

    /// The record stays, until another game begins.
    fn end_game(&mut self) -> Vec<Event> {
        self.queue.clear();
        self.journal.lose_track();
        self.forget_unconfirmed();
        self.context.stall = None;
        Vec::new()
    }

    fn refused_by_server(&mut self, reason: Option<String>) -> Vec<Event> {
        if self.journal.view().is_some() {
            if self.queue.awaits_reply() {
                self.queue.set_provisional(Vec::new());
                self.forget_unconfirmed();
                self.newest().into_iter().for_each(|newest| self.queue.push(Task::Restore(Rc::new(newest))));
            }
            self.queue.push(Task::Cue(script::notice(Notice::refusal(reason), &self.settings)));
        }
        Vec::new()
    }

    fn snapshot(&mut self, view: &View, begins: Option<Beginning>, now: f64) -> Vec<Event> {
        let before = self.journal.view().cloned();
        if begins == Some(Beginning::Game) {
            self.journal.clear();
        }
        let asked_for_it = begins.is_some() && std::mem::take(&mut self.presses.asked_for_deal);
        if begins == Some(Beginning::Hole) && !asked_for_it {
            self.queue.push(Task::KeepScores);
        }
        let reading = if begins.is_some() { self.journal.deal(view) } else { self.journal.snapshot(view) };
        if begins.is_some() || reading.is_resync() {
            self.forget_unconfirmed();
        }
        self.queue.set_provisional(Vec::new());
        self.advance(before, reading, now)
    }

    fn unseat(&mut self, now: f64) -> Vec<Event> {
        let before = self.journal.view().cloned();
        let roster = &self.roster.0;
        let Some(reading) = self.journal.unseat(&|id| roster.iter().any(|entry| *entry.id == *id)) else {
            return Vec::new();
        };
        self.queue.set_provisional(Vec::new());
        self.advance(before, reading, now)
    }

    fn advance(&mut self, before: Option<View>, reading: Reading, now: f64) -> Vec<Event> {
        let (view, is_eventful) = (&reading.view, !reading.moments.is_empty());
        let before = before.unwrap_or_else(|| view.clone());
        let mut briskness = 0.0;
        if is_eventful {
            briskness = self.think_first(&before, reading.moves.first());
            self.context.stall = self.stall(&reading);
            let decision = self.context.decision(view);
            let viewer_waits = decision.is_some_and(|decision| !matches!(decision, Decision::Open { .. }));
            let handover =
                viewer_waits && before.mover().is_some_and(|mover| Some(&mover.id) != self.viewer());
            self.queue.latest = Latest { message: self.queue.received, arrival: now, viewer_waits, handover };
        }
        let (settings, context) = (&self.settings, &self.context);
        Script { queue: &mut self.queue, settings, context, reading: &reading, before, briskness }.write();

        self.context.confirm_previews(view);
        if is_eventful && view.phase != Phase::InitialFlip {
            self.forget_unconfirmed();
        }
        self.show_newest();
        if let Some(newest) = self.newest().filter(|_| is_eventful) {
            Script::prompt(&mut self.queue, &self.context, &newest.view);
        }
        reading.into_events()
    }

    fn stall(&self, Reading { view, leavers, moves, .. }: &Reading) -> Option<Stall> {
        let is_person_to_act =
            |seat: usize| view.decision(seat).is_some() && !self.roster.is_cpu(&view.players[seat].id);
        match view.phase {
            _ if (0..view.players.len()).any(is_person_to_act) => None,
            Phase::InitialFlip => Some(Stall::Opening),
            Phase::Playing | Phase::FinalTurn if !leavers.is_empty() && moves.is_empty() => {
                Some(Stall::CpuAfterLeaver)
            }
            _ => None,
        }
    }

    /// Queues a CPU's pause, which runs from the snapshot before, so that time the server took counts toward it.
    /// Gives the briskness of its move.
    fn think_first(&mut self, before: &View, first: Option<&Move>) -> f32 {
        let mover = before.mover().filter(|mover| self.roster.is_cpu(&mover.id));
        let (Some(mover), Some(Move { action, .. })) = (mover, first) else { return 0.0 };
        let (who, timing) = (self.roster.personality(mover), &self.settings.timing);
        let pause = cpu::thinking_time(who, action, timing, &mut self.chance) * self.settings.speed.factor();
        self.queue.push(Task::Think { until: self.queue.latest.arrival + f64::from(pause) });
        who.filter(|_| self.settings.has(super::Part::Thinking)).map_or(0.0, |who| who.briskness(timing))
    }

    /// `card_drawn` and its snapshot are one move. Should the snapshot be lost, the card is still shown.
    fn hold_for_snapshot(&mut self, Held { card, source }: Held, now: f64) -> bool {
        let action = Action::Draw { source };
        let drawn = self.journal.view().and_then(|view| {
            let faces = if source == Source::Deck { vec![card] } else { Vec::new() };
            view.repeat(&Move {
                seat: self.context.viewer_seat(view)?,
                action: action.clone(),
                faces,
                refill: None,
            })
            .ok()
        });
        let Some(drawn) = drawn else { return false };
        let mut tasks = self.await_reply(&action, &drawn.view, now);
        tasks.push(Task::Deliver);
        self.queue.set_provisional(tasks);
        true
    }
}
