use serde::Serialize;
use tsify::Tsify;

/// Where a player stands in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Placing {
    pub total: i32,
    /// From 1, for the lowest total. Those who tie share a place.
    pub place: usize,
}

/// One for each player, from their scores hole by hole.
pub fn placings(scores: &[Vec<i32>]) -> Vec<Placing> {
    let totals: Vec<i32> = scores.iter().map(|holes| holes.iter().sum()).collect();
    let place = |total| 1 + totals.iter().filter(|&&other| other < total).count();
    totals.iter().map(|&total| Placing { total, place: place(total) }).collect()
}
