//! The table between two turns, as the network judges it.

use crate::golf::{Action, Card, Hand, Phase, Skill, Source, Turns, View};

/// Unlike a [`View`], this can stand just before a card turns up: a last turn can be over with cards
/// still face down, and the pile's top card can be unknown. Choice and chance are told apart there.
#[derive(Clone, Debug, PartialEq)]
pub struct TableState {
    pub hands: Vec<Hand>,
    pub skills: Vec<Skill>,
    /// `None` for a card that has left a hand and is yet to be seen.
    pub top: Option<Card>,
    pub turns: Turns,
    /// Opening cards are still being turned up.
    pub opening: bool,
    /// About how many turns each player has had.
    pub rounds: f32,
    pub deck_size: u16,
}

impl TableState {
    /// The table as the current turn began.
    pub fn of(view: &View) -> Self {
        let draws = view.memory.draws.saturating_sub(view.held.is_some().into());
        Self {
            hands: view.players.iter().map(|player| player.hand).collect(),
            skills: view.players.iter().map(|player| player.skill).collect(),
            top: view.held.map(|held| held.card).or(view.pile_top()),
            turns: Turns::of(view),
            opening: view.phase == Phase::InitialFlip,
            rounds: f32::from(draws) / view.players.len() as f32,
            deck_size: view.deck.remaining
                + u16::from(view.held.is_some_and(|held| held.source == Source::Deck)),
        }
    }

    /// The turn of the player in `seat` ends, and nothing else changes.
    #[must_use]
    pub fn passed_by(self, seat: usize) -> Self {
        Self { turns: self.turns.passed_by(seat), ..self }
    }

    /// The turn of the player in `seat` ends with this move, before any card turns up.
    /// `held` is the card that they drew.
    #[must_use]
    pub fn after(mut self, seat: usize, action: &Action, held: Option<Card>) -> Self {
        let hand = self.hands[seat];
        self.turns = self.turns.ended_by(seat, action.face_down_after(&hand));
        match (action, held) {
            (&Action::Swap { position }, Some(card)) => {
                self.top = hand[position].card();
                self.hands[seat] = hand.with(position, card);
            }
            (Action::Discard, _) => self.top = held,
            _ => {}
        }
        self
    }
}
