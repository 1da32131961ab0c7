//! Short explanations for a page's tooltips and hover previews.

use serde::Serialize;
use tsify::Tsify;

use crate::golf::{Card, Column, Position, Rank, View, score};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct CardNote {
    /// Such as "7 of hearts".
    pub name: String,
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

pub fn card_note(view: &View, card: Card) -> CardNote {
    let (rules, value) = (&view.rules, view.rules.value(card));
    let mut pairs = view.players.iter().flat_map(|player| Column::ALL.map(|column| player.hand.pair(column)));
    let pair = pairs.find_map(|pair| pair.filter(|pair| pair.contains(&card)));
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
    CardNote { name: card.to_string(), value, note }
}

/// What swapping the held card into `position` would do. `None` if no card is held.
pub fn swap_preview(view: &View, position: Position) -> Option<SwapPreview> {
    let hand = &view.mover()?.hand;
    let after = hand.with(position, view.held?.card);
    Some(SwapPreview {
        change: score::showing(&view.rules, &after) - score::showing(&view.rules, hand),
        unknown: hand[position].is_down(),
        pairs: after.pair(position.column()).is_some(),
    })
}
