//! From a server's message to tasks in the queue.

use std::rc::Rc;

use super::display::Activity;
use super::input::places;
use super::queue::{Latest, Original, Queue, Task};
use super::roster::Roster;
use super::script::{self, Script};
use super::{Delivery, Known, Part, Settings};
use crate::cpu;
use crate::diff::Reading;
use crate::golf::{Action, Chance, Decision, Event, Held, Move, Phase, PlayerId, Source, View};
use crate::phrase::Notice;
use crate::timing::Duration;
use crate::wire::{Beginning, Message};

/// One message on its way in.
pub struct Intake<'a> {
    pub settings: &'a Settings,
    pub known: &'a mut Known,
    pub queue: &'a mut Queue,
    pub seed: u64,
    pub now: f64,
}

impl Intake<'_> {
    pub fn take(mut self, message: Message, original: Option<Original>) -> Vec<Event> {
        let is_queued = Delivery::of(&message, self.settings) == Delivery::InTurn;
        if is_queued {
            self.queue.admit(original);
        }
        let mut events = Vec::new();
        match message {
            Message::GameEnded => {
                self.queue.clear();
                self.known.lose_track();
            }
            Message::Error { reason } => self.refused_by_server(reason),
            Message::CardDrawn(held) if self.hold_for_snapshot(held) => return events,
            Message::Snapshot { view, considering, is_shared, begins, unknowns } => {
                if begins == Some(Beginning::Game) {
                    self.known.journal.clear();
                }
                self.known.journal.has_unknown_rule |= unknowns.rule;
                self.known.context.has_unknown_phase = unknowns.turns;
                self.known.context.is_shared |= is_shared;
                self.known.context.announced_pile = considering;
                events = self.snapshot(&view, begins);
            }
            Message::Seated { viewer } => {
                self.known.journal.lose_track();
                (self.known.context, self.known.roster) = Default::default();
                self.known.seat_viewer(viewer);
            }
            Message::HandedOver { viewer } => self.hand_over(viewer),
            Message::Roster { entries, someone_left } => {
                self.known.roster = Roster(entries);
                events = if someone_left { self.unseat() } else { events };
            }
            Message::CardRevealed { player, position, card } => {
                let holder =
                    self.known.journal.view().filter(|view| view.held.is_some()).and_then(View::mover);
                if holder.is_some_and(|holder| holder.id == player) && self.known.context.previews.is_empty()
                {
                    let turned = self.known.preview(&player, position, card);
                    turned.into_iter().for_each(|it| self.queue.show_preview(self.known, player.clone(), it));
                }
            }
            // The journal knows of an owed flip already, unless this is the first that we have seen of the hole.
            Message::CanFlip if self.known.decision() == Some(Decision::Draw) => {
                self.known.journal.owe_flip();
                self.queue.show_newest(self.known);
            }
            Message::CardDrawn(_) | Message::CanFlip | Message::Sequel | Message::Other { .. } => {}
        }
        if is_queued {
            self.queue.push(Task::Deliver);
        }
        events
    }

    fn hand_over(&mut self, viewer: PlayerId) {
        self.known.context.is_shared = true;
        self.known.seat_viewer(viewer);
        self.known.asked_for_deal = false;
        self.known.opened.clear();
        self.queue.show_newest(self.known);
        self.known
            .journal
            .view()
            .into_iter()
            .for_each(|view| Script::prompt(self.queue, &self.known.context, view));
    }

    fn refused_by_server(&mut self, reason: Option<String>) {
        if self.known.journal.view().is_some() {
            if self.queue.awaits_reply() {
                self.queue.set_provisional(Vec::new());
                self.known.forget_unconfirmed();
                self.known
                    .newest()
                    .into_iter()
                    .for_each(|newest| self.queue.push(Task::Restore(Rc::new(newest))));
            }
            self.queue.push(Task::Cue(script::notice(Notice::refusal(reason), self.settings)));
        }
    }

    fn snapshot(&mut self, view: &View, begins: Option<Beginning>) -> Vec<Event> {
        let before = self.known.journal.view().cloned();
        let asked_for_it = begins.is_some() && std::mem::take(&mut self.known.asked_for_deal);
        if begins == Some(Beginning::Hole) && !asked_for_it {
            self.queue.push(Task::KeepScores);
        }
        let reading =
            if begins.is_some() { self.known.journal.deal(view) } else { self.known.journal.snapshot(view) };
        if begins.is_some() || reading.is_resync() {
            self.known.forget_unconfirmed();
        }
        self.queue.set_provisional(Vec::new());
        self.advance(before, reading)
    }

    fn unseat(&mut self) -> Vec<Event> {
        let before = self.known.journal.view().cloned();
        let roster = &self.known.roster.0;
        let Some(reading) = self.known.journal.unseat(|id| roster.iter().any(|entry| *entry.id == *id))
        else {
            return Vec::new();
        };
        self.queue.set_provisional(Vec::new());
        self.advance(before, reading)
    }

    fn advance(&mut self, before: Option<View>, reading: Reading) -> Vec<Event> {
        let (view, is_eventful) = (&reading.view, !reading.transitions.is_empty());
        let before = before.unwrap_or_else(|| view.clone());
        let mut briskness = 0.0;
        if is_eventful {
            briskness = self.think_first(&before, reading.moves.first());
            let decision = self.known.context.decision(view);
            let viewer_waits = decision.is_some_and(|decision| !matches!(decision, Decision::Open { .. }));
            let handover =
                viewer_waits && before.mover().is_some_and(|mover| Some(&mover.id) != self.known.viewer());
            self.queue.latest =
                Latest { message: self.queue.received, arrival: self.now, viewer_waits, handover };
        }
        let (settings, context) = (self.settings, &self.known.context);
        let (queue, has_unknown_rule) = (&mut *self.queue, self.known.journal.has_unknown_rule);
        Script { queue, settings, context, reading: &reading, before, briskness, has_unknown_rule }.write();

        self.known.context.confirm_previews(view);
        if is_eventful && view.phase != Phase::InitialFlip {
            self.known.forget_unconfirmed();
        }
        let newest = Rc::new(self.known.context.display(view, Activity::AtRest));
        self.queue.push(Task::Show(newest.clone()));
        if is_eventful {
            Script::prompt(self.queue, &self.known.context, &newest.view);
        }
        reading.into_events()
    }

    /// Queues a CPU's pause, which runs from the snapshot before, so that time the server took counts toward it.
    /// Gives the briskness of its move.
    fn think_first(&mut self, before: &View, first: Option<&Move>) -> f32 {
        let mover = before.mover().filter(|mover| self.known.roster.is_cpu(&mover.id));
        let (Some(mover), Some(Move { action, .. })) = (mover, first) else { return 0.0 };
        let (who, timing) = (self.known.roster.personality(mover), &self.settings.timing);
        let mut chance = Chance::new(self.seed ^ position_number(before));
        let pause = cpu::thinking_time(who, action, timing, &mut chance) * self.settings.speed.factor();
        self.queue.push(Task::Think { until: self.queue.latest.arrival + f64::from(pause) });
        who.filter(|_| self.settings.has(Part::Thinking)).map_or(0.0, |who| who.briskness(timing))
    }

    /// `card_drawn` and its snapshot are one move. Should the snapshot be lost, the card is still shown.
    fn hold_for_snapshot(&mut self, Held { card, source }: Held) -> bool {
        let action = Action::Draw { source };
        let drawn = self.known.journal.view().and_then(|view| {
            let faces = if source == Source::Deck { vec![card] } else { Vec::new() };
            view.repeat(&Move {
                seat: self.known.context.viewer_seat(view)?,
                action: action.clone(),
                faces,
                refill: None,
            })
            .ok()
        });
        let Some(drawn) = drawn else { return false };
        let pressed = self.known.viewer().map_or(Vec::new(), |viewer| places(&action, viewer));
        let until = self.now + f64::from(self.settings.timing[Duration::ReplyTimeout]);
        let mut tasks = Task::awaiting_reply(pressed, until, &drawn.view, self.known);
        tasks.push(Task::Deliver);
        self.queue.set_provisional(tasks);
        true
    }
}

/// A pause follows from the position alone, so a game that is played again from any point has the same pauses.
fn position_number(view: &View) -> u64 {
    [view.hole, view.deck.remaining, view.current.unwrap_or(0) as u16]
        .into_iter()
        .fold(0, |number, part| number << 16 | u64::from(part))
}
