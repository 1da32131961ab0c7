//! Hands out tasks in order, and decides how much time each may take.

use std::any::Any;
use std::collections::VecDeque;
use std::rc::Rc;

use super::display::{Activity, Context, Displayed};
use super::{Known, Part, Settings};
use crate::golf::{Event, PlayerId, Turned, View};
use crate::plan::{Animation, Cue, Effect, Layout, Manner, Mark, MarkState, Place, Plan, PlanKind};
use crate::timing::{Duration, Timing};

/// Past this many messages, the oldest are committed without being played.
pub const MAX_QUEUED: u32 = 256;
/// After catching up, only the last few things are worth saying.
const MAX_CUES: usize = 24;
/// A director whose steps nobody takes must not grow. A stage takes them long before there are this many.
const MAX_EVENTS: usize = 512;
/// Other players' moves play this much shorter while the viewer waits for them.
const BRISK: f32 = 0.8;
/// An animation that would have to be shorter than this share of its usual length is skipped. A deal may be a flurry.
const SHORTEST: f32 = 0.5;
const SHORTEST_DEAL: f32 = 0.15;
/// What is left of a move when the viewer has asked to hurry.
const HURRIED: f32 = 0.25;

/// A message as the page gave it, which a commit gives back.
pub type Original = Rc<dyn Any>;

#[derive(Debug)]
pub enum Task {
    Play {
        animation: Rc<Animation>,
        briskness: f32,
    },
    Show(Rc<Displayed>),
    Cue(Effect),
    /// This has now been shown.
    Report(Event),
    /// The host may now be given this task's message, and all before it.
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
    Restore(Rc<Displayed>),
    /// Someone else has dealt on, and the viewer may not have had time to read the last hole's scores.
    KeepScores,
}

impl Task {
    /// Marks what was pressed until a reply comes. Failing one, `view` is shown.
    pub fn awaiting_reply(pressed: Vec<Place>, until: f64, view: &View, known: &Known) -> Vec<Self> {
        let unconfirmed = Context { previews: Vec::new(), ..known.context.clone() };
        vec![
            Self::Await { until, pressed },
            Self::Restore(Rc::new(unconfirmed.display(view, Activity::AtRest))),
        ]
    }
}

#[derive(Debug)]
struct Queued {
    task: Task,
    message: u32,
    /// Wanted only if no snapshot comes first.
    provisional: bool,
}

/// What the plan that was last handed out is for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Playing {
    Animation,
    Thought,
    Reply,
    Scores,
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
#[derive(Debug, Default)]
pub struct Outbox {
    pub cues: Vec<Cue>,
    pub events: Vec<Event>,
    pub messages: Vec<Original>,
    /// The cards or the turn have changed, and not only the badges.
    pub changed: bool,
    /// A move went unanswered.
    pub restored: bool,
}

#[derive(Debug, Default)]
pub struct Queue {
    tasks: VecDeque<Queued>,
    originals: Vec<(u32, Original)>,
    pub displayed: Option<Rc<Displayed>>,
    pub latest: Latest,
    /// Messages are numbered from 1.
    pub received: u32,
    pub delivered: u32,
    pub is_hurrying: bool,
    outbox: Option<Outbox>,
    /// With its message.
    playing: Option<(Playing, u32)>,
    scores_shown_at: Option<f64>,
    /// The last animation of each kind.
    played: Vec<(PlanKind, Rc<Animation>)>,
}

impl Queue {
    /// Tasks pushed from now on belong to this message.
    pub fn admit(&mut self, original: Option<Original>) {
        self.received += 1;
        self.originals.extend(original.map(|original| (self.received, original)));
    }

    pub fn push(&mut self, task: Task) {
        self.tasks.push_back(Queued { task, message: self.received, provisional: false });
        while self.received - self.delivered > MAX_QUEUED && self.fold_front() {}
    }

    pub fn show_newest(&mut self, known: &Known) {
        if let Some(newest) = known.newest() {
            self.push(Task::Show(Rc::new(newest)));
        }
    }

    /// Flips a card that [`Known::preview`] has turned up.
    pub fn show_preview(&mut self, known: &Known, player: PlayerId, turned: Turned) {
        let flip = Animation::Flip { player, cards: vec![turned], stagger: Duration::OpeningStagger };
        self.push(Task::Play { animation: Rc::new(flip), briskness: 0.0 });
        self.show_newest(known);
    }

    /// Replaces what would follow the time-out of the wait for a reply.
    pub fn set_provisional(&mut self, tasks: Vec<Task>) {
        self.tasks.retain(|queued| !queued.provisional);
        for task in tasks {
            self.tasks.push_back(Queued { task, message: self.received, provisional: true });
        }
    }

    pub fn awaits_reply(&self) -> bool {
        self.tasks.iter().any(|queued| queued.provisional)
    }

    /// Drops all that is queued and displayed.
    pub fn clear(&mut self) {
        *self = Self { received: self.received, delivered: self.received, ..Self::default() };
    }

    /// Commits everything without playing it.
    pub fn skip(&mut self, settings: &Settings) {
        while self.skip_front(settings) {}
    }

    /// False if no plan of this kind has played yet.
    pub fn play_again(&mut self, kind: PlanKind) -> bool {
        let last = self.played.iter().find(|played| played.0 == kind).map(|played| played.1.clone());
        self.latest.viewer_waits &= last.is_none();
        last.map(|animation| self.push(Task::Play { animation, briskness: 0.0 })).is_some()
    }

    pub fn take_outbox(&mut self, now: f64, settings: &Settings) -> Option<Outbox> {
        let mut outbox = self.outbox.take()?;
        outbox.cues.retain(|cue| settings.allows(&cue.effect));
        let shows_scores = self.displayed.as_ref().is_some_and(|displayed| displayed.view.phase.is_over());
        self.scores_shown_at = shows_scores.then(|| self.scores_shown_at.unwrap_or(now));
        Some(outbox)
    }

    /// The next plan that takes time. `None` if there is none, or if the outbox must be emptied first.
    pub fn next(&mut self, now: f64, layout: &mut dyn Layout, settings: &Settings) -> Option<Plan> {
        self.playing = None;
        let share = loop {
            match self.share_for_front(now, settings) {
                Some(share) => break share,
                None => self.skip_front(settings).then_some(())?,
            }
        };
        if self.outbox.is_some() {
            return None;
        }
        let Queued { task, message, .. } = self.tasks.pop_front()?;
        let (playing, plan) = match task {
            Task::Play { animation, briskness } => {
                let mut plan =
                    animation.plan(layout, &settings.timing, Manner { briskness, ..self.manner(settings) });
                plan.scale(share);
                plan.cues.retain(|cue| settings.allows(&cue.effect));
                self.played.retain(|played| played.0 != plan.kind);
                self.played.push((plan.kind, animation));
                (Playing::Animation, plan)
            }
            Task::Await { until, pressed } => (Playing::Reply, wait((until - now) as f32, pressed)),
            Task::Think { until } => (Playing::Thought, wait((until - now) as f32, Vec::new())),
            _ => (Playing::Scores, wait(self.reading_left(now, settings), Vec::new())),
        };
        self.playing = Some((playing, message));
        Some(plan)
    }

    /// When the plan that is playing must end, given what has arrived since it began.
    pub fn end_by(&self, now: f64, settings: &Settings) -> Option<f64> {
        let (playing, message) = self.playing?;
        let overtaken = message < self.latest.message;
        match playing {
            // The queue has overflowed.
            _ if self.outbox.is_some() => Some(now),
            Playing::Reply => (!self.awaits_reply()).then_some(now),
            Playing::Thought => (overtaken || self.is_hurrying).then_some(now),
            Playing::Scores => None,
            Playing::Animation if !overtaken => None,
            // Leave half of the time for the move that gave the viewer their turn.
            Playing::Animation if self.latest.viewer_waits => {
                Some((self.latest.arrival + self.deadline(settings)) / 2.0)
            }
            Playing::Animation => Some(self.deadline(settings)),
        }
    }

    fn manner(&self, settings: &Settings) -> Manner {
        Manner {
            hurried: self.latest.viewer_waits || self.is_hurrying,
            still: settings.reduced_motion,
            briskness: 0.0,
        }
    }

    fn deadline(&self, settings: &Settings) -> f64 {
        let allowed = if self.latest.viewer_waits { Duration::MaxBehind } else { Duration::MaxLag };
        self.latest.arrival + f64::from(settings.timing[allowed])
    }

    fn reading_left(&self, now: f64, settings: &Settings) -> f32 {
        let shows_scores = self.displayed.as_ref().is_some_and(|displayed| displayed.view.phase.is_over());
        let wanted = if shows_scores { settings.timing[Duration::ScoresRead] } else { 0.0 };
        wanted - (now - self.scores_shown_at.unwrap_or(now)) as f32
    }

    /// The share of its full length that the front task may take, or `None` if it takes no time.
    fn share_for_front(&self, now: f64, settings: &Settings) -> Option<f32> {
        let front = self.tasks.front()?;
        let speed = settings.speed.factor().min(if self.is_hurrying { HURRIED } else { 1.0 });
        let is_behind = |queued: &Queued| self.latest.viewer_waits || queued.message < self.latest.message;
        let animation = match &front.task {
            Task::Await { until, .. } => return (*until > now).then_some(1.0),
            _ if settings.hidden => return None,
            Task::KeepScores => return (self.reading_left(now, settings) > 0.0).then_some(1.0),
            _ if speed == 0.0 => return None,
            Task::Think { .. } if self.is_hurrying => return None,
            Task::Think { until } => {
                return (*until > now && !is_behind(front) && settings.has(Part::Thinking)).then_some(1.0);
            }
            Task::Play { animation, .. } if settings.plays(animation) => animation,
            _ => return None,
        };
        if !is_behind(front) {
            return Some(speed);
        }
        let shortest =
            speed * if matches!(**animation, Animation::Deal(_)) { SHORTEST_DEAL } else { SHORTEST };
        let time = (self.deadline(settings) - now) as f32;
        let (mut work, mut usual_work) = (0.0, 0.0);
        for queued in self.tasks.iter().take_while(|queued| is_behind(queued)) {
            if let Task::Play { animation, .. } = &queued.task
                && settings.plays(animation)
            {
                let length = animation.length(&settings.timing, self.manner(settings));
                work += length;
                // A move that a page has made long is squeezed to fit, and no sooner dropped than any other.
                usual_work += length.min(animation.length(&Timing::default(), self.manner(settings)));
                if usual_work * shortest >= time {
                    return None;
                }
            }
        }
        Some((time / work).min(if self.latest.handover { speed * BRISK } else { speed }))
    }

    fn skip_front(&mut self, settings: &Settings) -> bool {
        if let Some(Queued { task: Task::Play { animation, .. }, .. }) = self.tasks.front() {
            animation.essential_cues(&settings.timing).into_iter().for_each(|cue| self.post(cue));
        }
        self.fold_front()
    }

    /// Applies the front task's result at once. False if there is none.
    fn fold_front(&mut self) -> bool {
        let Some(Queued { task, message, .. }) = self.tasks.pop_front() else { return false };
        match task {
            Task::Show(displayed) => self.show(displayed, false),
            Task::Restore(displayed) => self.show(displayed, true),
            Task::Cue(effect) => self.post(Cue::at_once(effect)),
            Task::Report(event) => self.report(event),
            Task::Deliver => {
                self.delivered = message;
                let outbox = self.outbox.get_or_insert_default();
                while self.originals.first().is_some_and(|(number, _)| *number <= message) {
                    outbox.messages.push(self.originals.remove(0).1);
                }
            }
            Task::Play { .. } | Task::Think { .. } | Task::Await { .. } | Task::KeepScores => {}
        }
        true
    }

    fn show(&mut self, displayed: Rc<Displayed>, restored: bool) {
        let same = self.displayed.as_ref().is_some_and(|old| old.has_same_table(&displayed));
        let outbox = self.outbox.get_or_insert_default();
        outbox.changed |= restored || !same;
        outbox.restored |= restored;
        self.displayed = Some(displayed);
    }

    fn report(&mut self, event: Event) {
        let events = &mut self.outbox.get_or_insert_default().events;
        if events.len() == MAX_EVENTS {
            events.remove(0);
        }
        events.push(event);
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
