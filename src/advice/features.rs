//! Describes the table between two turns as numbers for the network, from one player's side.
//!
//! They speak of points and chances, never of ranks, so one network serves every set of card values.

use super::count::{KINDS, PerKind, outcomes};
use super::encoding::{POINTS, flag};
use super::odds::{Odds, larger, mean};
use super::rival::{self, OF_TABLE, Rival};
use super::table_state::TableState;
use crate::golf::{Card, Column, Hand, HouseRule, Turns, score};

const PER_COLUMN: usize = 9;
const OF_HAND: usize = 21;
const OF_PILE: usize = 11;
pub const INPUTS: usize = 3 * PER_COLUMN + OF_HAND + OF_PILE + OF_TABLE;

pub struct Features {
    pub inputs: [f32; INPUTS],
    /// The margin and score if no card moved again. The network learns the difference from these.
    pub margin: f32,
    pub score: f32,
}

/// All of a table state but the player's own hand and the pile, which are what their move changes.
pub struct Situation {
    pub odds: Odds,
    /// In the order of their turns.
    pub rivals: Vec<Rival>,
    table: [f32; OF_TABLE],
    rivals_mean: f32,
    rivals_best: f32,
    /// What the player before is likely to leave on the pile.
    pub(super) offers: PerKind,
    turns: Turns,
    has_turn: bool,
    went_out: bool,
    moves_next: bool,
    finisher_score: Option<f32>,
}

impl Situation {
    pub fn new(odds: Odds, state: &TableState, seat: usize) -> Self {
        let seats = state.hands.len();
        let others = (0..seats).map(|step| (state.turns.next + step) % seats).filter(|&other| other != seat);
        let rivals: Vec<Rival> = others.map(|other| Rival::new(&odds, state, other)).collect();
        Self {
            table: rival::describe_table(&odds, state, seat, &rivals),
            rivals_mean: rival::mean_score(&rivals),
            rivals_best: rival::best_score(&rivals),
            offers: odds.likely_discards(&state.hands[(seat + seats - 1) % seats]),
            turns: state.turns,
            has_turn: state.turns.has_turn(seat),
            went_out: state.turns.finisher == Some(seat),
            moves_next: state.turns.next == seat,
            finisher_score: rivals.iter().find(|r| Some(r.seat) == state.turns.finisher).map(|r| r.expected),
            odds,
            rivals,
        }
    }

    /// The rival who has first call on the pile.
    pub fn next_rival(&self) -> Option<&Rival> {
        self.rivals.first().filter(|rival| rival.has_turn && !self.moves_next)
    }

    /// Each rival's final score, given their mean. Those with the most to gain improve the most.
    pub fn rival_scores(&self, mean: f32) -> impl Iterator<Item = (&Rival, f32)> {
        let room = |rival: &Rival| rival.gain + 0.01;
        let all_room: f32 = self.rivals.iter().map(room).sum();
        let change = (mean - self.rivals_mean) * self.rivals.len() as f32;
        self.rivals.iter().map(move |rival| (rival, rival.expected + change * room(rival) / all_room))
    }

    /// `top` is what lies on the pile: `None` for a card that is still face down.
    /// `knocks` ends the hand with cards that have yet to be seen.
    pub fn describe(&self, hand: &Hand, top: Option<Card>, knocks: bool) -> Features {
        let (odds, rules) = (&self.odds, &self.odds.rules);
        let hidden = hand.hidden_count();
        let finishes = self.went_out || self.turns.goes_out(if knocks { 0 } else { hidden });
        let plays_on = flag(self.has_turn && !finishes);

        let (mut over_shown, mut over_any) = ([0.0; KINDS], [0.0; KINDS]);
        let mut columns = [[0.0; PER_COLUMN]; 3];
        // Once the hand is finished, only its score matters.
        for (inputs, column) in columns.iter_mut().zip(Column::ALL).filter(|_| plays_on > 0.0) {
            let (shown, any) = odds.savings(odds.stack(hand, column));
            (over_shown, over_any) = (larger(over_shown, shown), larger(over_any, any));
            *inputs = self.describe_column(hand, column, mean(&odds.drawn, &any));
        }
        // Columns are interchangeable, so they go in by hidden cards, then by score.
        let order = |column: &[f32; PER_COLUMN]| column[0] * 100.0 + column[1] * 200.0 + column[2];
        columns.sort_by(|a, b| order(a).total_cmp(&order(b)));

        let expected = odds.score(hand);
        let lead = (self.rivals_best - expected) / POINTS;
        let (set_started, set_near) = self.set_prospects(hand);
        let near_21 = POINTS * odds.blackjack_chance(hand);
        // A turn is the better of the deck and what the player before has left.
        let with_pile = |savings: PerKind| {
            let from_deck = mean(&odds.drawn, &savings);
            mean(&self.offers, &savings.map(|saving| (saving - from_deck).max(0.0)))
        };
        let undercuts = |theirs: f32| (0.5 + (theirs - expected.min(self.rivals_best)) / 8.0).clamp(0.0, 1.0);
        let of_hand: [f32; OF_HAND] = [
            with_pile(over_any) / 2.0,
            with_pile(over_shown) / 2.0,
            mean(&odds.drawn, &over_any) / 3.0,
            mean(&odds.drawn, &over_shown) / 3.0,
            mean(&odds.drawn, &over_any.map(|saving| (saving - 6.0).max(0.0))),
            plays_on,
            plays_on * flag(hidden == 1),
            plays_on * flag(hidden == 2),
            plays_on * flag(hidden == 3),
            plays_on * set_started,
            plays_on * set_near,
            plays_on * near_21,
            (1.0 - plays_on) * hidden as f32 / 2.0,
            (1.0 - plays_on) * (set_near + near_21) * flag(hidden > 0),
            flag(finishes),
            flag(finishes) * self.rivals.iter().map(|rival| rival.gain).sum::<f32>() * self.table[0] / 3.0,
            flag(finishes && rules.has(HouseRule::KnockPenalty)) * (0.5 - lead).clamp(0.0, 1.0),
            flag(rules.has(HouseRule::KnockPenalty)) * self.finisher_score.map_or(0.0, undercuts),
            expected / POINTS - 1.5,
            lead,
            (lead * 2.0).clamp(-1.0, 1.0),
        ];

        let mut inputs = [0.0; INPUTS];
        let of_pile = self.describe_pile(top, &over_any, plays_on);
        let mut rest = &mut inputs[..];
        for part in [columns.as_flattened(), &of_hand, &of_pile, &self.table] {
            let filled;
            (filled, rest) = rest.split_at_mut(part.len());
            filled.copy_from_slice(part);
        }
        let score = expected + flag(finishes) * score::knock_bonus(rules) as f32;
        Features { inputs, margin: self.rivals_mean - score, score }
    }

    /// What the pile's top card is worth to whoever moves next. `savings` are the player's own.
    fn describe_pile(&self, top: Option<Card>, savings: &PerKind, plays_on: f32) -> [f32; OF_PILE] {
        let odds = &self.odds;
        let of_top = |measure: &dyn Fn(usize) -> f32| match top {
            Some(card) => measure(odds.kind(card)),
            None => mean(&odds.hidden, &std::array::from_fn(measure)),
        };
        let Some(next) = self.next_rival() else {
            let from_deck = mean(&odds.drawn, savings);
            let mut inputs = [0.0; OF_PILE];
            inputs[0] = flag(self.moves_next) * of_top(&|kind| (savings[kind] - from_deck).max(0.0)) / 5.0;
            return inputs;
        };
        // Most players take any card that is cheap or clearly useful, even where the deck offers more.
        let tempts = |kind: usize| flag(odds.values[kind] <= 4.0 || next.savings[kind] > 1.5);
        let gift = of_top(&|kind| (next.savings[kind] - next.gain).max(0.0)) / 5.0;
        let bait = of_top(&|kind| tempts(kind) * (next.savings[kind] - next.gain).min(0.0)) / 2.0;
        let tempting = of_top(&tempts);
        let finish = next.finishes.map_or(0.0, |by| of_top(&|kind| tempts(kind) * (by[kind] - next.gain)));
        let hurries = plays_on * flag(self.turns.is_open()) * tempting;
        let share = self.table[0];
        [
            0.0,
            gift,
            gift * share,
            bait * share,
            gift * flag(next.finishes.is_some()),
            finish * share / 5.0,
            tempting,
            hurries * flag(next.hidden == 1),
            hurries * flag(next.hidden == 2),
            of_top(&|kind| flag(odds.values[kind] <= 5.0)) * flag(next.finishes.is_some()),
            of_top(&|kind| odds.values[kind]) / POINTS,
        ]
    }

    fn describe_column(&self, hand: &Hand, column: Column, gain: f32) -> [f32; PER_COLUMN] {
        let (odds, stack) = (&self.odds, self.odds.stack(hand, column));
        let shown = column.positions().map(|position| hand[position].card().map(|card| odds.kind(card)));
        let values = || shown.iter().flatten().map(|&kind| odds.values[kind]);
        let paired = hand.pair(column).is_some();
        let pair_hope = |&kind: &usize| (odds.drawn[kind] + self.offers[kind]) * odds.values[kind].max(0.0);
        [
            flag(values().count() == 1),
            flag(values().count() == 0),
            odds.expected(stack) / POINTS,
            gain / 3.0,
            odds.promise(stack) / 5.0,
            flag(paired),
            flag(!paired) * values().reduce(f32::max).unwrap_or(0.0) / POINTS,
            flag(!paired) * values().reduce(f32::min).unwrap_or(0.0) / POINTS,
            flag(!paired) * shown.iter().flatten().map(pair_hope).sum::<f32>() / 2.0,
        ]
    }

    /// The bonus in reach, weighted by the odds: with a rank paired once, and with a third card of it.
    fn set_prospects(&self, hand: &Hand) -> (f32, f32) {
        let (mut started, mut near) = (0.0, 0.0);
        for [card, _] in Column::ALL.into_iter().filter_map(|column| hand.pair(column)) {
            let bonuses = score::set_bonuses(&self.odds.rules, card.rank).count() as f32;
            let of_rank = outcomes(&self.odds.drawn).filter(|(other, _)| other.rank == card.rank);
            let prospect = bonuses * POINTS * of_rank.map(|(_, chance)| chance).sum::<f32>();
            match hand.shown().filter(|(_, other)| other.rank == card.rank).count() {
                2 => started += prospect,
                3 => near += prospect,
                _ => {}
            }
        }
        (started, near)
    }
}
