//! The ways in which the server stops a game without a word.
//!
//! It stops its CPUs when someone leaves. It answers a flip that it refuses with a snapshot, and then starts them
//! again. It does not check for CPUs that are running, so that flip must be sent once, and only if they are not.

use serde::Serialize;

use crate::golf::{Event, Phase, PlayerId, View};
use crate::phrase::prompts::{self, Stall};
use crate::sequence::{Director, Original, Roster};
use crate::wire::Message;

/// The server starts a CPU up to a second after a person's move, so one may run although someone has left since.
/// It then draws within 2.2 s of that move's snapshot. The rest is for the network.
const QUIET_MS: f64 = 3500.0;
/// How long the flip may take to be sent, perhaps from a tab in the background, and to be answered.
const ANSWER_MS: f64 = 6000.0;

/// A flip of a card that no hand has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename = "flip_card")]
pub struct WakeUp {
    position: i8,
}

/// What has become of the server's CPUs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Cpus {
    #[default]
    Running,
    /// Someone has left. If no snapshot comes by this time, they need the flip.
    Doubtful {
        until: f64,
    },
    /// It is time for the first person at the table to have sent it.
    Woken {
        until: f64,
        by_viewer: bool,
    },
    Stopped,
}

/// Watches a director's messages for a game that will not go on.
#[derive(Debug, Default)]
pub struct Watch {
    cpus: Cpus,
    last_snapshot: f64,
}

impl Watch {
    /// As [`Director::receive_original`].
    pub fn receive(
        &mut self,
        director: &mut Director,
        message: Message,
        original: Option<Original>,
        now: f64,
    ) -> Vec<Event> {
        if let Message::Snapshot { .. } = message {
            (self.cpus, self.last_snapshot) = (Cpus::Running, now);
            director.set_stall(None);
        }
        let is_roster = matches!(message, Message::Roster { .. });
        let events = director.receive_original(message, original, now);
        match cpus_turn(director) {
            None => self.cpus = Cpus::Running,
            Some(_) if !is_roster || events.is_empty() => {}
            // A CPU that is started again begins by drawing, which it cannot do with a card in its hand.
            Some(view) if view.held.is_some() => self.cpus = Cpus::Stopped,
            // The server will read our flip after any leaver whom we hear of before its answer.
            Some(_) if matches!(self.cpus, Cpus::Woken { by_viewer: true, .. }) => {}
            Some(_) => self.cpus = Cpus::Doubtful { until: now.max(self.last_snapshot + QUIET_MS) },
        }
        self.announce(director);
        events
    }

    /// When [`Watch::wake`] is next to be called, if no message comes first.
    pub fn alarm(&self) -> Option<f64> {
        match self.cpus {
            Cpus::Doubtful { until } | Cpus::Woken { until, .. } => Some(until),
            Cpus::Running | Cpus::Stopped => None,
        }
    }

    /// Gives the flip, if it is time for the viewer to send it.
    pub fn wake(&mut self, director: &mut Director, now: f64) -> Option<WakeUp> {
        self.alarm().filter(|&alarm| now >= alarm)?;
        let is_person = |id: &&PlayerId| !director.known.roster().is_cpu(id);
        self.cpus = match (self.cpus, cpus_turn(director)) {
            (_, None) => Cpus::Running,
            (Cpus::Doubtful { .. }, Some(view)) => {
                let first_person = view.players.iter().map(|player| &player.id).find(is_person);
                Cpus::Woken { until: now + ANSWER_MS, by_viewer: first_person == director.known.viewer() }
            }
            _ => Cpus::Stopped,
        };
        self.announce(director);
        matches!(self.cpus, Cpus::Woken { by_viewer: true, .. }).then_some(WakeUp { position: -1 })
    }

    fn announce(&self, director: &mut Director) {
        let Some(view) = director.known.journal().view() else { return };
        let roster = director.known.roster();
        let is_person_to_act = |seat| view.decision(seat).is_some() && !roster.is_cpu(&view.players[seat].id);
        let stall = match view.phase {
            _ if director.stall() == Some(Stall::Disconnected) => return,
            Phase::InitialFlip if !view.seats_from(0).any(is_person_to_act) => Some(Stall::Opening),
            Phase::RoundOver if has_cpu_host(roster) => Some(Stall::NoHost),
            _ => (self.cpus == Cpus::Stopped).then_some(Stall::CpuAfterLeaver),
        };
        director.set_stall(stall);
    }
}

/// For the waiting room, which has no board to say so: why the game will never start, if it will not.
pub fn missing_host(roster: &Roster) -> Option<String> {
    has_cpu_host(roster).then(|| prompts::stall(Stall::NoHost))
}

fn has_cpu_host(roster: &Roster) -> bool {
    roster.host().is_some_and(|host| host.is_cpu)
}

/// The table, if it waits for a CPU of a server that we can still reach.
fn cpus_turn(director: &Director) -> Option<&View> {
    let view = director.known.journal().view().filter(|_| director.stall() != Some(Stall::Disconnected))?;
    director.known.roster().is_cpu(&view.mover()?.id).then_some(view)
}
