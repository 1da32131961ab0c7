//! What the other players' hands promise.

use super::count::{KINDS, PerKind};
use super::encoding::flag;
use super::odds::{Odds, mean};
use super::table_state::TableState;
use crate::golf::{Column, Hand, Skill};

pub struct Rival {
    pub seat: usize,
    pub skill: Skill,
    pub hand: Hand,
    pub hidden: usize,
    pub has_turn: bool,
    /// The score if no card moved again.
    pub expected: f32,
    /// What each kind would take off it.
    pub savings: PerKind,
    /// What a draw from the deck would.
    pub gain: f32,
    /// What each kind would take off it in place of its one face-down card, if that would go out.
    pub finishes: Option<PerKind>,
    /// What three draws for each column would.
    pub promise: f32,
    /// The chance that a draw from the deck is of any use.
    pub hope: f32,
}

impl Rival {
    pub fn new(odds: &Odds, state: &TableState, seat: usize) -> Self {
        let (hand, has_turn) = (&state.hands[seat], state.turns.has_turn(seat));
        let savings = if has_turn { odds.uses(hand).1 } else { [0.0; KINDS] };
        let promises = Column::ALL.map(|column| odds.promise(odds.stack(hand, column)));
        Self {
            seat,
            skill: state.skills[seat],
            hand: *hand,
            hidden: hand.hidden_count(),
            has_turn,
            expected: odds.score(hand),
            savings,
            gain: mean(&odds.drawn, &savings),
            finishes: odds.finishes(hand).filter(|_| has_turn),
            promise: flag(has_turn) * promises.iter().sum::<f32>(),
            hope: mean(&odds.drawn, &savings.map(|saving| flag(saving > 0.0))),
        }
    }

    /// What each kind on the pile is worth to them, beyond a draw from the deck.
    pub fn gifts(&self) -> PerKind {
        self.savings.map(|saving| (saving - self.gain).max(0.0))
    }
}

pub fn mean_score(rivals: &[Rival]) -> f32 {
    rivals.iter().map(|rival| rival.expected).sum::<f32>() / rivals.len().max(1) as f32
}

/// The lowest score that a rival expects after one more draw.
pub fn best_score(rivals: &[Rival]) -> f32 {
    rivals.iter().map(|rival| rival.expected - rival.gain).reduce(f32::min).unwrap_or(0.0)
}
