//! Short explanations for a page's tooltips and hover previews.

use serde::Serialize;
use tsify::Tsify;

use crate::golf::{Card, Hand, Position, Rank, Rules, score};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct CardNote {
    /// What the card counts, unpaired, under the rules in force.
    pub value: i32,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct SwapPreview {
    /// The change in what the hand shows.
    pub change: i32,
    /// The card that would leave is face down, so the true change is not known.
    pub unknown: bool,
    /// The swap would pair its column.
    pub pairs: bool,
}

/// `pair` is the card's column, if that is paired.
pub fn card_note(rules: &Rules, card: Card, pair: Option<[Card; 2]>) -> CardNote {
    let value = rules.value(card);
    let note = match (pair, rules.rule_for(card)) {
        (Some(pair), _) => format!("Paired: the column scores {}", score::pair_points(rules, pair)),
        (_, Some(rule)) => format!("{}: {}", rule.name(), rule.summary()),
        _ => match value {
            ..0 => "Takes points off your score",
            0 if card.rank == Rank::King => "Kings are free",
            0..=4 => "A low card, worth keeping",
            5..=7 => "A middling card",
            _ => "A high card: pair it or replace it",
        }
        .into(),
    };
    CardNote { value, note }
}

pub fn swap_preview(rules: &Rules, hand: &Hand, position: Position, card: Card) -> SwapPreview {
    let after = hand.with(position, card);
    SwapPreview {
        change: score::showing(rules, &after) - score::showing(rules, hand),
        unknown: hand[position].is_down(),
        pairs: after.pair(position.column()).is_some(),
    }
}
