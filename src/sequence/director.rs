use serde::Serialize;
use tsify::Tsify;

use super::board::{Board, Shown};
use super::queue::{Latest, Queue, Task};
use super::roster::Roster;
use super::script::{Script, first_move};
use crate::cpu;
use crate::diff::{self, Event, Turned};
use crate::golf::{Action, Card, Chance, Decision, Held, Phase, PlayerId, Position, Source, View};
use crate::plan::{Animation, Layout, Place, Plan};
use crate::timing::{Duration, Speed, Timing};
use crate::wire::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub timing: Timing,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// Nobody is looking, so nothing is played.
    pub hidden: bool,
}

/// The next thing for a page to do: apply the commit if there is one, then play the plan.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Step {
    pub commit: Option<Commit>,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Commit {
    /// Null before the first snapshot.
    pub board: Option<Board>,
    /// False if only badges differ from the last commit.
    pub changed: bool,
    /// How many of the queued messages, counted from the first ever, the display has reached.
    pub delivered: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Director {
    pub settings: Settings,
    roster: Roster,
    newest: Option<View>,
    /// Cards turned up ahead of their snapshot: the viewer's opening flips, and a CPU's outgoing card.
    previews: Vec<(PlayerId, Turned)>,
    queue: Queue,
    last_sent: Option<f64>,
    chance: Chance,
}

impl Director {
    pub fn new(seed: u64, settings: Settings) -> Self {
        Self {
            settings,
            roster: Roster::default(),
            newest: None,
            previews: Vec::new(),
            queue: Queue::default(),
            last_sent: None,
            chance: Chance::new(seed),
        }
    }

    /// Reads a message and queues it. `game_ended` and `error` are not queued: they cannot wait.
    pub fn receive(&mut self, message: Message, now: f64) -> Vec<Event> {
        match message {
            Message::GameEnded => self.reset(),
            Message::Error => {}
            _ => self.queue.received += 1,
        }
        match message {
            Message::GameEnded | Message::Error => return Vec::new(),
            Message::Dealt(view) => return self.advance(diff::deal(&view), view, now),
            Message::Snapshot(mut view) => {
                let events =
                    self.newest.as_ref().map_or(vec![Event::Resync], |old| diff::diff(old, &mut view));
                return self.advance(events, view, now);
            }
            Message::CardDrawn(held) => return self.hold_for_snapshot(held, now),
            Message::Seated { viewer } => {
                self.roster = Roster { viewer: Some(viewer), entries: Vec::new() };
                self.newest = None;
            }
            Message::Roster(roster) => self.roster.entries = roster,
            Message::CardRevealed { player, position, card } => {
                let view = self.newest.as_ref().filter(|view| view.held.is_some());
                if view.and_then(View::mover).is_some_and(|mover| mover.id == player)
                    && self.previews.is_empty()
                {
                    self.preview(player, position, card);
                }
            }
            Message::CanFlip => self.owe_flip(),
            Message::Other => {}
        }
        self.queue.push(vec![Task::Deliver], false);
        Vec::new()
    }

    /// How many messages have ever been queued.
    pub fn received(&self) -> u32 {
        self.queue.received
    }

    pub fn turns_left(&self) -> usize {
        self.newest.as_ref().map_or(0, View::turns_left)
    }

    pub fn likely_pile(&self) -> Option<Source> {
        self.roster.likely_pile(self.newest.as_ref()?)
    }

    #[cfg(feature = "advice")]
    pub fn advise(&self) -> Option<crate::advice::Advice> {
        let view = self.newest.as_ref()?;
        crate::advice::advise(view, self.roster.viewer_seat(view)?)
    }

    pub fn displayed(&self) -> Option<&View> {
        self.queue.displayed.as_ref().map(|shown| &shown.view)
    }

    pub fn viewer(&self) -> Option<&PlayerId> {
        self.roster.viewer.as_ref()
    }

    /// Call it when the last step is done. `None` means that the display has caught up.
    pub fn next(&mut self, now: f64, layout: &mut dyn Layout) -> Option<Step> {
        if let Some(plan) = self.queue.next(now, layout, &self.settings) {
            return Some(Step { commit: None, plan });
        }
        let outbox = self.queue.outbox.take()?;
        if outbox.restored {
            self.previews.clear();
        }
        let board = self.queue.displayed.as_ref().map(|shown| shown.board(&self.roster));
        let commit = Commit { board, changed: outbox.changed, delivered: self.queue.delivered };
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

    /// Forgets the game and all that is queued.
    pub fn reset(&mut self) {
        let received = self.queue.received;
        self.queue = Queue::default();
        (self.queue.received, self.queue.delivered) = (received, received);
        self.newest = None;
        self.previews.clear();
    }

    /// Whether a click on the cards may count, once the display has been made to catch up.
    /// `repeated` says that the click before it was on the same place.
    pub fn allows_click(&self, repeated: bool, now: f64) -> bool {
        let since_sent = self.last_sent.map_or(f64::MAX, |sent| now - sent);
        if self.queue.awaits_reply()
            || (repeated && since_sent < self.settings.timing[Duration::DoubleClick].into())
        {
            return false;
        }
        !self.queue.is_busy() || self.newest.as_ref().is_some_and(|view| self.roster.decision(view).is_some())
    }

    /// The viewer has sent this move. What they pressed is marked until the reply or a time-out.
    pub fn sent(&mut self, action: &Action, now: f64) {
        let (Some(view), Some(viewer)) = (&self.newest, &self.roster.viewer) else { return };
        let wait = self.await_reply(Place::pressed_for(action, viewer), now);
        let restore = Task::Restore(Box::new(Shown::at_rest(view.clone())));
        self.last_sent = Some(now);
        self.queue.drop_provisional();
        self.queue.push(vec![wait, restore], true);
    }

    /// The viewer has chosen an opening flip, which their client shows before it tells the server.
    pub fn open_early(&mut self, position: Position, card: Card) {
        let decision = self.shown().and_then(|shown| self.roster.decision(&shown.view));
        if let (Some(Decision::Open { .. }), Some(viewer)) = (decision, self.roster.viewer.clone()) {
            self.preview(viewer, position, card);
        }
    }

    fn advance(&mut self, events: Vec<Event>, view: View, now: f64) -> Vec<Event> {
        let from = self.shown().unwrap_or_else(|| Shown::at_rest(view.clone()));
        let starts_over = matches!(events.first(), Some(Event::Deal { .. } | Event::Resync));
        let still_ahead = |(player, turned): &(PlayerId, Turned)| {
            let is_down = view.player(player).is_some_and(|player| player.hand[turned.position].is_down());
            is_down && !starts_over && (events.is_empty() || view.phase == Phase::InitialFlip)
        };
        self.previews.retain(still_ahead);
        self.queue.drop_provisional();

        if !events.is_empty() {
            self.think_first(&from.view, &events);
            let decision = self.roster.decision(&view);
            let viewer_waits = decision.is_some_and(|decision| !matches!(decision, Decision::Open { .. }));
            let handover =
                viewer_waits && from.view.mover().is_some_and(|mover| !self.roster.is_viewer(&mover.id));
            self.queue.latest = Latest { message: self.queue.received, arrival: now, viewer_waits, handover };
        }
        let target = self.with_previews(view.clone());
        let beats = Script::new(from, &target, &self.roster, &self.settings.timing).write(&events);
        self.queue.push(beats, false);
        self.newest = Some(view);
        events
    }

    /// The pause runs from the snapshot before, so time that the server took counts toward it.
    fn think_first(&mut self, before: &View, events: &[Event]) {
        let mover = before.mover().filter(|mover| self.roster.is_cpu(&mover.id));
        let (Some(mover), Some(action)) = (mover, first_move(before, events)) else { return };
        let pause = cpu::thinking_time(
            self.roster.personality(mover),
            &action,
            &self.settings.timing,
            &mut self.chance,
        );
        let until = self.queue.latest.arrival + f64::from(pause * self.settings.speed.factor());
        self.queue.push(vec![Task::Think { until }], false);
    }

    /// `card_drawn` and its snapshot are one move. Should the snapshot be lost, the card is still shown.
    fn hold_for_snapshot(&mut self, Held { card, source }: Held, now: f64) -> Vec<Event> {
        let view = self.newest.as_ref().filter(|view| self.roster.decision(view) == Some(Decision::Draw));
        let (Some(mut view), Some(player)) = (view.cloned(), self.roster.viewer.clone()) else {
            self.queue.push(vec![Task::Deliver], false);
            return Vec::new();
        };
        let wait = self.await_reply(Place::pressed_for(&Action::Draw { source }, &player), now);
        Event::Draw { player, source, card }.apply(&mut view);
        self.queue.drop_provisional();
        self.queue.push(vec![wait, Task::Restore(Box::new(Shown::at_rest(view))), Task::Deliver], true);
        Vec::new()
    }

    fn await_reply(&self, pressed: Vec<Place>, now: f64) -> Task {
        Task::Await { until: now + f64::from(self.settings.timing[Duration::ReplyTimeout]), pressed }
    }

    /// The differ knows of an owed flip already, unless this is the first that we have seen of the hole.
    fn owe_flip(&mut self) {
        let Some(view) = &mut self.newest else { return };
        if self.roster.decision(view) == Some(Decision::Draw) && view.flips_on_discard() {
            view.flip_owed = true;
            self.queue.push(vec![Task::Show(Box::new(Shown::at_rest(view.clone())))], false);
        }
    }

    fn preview(&mut self, player: PlayerId, position: Position, card: Card) {
        let slot = self.shown().and_then(|shown| Some(shown.view.player(&player)?.hand[position]));
        let Some(slot) = slot.filter(|slot| slot.is_down()) else { return };
        let turned = Turned { position, card: Card { deck_id: slot.deck_id(), ..card } };
        self.previews.push((player.clone(), turned));
        let mut beats = vec![Task::Play(Animation::Flip {
            player,
            cards: vec![turned],
            stagger: Duration::OpeningStagger,
        })];
        beats.extend(self.shown().map(|shown| Task::Show(Box::new(shown))));
        self.queue.push(beats, false);
    }

    /// What will be displayed once the queue is empty.
    fn shown(&self) -> Option<Shown> {
        Some(self.with_previews(self.newest.clone()?))
    }

    fn with_previews(&self, view: View) -> Shown {
        let mut shown = Shown::at_rest(view);
        for (player, Turned { position, card }) in self.previews.iter().cloned() {
            shown.previews.push((player.clone(), position));
            Event::Flip { player, position, card }.apply(&mut shown.view);
        }
        shown
    }
}
