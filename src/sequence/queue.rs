//! Hands out beats in order, and decides how much time each may take.

use std::collections::VecDeque;

use super::Settings;
use super::board::Shown;
use crate::plan::{Animation, Cue, Effect, Layout, Manner, Mark, MarkState, Place, Plan, PlanKind};
use crate::timing::Duration;

/// Past this many messages, the oldest are committed without being played.
pub const MAX_QUEUED: u32 = 256;
/// After catching up, only the last few things are worth saying.
const MAX_CUES: usize = 24;
/// Other players' moves play this much shorter while the viewer waits for them.
const BRISK: f32 = 0.8;
/// An act that would have to be shorter than this share of itself is skipped. A deal may be a flurry.
const SHORTEST: f32 = 0.5;
const SHORTEST_DEAL: f32 = 0.15;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Play(Animation),
    Show(Box<Shown>),
    Cue(Effect),
    /// The host may now be given this beat's message, and all before it.
    Deliver,
    /// A CPU is seen to think until this time, unless the display is behind.
    Think {
        until: f64,
    },
    /// The viewer's move has no reply yet.
    Await {
        until: f64,
        pressed: Vec<Place>,
    },
    /// No reply came. The host draws this again, whatever it made of the move.
    Restore(Box<Shown>),
}

#[derive(Clone, Debug, PartialEq)]
struct Queued {
    beat: Task,
    message: u32,
    /// Wanted only if no snapshot comes first.
    provisional: bool,
}

/// The newest message in which something happened. It sets the pace of all that is queued.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Latest {
    pub message: u32,
    pub arrival: f64,
    /// It leaves the viewer with a move to make.
    pub viewer_waits: bool,
    /// And the move before was someone else's.
    pub handover: bool,
}

/// What has been decided, but not yet told to the host.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outbox {
    pub cues: Vec<Cue>,
    /// The cards or the turn have changed, and not only the badges.
    pub changed: bool,
    /// A move went unanswered.
    pub restored: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Queue {
    beats: VecDeque<Queued>,
    pub displayed: Option<Shown>,
    pub latest: Latest,
    /// Messages are numbered from 1.
    pub received: u32,
    pub delivered: u32,
    pub outbox: Option<Outbox>,
    /// The plan last handed out, and its message.
    playing: Option<(PlanKind, u32)>,
}

impl Queue {
    pub fn push(&mut self, beats: Vec<Task>, provisional: bool) {
        let message = self.received;
        self.beats.extend(beats.into_iter().map(|beat| Queued { beat, message, provisional }));
        while self.received - self.delivered > MAX_QUEUED && self.fold_front() {}
    }

    pub fn drop_provisional(&mut self) {
        self.beats.retain(|queued| !queued.provisional);
    }

    pub fn awaits_reply(&self) -> bool {
        self.beats.iter().any(|queued| queued.provisional)
    }

    pub fn is_busy(&self) -> bool {
        self.playing.is_some() || self.outbox.is_some() || !self.beats.is_empty()
    }

    /// Commits everything without playing it.
    pub fn skip(&mut self, settings: &Settings) {
        while !self.beats.is_empty() {
            self.skip_front(settings);
        }
    }

    /// The next plan that takes time. `None` if there is none, or if the outbox must be emptied first.
    pub fn next(&mut self, now: f64, layout: &mut dyn Layout, settings: &Settings) -> Option<Plan> {
        self.playing = None;
        loop {
            let message = self.beats.front()?.message;
            let Some(share) = self.share_for_front(now, settings) else {
                self.skip_front(settings);
                continue;
            };
            if self.outbox.is_some() {
                return None;
            }
            let plan = match self.beats.pop_front()?.beat {
                Task::Play(act) => {
                    let mut plan = act.plan(layout, &settings.timing, self.manner(settings));
                    plan.scale(share);
                    plan
                }
                Task::Await { until, pressed } => wait((until - now) as f32, pressed),
                Task::Think { until } => wait((until - now) as f32, Vec::new()),
                _ => continue,
            };
            self.playing = Some((plan.kind, message));
            return Some(plan);
        }
    }

    /// When the plan that is playing must end, given what has arrived since it began.
    pub fn end_by(&self, now: f64, settings: &Settings) -> Option<f64> {
        let (kind, message) = self.playing?;
        let overtaken = message < self.latest.message;
        match kind {
            // The queue has overflowed.
            _ if self.outbox.is_some() => Some(now),
            // A wait for a reply is over once what would follow its time-out has been dropped.
            PlanKind::Wait if self.awaits_reply() => None,
            PlanKind::Wait => {
                (overtaken || self.beats.front().is_none_or(|next| next.message > message)).then_some(now)
            }
            _ if !overtaken => None,
            // Leave half of the time for the move that gave the viewer their turn.
            _ if self.latest.viewer_waits => Some((self.latest.arrival + self.deadline(settings)) / 2.0),
            _ => Some(self.deadline(settings)),
        }
    }

    fn manner(&self, settings: &Settings) -> Manner {
        Manner { hurried: self.latest.viewer_waits, still: settings.reduced_motion }
    }

    fn deadline(&self, settings: &Settings) -> f64 {
        let allowed = if self.latest.viewer_waits { Duration::MaxBehind } else { Duration::MaxLag };
        self.latest.arrival + f64::from(settings.timing[allowed])
    }

    /// The share of its full length that the front beat may take, or `None` if it takes no time.
    fn share_for_front(&self, now: f64, settings: &Settings) -> Option<f32> {
        let front = self.beats.front()?;
        let speed = settings.speed.factor();
        let is_behind = |queued: &Queued| self.latest.viewer_waits || queued.message < self.latest.message;
        let act = match &front.beat {
            Task::Await { until, .. } => return (*until > now).then_some(1.0),
            _ if speed == 0.0 || settings.hidden => return None,
            Task::Think { until } => return (*until > now && !is_behind(front)).then_some(1.0),
            Task::Play(act) => act,
            _ => return None,
        };
        if !is_behind(front) {
            return Some(speed);
        }
        let shortest = speed * if matches!(act, Animation::Deal(_)) { SHORTEST_DEAL } else { SHORTEST };
        let time = (self.deadline(settings) - now) as f32;
        let mut work = 0.0;
        for queued in self.beats.iter().take_while(|queued| is_behind(queued)) {
            if let Task::Play(act) = &queued.beat {
                work += act.length(&settings.timing, self.manner(settings));
                if work * shortest >= time {
                    return None;
                }
            }
        }
        Some((time / work).min(if self.latest.handover { speed * BRISK } else { speed }))
    }

    fn skip_front(&mut self, settings: &Settings) {
        if let Some(Queued { beat: Task::Play(act), .. }) = self.beats.front() {
            act.essential_cues(&settings.timing).into_iter().for_each(|cue| self.post(cue));
        }
        self.fold_front();
    }

    /// Applies the front beat's result at once. False if there is none.
    fn fold_front(&mut self) -> bool {
        let Some(Queued { beat, message, .. }) = self.beats.pop_front() else { return false };
        match beat {
            Task::Show(shown) => self.show(*shown, false),
            Task::Restore(shown) => self.show(*shown, true),
            Task::Cue(effect) => self.post(Cue::at_once(effect)),
            Task::Deliver => {
                self.delivered = message;
                self.outbox.get_or_insert_default();
            }
            Task::Play(_) | Task::Think { .. } | Task::Await { .. } => {}
        }
        true
    }

    fn show(&mut self, shown: Shown, restored: bool) {
        let same =
            self.displayed.as_ref().is_some_and(|old| old.view == shown.view && old.dealing == shown.dealing);
        let outbox = self.outbox.get_or_insert_default();
        outbox.changed |= restored || !same;
        outbox.restored |= restored;
        self.displayed = Some(shown);
    }

    fn post(&mut self, cue: Cue) {
        let cues = &mut self.outbox.get_or_insert_default().cues;
        cues.retain(|earlier| *earlier != cue);
        if cues.len() == MAX_CUES {
            cues.remove(0);
        }
        cues.push(cue);
    }
}

fn wait(duration: f32, pressed: Vec<Place>) -> Plan {
    let mark = |place| Mark { place, state: MarkState::Pending, from: 0.0, until: duration };
    Plan { kind: PlanKind::Wait, duration, marks: pressed.into_iter().map(mark).collect(), ..Plan::default() }
}
