//! What the other players' hands promise, as numbers for the network.

use super::count::{KINDS, PerKind, card_of};
use super::encoding::{POINTS, flag};
use super::odds::{Odds, mean};
use super::table_state::TableState;
use crate::golf::{Column, FlipMode, HouseRule};

pub const OF_TABLE: usize = 41;

pub struct Rival {
    pub seat: usize,
    pub hidden: usize,
    pub has_turn: bool,
    /// The score if no card moved again.
    pub expected: f32,
    /// What each kind would take off it.
    pub savings: PerKind,
    /// What a draw from the deck would.
    pub gain: f32,
    /// What each kind would take off it in place of its one face-down card, if that would go out.
    pub finishes: Option<PerKind>,
    /// What three draws for each column would.
    promise: f32,
    /// The chance that a draw from the deck is of any use.
    hope: f32,
}

impl Rival {
    pub fn new(odds: &Odds, state: &TableState, seat: usize) -> Self {
        let (hand, has_turn) = (&state.hands[seat], state.turns.has_turn(seat));
        let savings = if has_turn { odds.uses(hand).1 } else { [0.0; KINDS] };
        let promises = Column::ALL.map(|column| odds.promise(odds.stack(hand, column)));
        let last = hand.hidden().next().filter(|_| has_turn && hand.hidden_count() == 1);
        let finishes = last.map(|last| {
            let column = |hand| odds.expected(odds.stack(&hand, last.column()));
            std::array::from_fn(|kind| column(*hand) - column(hand.with(last, card_of(kind))))
        });
        Self {
            seat,
            hidden: hand.hidden_count(),
            has_turn,
            expected: odds.score(hand),
            savings,
            gain: mean(&odds.drawn, &savings),
            finishes,
            promise: flag(has_turn) * promises.iter().sum::<f32>(),
            hope: mean(&odds.drawn, &savings.map(|saving| flag(saving > 0.0))),
        }
    }
}

pub fn mean_score(rivals: &[Rival]) -> f32 {
    rivals.iter().map(|rival| rival.expected).sum::<f32>() / rivals.len().max(1) as f32
}

/// The lowest score that a rival expects after one more draw.
pub fn best_score(rivals: &[Rival]) -> f32 {
    rivals.iter().map(|rival| rival.expected - rival.gain).reduce(f32::min).unwrap_or(0.0)
}

/// `rivals` are in the order of their turns.
pub fn describe_table(odds: &Odds, state: &TableState, seat: usize, rivals: &[Rival]) -> [f32; OF_TABLE] {
    let [first, .., last] = rivals.first().into_iter().chain(rivals.last()).collect::<Vec<_>>()[..] else {
        return [0.0; OF_TABLE];
    };
    let (rules, count) = (&odds.rules, rivals.len() as f32);
    let with_hidden = |hidden| rivals.iter().filter(move |rival| rival.has_turn && rival.hidden == hidden);
    let average = |of: fn(&Rival) -> f32| rivals.iter().map(of).sum::<f32>() / count;
    // A rival with one card down and a low score is about to go out.
    let eagerness = |rival: &Rival| ((22.0 - rival.expected) / 16.0).clamp(0.0, 1.0);
    let is_open = flag(state.turns.is_open());
    let fewest = rivals.iter().map(|rival| rival.hidden).min().unwrap_or(0);
    let best = best_score(rivals);
    let waited = 1.0 - state.turns.wait(seat) as f32 / count;
    [
        1.0 / count,
        count.min(5.0) / 5.0,
        is_open * flag(fewest == 1),
        is_open * flag(fewest == 2),
        is_open * flag(fewest == 3),
        is_open * flag(fewest == 4),
        with_hidden(1).count() as f32 / 2.0,
        with_hidden(2).count() as f32 / 2.0,
        with_hidden(3).count() as f32 / 2.0,
        with_hidden(1).map(eagerness).fold(0.0, f32::max),
        with_hidden(1).map(eagerness).sum::<f32>() / 2.0,
        with_hidden(2).map(eagerness).fold(0.0, f32::max),
        is_open * (1.0 - with_hidden(1).map(|rival| 1.0 - rival.hope).product::<f32>()),
        is_open * (1.0 - with_hidden(2).map(|rival| 1.0 - rival.hope / 2.0).product::<f32>()),
        average(|rival| rival.hidden as f32) / 3.0,
        average(|rival| flag(!rival.has_turn)),
        average(|rival| rival.gain) / 3.0,
        average(|rival| rival.promise) / POINTS,
        average(|rival| rival.finishes.map_or(0.0, |_| rival.gain)) / 3.0,
        flag(first.hidden == 1),
        flag(first.hidden == 2),
        flag(first.has_turn),
        flag(last.hidden == 1),
        last.hope,
        rivals.iter().filter(|rival| rival.expected - rival.gain < best + 4.0).count() as f32 / 3.0,
        mean_score(rivals) / POINTS - 1.5,
        best / POINTS - 1.0,
        mean(&odds.hidden, &odds.values) / 2.0 - 2.7,
        mean(&odds.drawn, &odds.values) / 2.0 - 2.7,
        flag(rules.flip_mode == FlipMode::Always),
        flag(rules.flip_mode == FlipMode::Endgame),
        flag(rules.has(HouseRule::FlipAsAction)),
        flag(rules.has(HouseRule::KnockEarly)),
        flag(rules.has(HouseRule::KnockPenalty)),
        flag(rules.has(HouseRule::KnockBonus)),
        flag(rules.has(HouseRule::Underdog)),
        flag(rules.has(HouseRule::Blackjack)),
        (1.0 - is_open) * flag(state.turns.finisher != Some(seat)),
        waited,
        flag(state.turns.next == seat),
        flag(state.opening),
    ]
}
