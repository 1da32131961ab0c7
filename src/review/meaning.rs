//! Why a card was lucky or unlucky, as a fact that a player can check against the hands.

use crate::advice::odds::{Odds, mean};
use crate::golf::{Card, Hand, PlayerId, Position, score};

/// What a card meant to the hand of `player`, who drew it, turned it up, or was next to find it on the pile.
/// It says what the card could do, and not what the player then did with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardMeaning {
    /// It matches a face-up card that had no pair.
    Pairs { player: PlayerId },
    /// It scores less than this face-up card.
    Replaces { player: PlayerId, card: Card },
    /// It scores less than the average face-down card.
    Low { player: PlayerId, points: i32 },
    /// It scores more than the average face-down card, and pairs nothing.
    High { player: PlayerId, points: i32 },
    /// It improves no place in the hand.
    Useless { player: PlayerId },
}

impl CardMeaning {
    pub fn player(&self) -> &PlayerId {
        match self {
            Self::Pairs { player }
            | Self::Replaces { player, .. }
            | Self::Low { player, .. }
            | Self::High { player, .. }
            | Self::Useless { player } => player,
        }
    }
}

/// A card comes to a hand.
pub struct Meeting<'a> {
    pub player: &'a PlayerId,
    /// Without the card.
    pub hand: &'a Hand,
    pub card: Card,
    pub odds: &'a Odds,
}

impl Meeting<'_> {
    /// The card turns up in this position. `is_welcome` says which way the luck went, and the answer agrees with it.
    pub fn turned_up(&self, position: Position, is_welcome: bool) -> Option<CardMeaning> {
        if self.pairs_at(position) {
            return is_welcome.then(|| CardMeaning::Pairs { player: self.player.clone() });
        }
        self.by_value(is_welcome)
    }

    /// The player may put the card anywhere.
    pub fn offered(&self, is_welcome: bool) -> Option<CardMeaning> {
        let (player, rules) = (self.player.clone(), &self.odds.rules);
        let after = |position: &Position| self.odds.score(&self.hand.with(*position, self.card));
        let helpful =
            Position::ALL.into_iter().filter(|position| after(position) < self.odds.score(self.hand));
        let Some(best) = helpful.min_by(|a, b| after(a).total_cmp(&after(b))) else {
            return (!is_welcome).then_some(CardMeaning::Useless { player });
        };
        let saves =
            score::showing(rules, &self.hand.with(best, self.card)) < score::showing(rules, self.hand);
        match self.hand[best].card() {
            _ if self.pairs_at(best) => is_welcome.then_some(CardMeaning::Pairs { player }),
            Some(card) if is_welcome && saves => Some(CardMeaning::Replaces { player, card }),
            _ => self.by_value(is_welcome),
        }
    }

    fn pairs_at(&self, position: Position) -> bool {
        self.hand.with(position, self.card).pair(position.column()).is_some()
    }

    fn by_value(&self, is_welcome: bool) -> Option<CardMeaning> {
        let (player, points) = (self.player.clone(), self.odds.rules.value(self.card));
        let is_low = (points as f32) < mean(&self.odds.hidden, &self.odds.values);
        (is_low == is_welcome).then_some(if is_low {
            CardMeaning::Low { player, points }
        } else {
            CardMeaning::High { player, points }
        })
    }
}
