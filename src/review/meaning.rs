//! Why a card was lucky or unlucky, as a fact that a player can check against the hands.

use crate::advice::odds::{Odds, mean};
use crate::golf::{Card, Hand, Position, score};

/// What a card could do for a hand, whatever its player then did with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMeaning {
    Pairs,
    /// It scores less than this face-up card.
    Replaces(Card),
    /// It scores less than the average face-down card.
    Low,
    /// It turned up, scores more than the average, and pairs nothing.
    High,
    /// It improves no place in the hand.
    Useless,
}

impl CardMeaning {
    /// The card turns up in `position`, or with none may be put anywhere.
    pub(super) fn of(card: Card, hand: &Hand, position: Option<Position>, odds: &Odds) -> Option<Self> {
        let rules = &odds.rules;
        let after = |position: &Position| odds.score(&hand.with(*position, card));
        let helpful = Position::ALL.into_iter().filter(|position| after(position) < odds.score(hand));
        let Some(place) = position.or(helpful.min_by(|a, b| after(a).total_cmp(&after(b)))) else {
            return Some(Self::Useless);
        };
        let placed = hand.with(place, card);
        let saves = score::showing(rules, &placed) < score::showing(rules, hand);
        match (placed.pair(place.column()), hand[place].card()) {
            // A pair of kings, or of 2s, is no better than the two cards apart.
            (Some(pair), _) if pair.iter().any(|&card| rules.value(card) > 0) => Some(Self::Pairs),
            (_, Some(old)) if saves => Some(Self::Replaces(old)),
            _ if (rules.value(card) as f32) < mean(&odds.hidden, &odds.values) => Some(Self::Low),
            _ => position.map(|_| Self::High),
        }
    }

    pub(super) fn is_welcome(self) -> bool {
        !matches!(self, Self::High | Self::Useless)
    }
}
