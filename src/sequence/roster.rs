use crate::cpu::{self, Personality};
use crate::golf::{Decision, Player, PlayerId, Source, View};
use crate::wire::{RosterEntry, is_cpu_id};

/// Which players are CPUs, and who is the host. No snapshot says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster(pub Vec<RosterEntry>);

impl Roster {
    pub fn is_cpu(&self, id: &PlayerId) -> bool {
        let entry = self.0.iter().find(|entry| entry.id == *id);
        entry.map_or_else(|| is_cpu_id(id), |entry| entry.is_cpu)
    }

    /// The server lets only this player start the game or the next hole.
    pub fn host(&self) -> Option<&RosterEntry> {
        self.0.iter().find(|entry| entry.is_host)
    }

    pub fn personality(&self, player: &Player) -> Option<Personality> {
        Personality::named(&player.name).filter(|_| self.is_cpu(&player.id))
    }

    /// `None` unless a CPU is about to draw. `announced` is the pile that its table says it has in mind.
    pub fn likely_pile(&self, view: &View, announced: Option<Source>) -> Option<Source> {
        let (seat, mover) = (view.current?, view.mover()?);
        let is_drawing = self.is_cpu(&mover.id) && view.decision(seat) == Some(Decision::Draw);
        is_drawing.then(|| announced.unwrap_or_else(|| cpu::likely_pile(view, seat)))
    }
}
