//! Short explanations for a page's tooltips and hover previews.

use serde::Serialize;
use tsify::Tsify;

use super::text::{signed, total};
use super::{Named, summary};
use crate::golf::{Card, Column, Position, Rank, View, score};
use crate::words::{note, preview};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct CardNote {
    /// What the card counts, unpaired, under the rules in force.
    pub title: String,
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
    /// All of that in words: the change, and then what to make of it.
    pub title: String,
    pub note: String,
}

pub fn card_note(view: &View, card: Card) -> CardNote {
    let (rules, value) = (&view.rules, view.rules.value(card));
    let pair = view.players.iter().find_map(|player| {
        Column::ALL.iter().find_map(|&column| player.hand.pair(column).filter(|pair| pair.contains(&card)))
    });
    let note = match (pair, rules.rule_for(card)) {
        (Some(pair), _) => note::Paired { points: &total(score::pair_points(rules, pair)) }.say(),
        (_, Some(rule)) => note::Rule { rule: &rule.name(), summary: &summary(rule) }.say(),
        _ => match value {
            ..0 => note::NEGATIVE,
            0 if card.rank == Rank::King => note::KING,
            0..=4 => note::LOW,
            5..=7 => note::MIDDLING,
            _ => note::HIGH,
        }
        .say(),
    };
    let title = note::Points { count: value.into(), points: &total(value) }.say();
    CardNote { title, note }
}

/// What swapping the held card into `position` would do. `None` if no card is held.
pub fn swap_preview(view: &View, position: Position) -> Option<SwapPreview> {
    let hand = &view.mover()?.hand;
    let after = hand.with(position, view.held?.card);
    let change = score::showing(&view.rules, &after) - score::showing(&view.rules, hand);
    let (unknown, pairs) = (hand[position].is_down(), after.pair(position.column()).is_some());
    let figure = if change == 0 { preview::NO_CHANGE.say() } else { signed(change) };
    let note = if unknown { preview::UNKNOWN } else { preview::KNOWN }.say();
    Some(SwapPreview {
        change,
        unknown,
        pairs,
        title: if pairs { preview::Pair { change: &figure }.say() } else { figure },
        note,
    })
}
