//! The order of turns, and going out.

use super::{Phase, View};

/// Who moves next, and how many turns the hole has left. It needs no cards, so a search can look ahead with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns {
    seats: usize,
    pub next: usize,
    /// Who went out, unless they have left.
    pub finisher: Option<usize>,
    /// The last turns to come, once someone has gone out.
    pub left: Option<usize>,
}

impl Turns {
    pub fn of(view: &View) -> Self {
        Self {
            seats: view.players.len(),
            next: view.current.unwrap_or(0),
            finisher: view.finisher_seat(),
            left: (view.phase == Phase::FinalTurn || view.phase.is_over()).then(|| view.turns_left()),
        }
    }

    /// Nobody has gone out yet.
    pub fn is_open(self) -> bool {
        self.left.is_none()
    }

    /// Whether a player goes out by ending a turn with this many cards face down.
    pub fn goes_out(self, face_down: usize) -> bool {
        self.is_open() && face_down == 0
    }

    /// The player in `seat` ends a turn without going out.
    #[must_use]
    pub fn passed_by(self, seat: usize) -> Self {
        Self { next: (seat + 1) % self.seats, left: self.left.map(|turns| turns.saturating_sub(1)), ..self }
    }

    /// The player in `seat` ends a turn with this many cards face down. If they go out, the others have a turn each.
    #[must_use]
    pub fn ended_by(self, seat: usize, face_down: usize) -> Self {
        let passed = self.passed_by(seat);
        if self.goes_out(face_down) {
            Self { finisher: Some(seat), left: Some(self.seats - 1), ..passed }
        } else {
            passed
        }
    }

    /// How many others move before the player in `seat` does.
    pub fn wait(self, seat: usize) -> usize {
        (seat + self.seats - self.next) % self.seats
    }

    pub fn has_turn(self, seat: usize) -> bool {
        self.left.is_none_or(|turns| self.wait(seat) < turns)
    }
}
