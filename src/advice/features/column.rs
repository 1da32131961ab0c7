//! The inputs for one column of a hand.

use crate::advice::count::PerKind;
use crate::advice::encoding::{POINTS, flag};
use crate::advice::odds::{Odds, mean};
use crate::golf::{Column, Hand};

pub const OF_COLUMN: usize = 8;
pub const OF_TRAFFIC: usize = 6;

/// `savings` is what each kind would take off the column.
pub fn describe(odds: &Odds, hand: &Hand, column: Column, savings: &PerKind) -> [f32; OF_COLUMN] {
    let stack = odds.stack(hand, column);
    let hidden = column.positions().into_iter().filter(|&position| hand[position].is_down()).count();
    let [low, high] =
        waiting(odds, hand, column).map_or([0.0; 2], |kinds| kinds.map(|kind| odds.values[kind]));
    [
        flag(hidden == 1),
        flag(hidden == 2),
        odds.expected(stack) / POINTS,
        mean(&odds.drawn, savings) / 3.0,
        odds.promise(stack) / 5.0,
        flag(hand.pair(column).is_some()),
        high / POINTS,
        low / POINTS,
    ]
}

/// What may come to pair the column's cards, and what they would give away on leaving. `offers` is what the
/// player before is likely to discard, and `gifts` what each kind is worth to the player after.
pub fn describe_traffic(
    odds: &Odds,
    hand: &Hand,
    column: Column,
    offers: &PerKind,
    gifts: &PerKind,
) -> [f32; OF_TRAFFIC] {
    let Some([low, high]) = waiting(odds, hand, column) else { return [0.0; OF_TRAFFIC] };
    let is_full = column.positions().into_iter().all(|position| !hand[position].is_down());
    let pair_hope = |kind: usize| (odds.drawn[kind] + offers[kind]) * odds.values[kind].max(0.0);
    [
        (pair_hope(high) + flag(is_full) * pair_hope(low)) / 2.0,
        odds.drawn[high] * 8.0,
        offers[high] * 4.0,
        gifts[high] / 5.0,
        flag(is_full) * (odds.drawn[low] + offers[low]) * 4.0,
        flag(is_full) * gifts[low] / 5.0,
    ]
}

/// Columns are interchangeable, so they go in by hidden cards, then by score.
pub fn sorted<const N: usize>(mut columns: [[f32; N]; 3]) -> [[f32; N]; 3] {
    let order = |column: &[f32; N]| column[0] * 100.0 + column[1] * 200.0 + column[2];
    columns.sort_by(|a, b| order(a).total_cmp(&order(b)));
    columns
}

/// The kinds of the lower and the higher card that wait for a pair. A lone card is both.
fn waiting(odds: &Odds, hand: &Hand, column: Column) -> Option<[usize; 2]> {
    let [a, b] = column.positions().map(|position| hand[position].card().map(|card| odds.kind(card)));
    let (a, b) = (a.or(b)?, b.or(a)?);
    let is_ordered = (odds.values[a], a) <= (odds.values[b], b);
    hand.pair(column).is_none().then_some(if is_ordered { [a, b] } else { [b, a] })
}
