//! The server stops its CPUs when someone leaves. It answers a flip that it refuses with a snapshot, and then starts
//! them again. It does not check for CPUs that are running, so exactly one such flip must be sent.

use std::rc::Rc;

use serde::Serialize;

use super::Director;
use super::display::{Activity, Context};
use super::queue::Task;
use crate::phrase::prompts::Stall;
use crate::timing::Duration;

/// A flip of a card that no hand has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename = "flip_card")]
pub struct WakeUp {
    position: i8,
}

/// The viewer's part in starting the CPUs again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Waking {
    #[default]
    Idle,
    Due,
    /// The server will read it after any leaver of whom we hear before its snapshot.
    Unanswered,
}

impl Director {
    /// Call it after each message. It gives each wake-up once.
    pub fn take_wake_up(&mut self) -> Option<WakeUp> {
        (self.waking == Waking::Due).then(|| {
            self.waking = Waking::Unanswered;
            WakeUp { position: -1 }
        })
    }

    /// The first person at the table sends the flip. Everyone waits for its snapshot, and failing one is told.
    pub(super) fn wake_cpus(&mut self, now: f64) {
        let Some(view) = self.journal.view().filter(|_| self.context.stall.is_none()) else { return };
        if !view.mover().is_some_and(|mover| self.roster.is_cpu(&mover.id)) {
            return;
        }
        let first_person = view.players.iter().find(|player| !self.roster.is_cpu(&player.id));
        if first_person.map(|it| &it.id) == self.context.viewer.as_ref() && self.waking == Waking::Idle {
            self.waking = Waking::Due;
        }
        let until = now + f64::from(self.settings.timing[Duration::ReplyTimeout]);
        let stopped = Context { stall: Some(Stall::CpuAfterLeaver), ..self.context.clone() };
        let notice = Task::Restore(Rc::new(stopped.display(view, Activity::AtRest)));
        self.queue.push(Task::Deliver);
        self.queue.set_provisional(vec![Task::Await { until, pressed: Vec::new() }, notice]);
    }
}
