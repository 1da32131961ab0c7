//! From a server's message to tasks in the queue.

use std::rc::Rc;

use super::display::Activity;
use super::input::Presses;
use super::leavers::Waking;
use super::queue::{Latest, Original, Task};
use super::roster::Roster;
use super::script::{self, Script};
use super::{Delivery, Director, Part};
use crate::cpu;
use crate::diff::Reading;
use crate::golf::{Action, Chance, Decision, Event, Held, Move, Phase, PlayerId, Source, View};
use crate::phrase::Notice;
use crate::phrase::prompts::Stall;
use crate::wire::{Beginning, Message};

impl Director {
    /// Reads a message and, unless it cannot wait, queues it.
    pub fn receive(&mut self, message: Message, now: f64) -> Vec<Event> {
        self.receive_original(message, None, now)
    }

    /// As [`Director::receive`]. The commit that shows the message carries its original.
    pub fn receive_original(&mut self, message: Message, original: Option<Original>, now: f64) -> Vec<Event> {
        let is_queued = Delivery::of(&message, &self.settings) == Delivery::InTurn;
        if is_queued {
            self.queue.admit(original);
        }
        let mut events = Vec::new();
        match message {
            Message::GameEnded => self.end_game(),
            Message::Error { reason } => self.refused_by_server(reason),
            Message::CardDrawn(held) if self.hold_for_snapshot(held, now) => return events,
            Message::Snapshot { view, considering, is_shared, begins, unknowns } => {
                if begins == Some(Beginning::Game) {
                    self.journal.clear();
                    self.compared_rules = None;
                }
                self.journal.has_unknown_rule |= unknowns.rule;
                self.context.has_unknown_phase = unknowns.turns;
                self.context.is_shared |= is_shared;
                self.context.announced_pile = considering;
                self.waking = Waking::Idle;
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
            Message::CardDrawn(_) | Message::CanFlip | Message::Sequel | Message::Other { .. } => {}
        }
        if is_queued {
            self.queue.push(Task::Deliver);
        }
        events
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

    fn refused_by_server(&mut self, reason: Option<String>) {
        if self.journal.view().is_some() {
            if self.queue.awaits_reply() {
                self.queue.set_provisional(Vec::new());
                self.forget_unconfirmed();
                self.newest().into_iter().for_each(|newest| self.queue.push(Task::Restore(Rc::new(newest))));
            }
            self.queue.push(Task::Cue(script::notice(Notice::refusal(reason), &self.settings)));
        }
    }

    fn snapshot(&mut self, view: &View, begins: Option<Beginning>, now: f64) -> Vec<Event> {
        let before = self.journal.view().cloned();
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
        let Some(reading) = self.journal.unseat(|id| roster.iter().any(|entry| *entry.id == *id)) else {
            return Vec::new();
        };
        self.queue.set_provisional(Vec::new());
        let events = self.advance(before, reading, now);
        self.wake_cpus(now);
        events
    }

    fn advance(&mut self, before: Option<View>, reading: Reading, now: f64) -> Vec<Event> {
        let (view, is_eventful) = (&reading.view, !reading.transitions.is_empty());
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
        let (queue, has_unknown_rule) = (&mut self.queue, self.journal.has_unknown_rule);
        Script { queue, settings, context, reading: &reading, before, briskness, has_unknown_rule }.write();

        self.context.confirm_previews(view);
        if is_eventful && view.phase != Phase::InitialFlip {
            self.forget_unconfirmed();
        }
        let newest = Rc::new(self.context.display(view, Activity::AtRest));
        self.queue.push(Task::Show(newest.clone()));
        if is_eventful {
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
            // A CPU that is started again begins by drawing, which it cannot do with a card in its hand.
            Phase::Playing | Phase::FinalTurn
                if !leavers.is_empty() && moves.is_empty() && view.held.is_some() =>
            {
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
        let mut chance = Chance::new(self.seed ^ position_number(before));
        let pause = cpu::thinking_time(who, action, timing, &mut chance) * self.settings.speed.factor();
        self.queue.push(Task::Think { until: self.queue.latest.arrival + f64::from(pause) });
        who.filter(|_| self.settings.has(Part::Thinking)).map_or(0.0, |who| who.briskness(timing))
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

/// A pause follows from the position alone, so a game that is played again from any point has the same pauses.
fn position_number(view: &View) -> u64 {
    [view.hole, view.deck.remaining, view.current.unwrap_or(0) as u16]
        .into_iter()
        .fold(0, |number, part| number << 16 | u64::from(part))
}
