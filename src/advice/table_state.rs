//! The table between two turns, as the network judges it.

use crate::golf::{Action, Card, Hand, Phase, View};

/// Unlike a [`View`], this can stand just before a card turns up: a last turn can be over with cards
/// still face down, and the pile's top card can be unknown. Choice and chance are told apart there.
#[derive(Clone, Debug, PartialEq)]
pub struct TableState {
    pub hands: Vec<Hand>,
    /// `None` for a card that has left a hand and is yet to be seen.
    pub top: Option<Card>,
    /// Who moves next.
    pub next: usize,
    /// Who went out, unless they have left.
    pub finisher: Option<usize>,
    /// The last turns to come, once someone has gone out.
    pub turns_left: Option<usize>,
    /// Opening cards are still being turned up.
    pub opening: bool,
}

impl TableState {
    /// The table as the current turn began.
    pub fn of(view: &View) -> Self {
        Self {
            hands: view.players.iter().map(|player| player.hand).collect(),
            top: view.held.map(|held| held.card).or(view.pile_top()),
            next: view.current.unwrap_or(0),
            finisher: view.finisher_seat(),
            turns_left: (view.phase == Phase::FinalTurn || view.phase.is_over()).then(|| view.turns_left()),
            opening: view.phase == Phase::InitialFlip,
        }
    }

    /// The turn of the player in `seat` ends, and nothing else changes.
    #[must_use]
    pub fn passed_by(mut self, seat: usize) -> Self {
        self.next = (seat + 1) % self.hands.len();
        self.turns_left = self.turns_left.map(|turns| turns.saturating_sub(1));
        self
    }

    /// The turn of the player in `seat` ends with this move, before any card turns up.
    /// `held` is the card that they drew.
    #[must_use]
    pub fn after(self, seat: usize, action: &Action, held: Option<Card>) -> Self {
        let mut after = self.passed_by(seat);
        let hand = &mut after.hands[seat];
        let mut turning_up = 0;
        match (action, held) {
            (&Action::Swap { position }, Some(card)) => {
                after.top = hand[position].card();
                *hand = hand.with(position, card);
            }
            (Action::Discard, _) => after.top = held,
            (Action::FlipCard { .. } | Action::FlipAsAction { .. }, _) => turning_up = 1,
            (Action::KnockEarly, _) => turning_up = hand.hidden_count(),
            _ => {}
        }
        if after.turns_left.is_none() && hand.hidden_count() <= turning_up {
            after.finisher = Some(seat);
            after.turns_left = Some(after.hands.len() - 1);
        }
        after
    }

    /// How many others move before the player in `seat` does.
    pub fn wait(&self, seat: usize) -> usize {
        (seat + self.hands.len() - self.next) % self.hands.len()
    }

    pub fn has_turn(&self, seat: usize) -> bool {
        self.turns_left.is_none_or(|turns| self.wait(seat) < turns)
    }
}
