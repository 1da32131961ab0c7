//! What players call cards, places and rules.

use crate::golf::{Card, FlipMode, HouseRule, Position, Rank};

pub trait Named {
    fn name(self) -> &'static str;

    /// With "a" or "an".
    fn one(self) -> String
    where
        Self: Sized,
    {
        let name = self.name();
        format!("{} {name}", if matches!(name, "ace" | "8") { "an" } else { "a" })
    }
}

impl Named for Rank {
    fn name(self) -> &'static str {
        match self {
            Self::Ace => "ace",
            Self::Jack => "jack",
            Self::Queen => "queen",
            Self::King => "king",
            Self::Joker => "joker",
            number => number.symbol(),
        }
    }
}

impl Named for Position {
    fn name(self) -> &'static str {
        const NAMES: &[&str] =
            &["top left", "top middle", "top right", "bottom left", "bottom middle", "bottom right"];
        NAMES[self.index()]
    }
}

/// In English, a rule's title happens to be its entry in the protocol.
impl Named for HouseRule {
    fn name(self) -> &'static str {
        self.listed_as()
    }
}

impl Named for FlipMode {
    fn name(self) -> &'static str {
        self.listed_as().unwrap_or("No flip")
    }
}

/// Such as "7 of hearts".
impl std::fmt::Display for Card {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.rank {
            Rank::Joker => f.write_str(self.rank.name()),
            rank => write!(f, "{} of {}", rank.name(), self.suit.key()),
        }
    }
}

pub fn flip_summary(mode: FlipMode) -> &'static str {
    match mode {
        FlipMode::Never => "A discard ends your turn.",
        FlipMode::Always => "After discarding a card from the deck, you must flip a card.",
        FlipMode::Endgame => "Once anyone has one card left face down, you may flip after a discard.",
    }
}

pub fn summary(rule: HouseRule) -> &'static str {
    match rule {
        HouseRule::FlipAsAction => "Turn up one card instead of drawing.",
        HouseRule::KnockEarly => "With one or two cards face down, turn them up and go out.",
        HouseRule::Jokers => "Two jokers a deck, each worth −2.",
        HouseRule::LuckySwing => "With Jokers: only one in the game, worth −5.",
        HouseRule::EagleEye => "With Jokers: one alone is +2, a pair is −4.",
        HouseRule::SuperKings => "Kings are worth −2.",
        HouseRule::TenPenny => "Tens are worth 1.",
        HouseRule::OneEyedJacks => "The jacks of hearts and spades are worth 0.",
        HouseRule::NegativePairs => "A pair of negative cards keeps its sum.",
        HouseRule::Wolfpack => "Two columns of jacks score −20.",
        HouseRule::FourOfAKind => "One rank paired in two columns scores −20.",
        HouseRule::Blackjack => "A hand of exactly 21 scores 0.",
        HouseRule::KnockPenalty => "Go out without the lowest score: +10.",
        HouseRule::KnockBonus => "Going out scores −5.",
        HouseRule::Underdog => "The lowest score of the hole gets −3.",
        HouseRule::TiedShame => "Players who tie get +5 each.",
    }
}
