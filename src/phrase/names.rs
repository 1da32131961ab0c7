//! What players call cards, places and rules.

use crate::golf::{Card, FlipMode, HouseRule, Position, Rank, Suit};
use crate::words::{Phrase, card, flip, place};

pub trait Named {
    fn name(self) -> String;
}

impl Named for Rank {
    fn name(self) -> String {
        match self {
            Self::Ace => card::ACE,
            Self::Jack => card::JACK,
            Self::Queen => card::QUEEN,
            Self::King => card::KING,
            Self::Joker => card::JOKER,
            number => return number.symbol().into(),
        }
        .say()
    }
}

impl Named for Suit {
    fn name(self) -> String {
        [card::HEARTS, card::DIAMONDS, card::CLUBS, card::SPADES][self as usize].say()
    }
}

impl Named for Card {
    /// Such as "7 of hearts".
    fn name(self) -> String {
        match self.rank {
            Rank::Joker => self.rank.name(),
            rank => card::Name { rank: &rank.name(), suit: &self.suit.name() }.say(),
        }
    }
}

/// What a message chooses by, which cannot be a star.
fn selector(rank: Rank) -> &'static str {
    if rank == Rank::Joker { "joker" } else { rank.symbol() }
}

/// Such as "an ace".
pub fn any(rank: Rank) -> String {
    card::AnyOfRank { rank: selector(rank), name: &rank.name() }.say()
}

/// Such as "aces".
pub fn several(rank: Rank) -> String {
    card::SeveralOfRank { rank: selector(rank), name: &rank.name() }.say()
}

/// Such as "seven", for a sentence in which a numeral would be taken for points.
#[cfg(feature = "advice")]
pub fn spelled(rank: Rank) -> String {
    card::Spelled { rank: selector(rank), name: &rank.name() }.say()
}

/// Such as "the 7 of hearts".
pub fn the(card: Card) -> String {
    card::Definite { rank: selector(card.rank), card: &card.name() }.say()
}

impl Named for Position {
    fn name(self) -> String {
        use place::*;
        [TOP_LEFT, TOP_MIDDLE, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_MIDDLE, BOTTOM_RIGHT][self.index()].say()
    }
}

impl Named for FlipMode {
    fn name(self) -> String {
        flip_words(self).0.say()
    }
}

pub fn flip_summary(mode: FlipMode) -> String {
    flip_words(mode).1.say()
}

fn flip_words(mode: FlipMode) -> (Phrase, Phrase) {
    match mode {
        FlipMode::Never => (flip::NEVER_NAME, flip::NEVER_SUMMARY),
        FlipMode::Always => (flip::ALWAYS_NAME, flip::ALWAYS_SUMMARY),
        FlipMode::Endgame => (flip::ENDGAME_NAME, flip::ENDGAME_SUMMARY),
    }
}

impl Named for HouseRule {
    fn name(self) -> String {
        self.declaration().name.say()
    }
}

pub fn summary(rule: HouseRule) -> String {
    rule.declaration().summary.say()
}
