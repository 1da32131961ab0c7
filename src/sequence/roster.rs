use crate::cpu::{self, Personality};
use crate::golf::{Decision, Player, PlayerId, Source, View};
use crate::wire::RosterEntry;

/// Who is at the table: which player is the viewer, and which are CPUs. No snapshot says either.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub viewer: Option<PlayerId>,
    pub entries: Vec<RosterEntry>,
}

impl Roster {
    pub fn is_viewer(&self, id: &PlayerId) -> bool {
        self.viewer.as_ref() == Some(id)
    }

    pub fn viewer_seat(&self, view: &View) -> Option<usize> {
        view.seat_of(self.viewer.as_ref()?)
    }

    pub fn decision(&self, view: &View) -> Option<Decision> {
        view.decision(self.viewer_seat(view)?)
    }

    pub fn is_cpu(&self, id: &PlayerId) -> bool {
        self.entry(id).map_or_else(|| id.starts_with("cpu_"), |entry| entry.is_cpu)
    }

    pub fn personality(&self, player: &Player) -> Option<Personality> {
        Personality::named(&player.name).filter(|_| self.is_cpu(&player.id))
    }

    /// `None` unless a CPU is about to draw.
    pub fn likely_pile(&self, view: &View) -> Option<Source> {
        let (seat, mover) = (view.current?, view.mover()?);
        if !self.is_cpu(&mover.id) || view.decision(seat) != Some(Decision::Draw) {
            return None;
        }
        // The offline table's CPUs play from the advice, so the advice foretells them.
        #[cfg(feature = "advice")]
        if self.entry(&mover.id).is_some_and(|entry| entry.has_strength)
            && let Some(personality) = self.personality(mover)
        {
            return Some(cpu::favourite_pile(view, seat, personality));
        }
        Some(cpu::likely_pile(view, seat))
    }

    fn entry(&self, id: &PlayerId) -> Option<&RosterEntry> {
        self.entries.iter().find(|entry| entry.id == *id)
    }
}
