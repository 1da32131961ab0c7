//! Short explanations for a page's tooltips and hover previews.

use serde::Serialize;
use tsify::Tsify;

use super::text::{signed, total};
use super::{Named, summary};
use crate::golf::{Card, Column, Position, Rank, View, score};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct CardNote {
    /// Such as "7 of hearts".
    pub name: String,
    /// What the card counts, unpaired, under the rules in force.
    pub value: i32,
    /// The value in words.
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
    pub note: &'static str,
}

pub fn card_note(view: &View, card: Card) -> CardNote {
    let (rules, value) = (&view.rules, view.rules.value(card));
    let pair = view.players.iter().find_map(|player| {
        Column::ALL.iter().find_map(|&column| player.hand.pair(column).filter(|pair| pair.contains(&card)))
    });
    let note = match (pair, rules.rule_for(card)) {
        (Some(pair), _) => format!("Paired: the column scores {}", total(score::pair_points(rules, pair))),
        (_, Some(rule)) => format!("{}: {}", rule.name(), summary(rule)),
        _ => match value {
            ..0 => "Takes points off your score",
            0 if card.rank == Rank::King => "Kings are free",
            0..=4 => "A low card, worth keeping",
            5..=7 => "A middling card",
            _ => "A high card: pair it or replace it",
        }
        .into(),
    };
    let title = format!("{} {}", total(value), if value.abs() == 1 { "point" } else { "points" });
    CardNote { name: card.to_string(), value, title, note }
}

/// What swapping the held card into `position` would do. `None` if no card is held.
pub fn swap_preview(view: &View, position: Position) -> Option<SwapPreview> {
    let hand = &view.mover()?.hand;
    let after = hand.with(position, view.held?.card);
    let change = score::showing(&view.rules, &after) - score::showing(&view.rules, hand);
    let (unknown, pairs) = (hand[position].is_down(), after.pair(position.column()).is_some());
    let figure = if change == 0 { "No change".into() } else { signed(change) };
    let note = if unknown { "This card is unknown: it could be a good one" } else { "to your score" };
    Some(SwapPreview {
        change,
        unknown,
        pairs,
        title: if pairs { format!("Pair! {figure}") } else { figure },
        note,
    })
}
