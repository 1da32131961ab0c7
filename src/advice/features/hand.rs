//! The inputs for the player's own hand.

use super::Situation;
use super::column::{self, OF_COLUMN, OF_TRAFFIC};
use crate::advice::count::{KINDS, PerKind, outcomes};
use crate::advice::encoding::{POINTS, flag, joined};
use crate::advice::odds::{larger, mean};
use crate::advice::rival::Rival;
use crate::golf::{Column, Hand, HouseRule, score};

pub const PER_COLUMN: usize = OF_COLUMN + OF_TRAFFIC;
pub const OF_HAND: usize = 28;

/// What a hand stands to gain. Once its owner has no turn left, that is nothing.
pub struct Prospects {
    /// Its owner has gone out, or goes out now.
    pub finishes: bool,
    pub plays_on: bool,
    /// The score if no card moved again.
    pub expected: f32,
    /// What each kind would take off it: over a face-up card, and over any.
    pub over_shown: PerKind,
    pub over_any: PerKind,
    /// What a draw from the deck would.
    pub gain: f32,
    pub columns: [[f32; PER_COLUMN]; 3],
}

impl Situation {
    pub(super) fn prospects(&self, hand: &Hand, knocks: bool) -> Prospects {
        let odds = &self.odds;
        let finishes = self.went_out || self.turns.goes_out(if knocks { 0 } else { hand.hidden_count() });
        let plays_on = self.has_turn && !finishes;
        let (mut over_shown, mut over_any) = ([0.0; KINDS], [0.0; KINDS]);
        let mut columns = [[0.0; PER_COLUMN]; 3];
        for (inputs, column) in columns.iter_mut().zip(Column::ALL).filter(|_| plays_on) {
            let (shown, any) = odds.savings(odds.stack(hand, column));
            (over_shown, over_any) = (larger(over_shown, shown), larger(over_any, any));
            let traffic = column::describe_traffic(odds, hand, column, &self.offers, &self.gifts);
            *inputs = joined(&[&column::describe(odds, hand, column, &any), &traffic]);
        }
        let (expected, gain) = (odds.score(hand), mean(&odds.drawn, &over_any));
        Prospects {
            finishes,
            plays_on,
            expected,
            over_shown,
            over_any,
            gain,
            columns: column::sorted(columns),
        }
    }

    pub(super) fn describe_hand(&self, hand: &Hand, own: &Prospects) -> [f32; OF_HAND] {
        let (odds, rules, hidden) = (&self.odds, &self.odds.rules, hand.hidden_count());
        let Prospects { finishes, expected, over_shown, over_any, gain, .. } = *own;
        let plays_on = flag(own.plays_on);
        let lead = (self.rivals_best - expected) / POINTS;
        let (set_started, set_near) = self.set_prospects(hand);
        let near_21 = POINTS * odds.blackjack_chance(hand);
        // A turn is the better of the deck and what the player before has left.
        let with_pile = |savings: PerKind| {
            let from_deck = mean(&odds.drawn, &savings);
            mean(&self.offers, &savings.map(|saving| (saving - from_deck).max(0.0)))
        };
        let undercuts = |theirs: f32| (0.5 + (theirs - expected.min(self.rivals_best)) / 8.0).clamp(0.0, 1.0);
        let share = 1.0 / self.rivals.len().max(1) as f32;
        let passed_on: PerKind = std::array::from_fn(|kind| flag(over_any[kind] < 0.5) * self.gifts[kind]);
        let contested: PerKind = std::array::from_fn(|kind| over_any[kind].min(self.gifts[kind]));
        let by_finishing = odds.finishes(hand).filter(|_| own.plays_on).unwrap_or_default();
        let threat =
            |rival| mean(&odds.drawn, &std::array::from_fn(|kind| self.urge_to_finish(rival, kind, own)));
        let safety: f32 =
            self.rivals.iter().filter(|it| it.finishes.is_some()).map(|it| 1.0 - threat(it)).product();
        [
            with_pile(over_any) / 2.0,
            with_pile(over_shown) / 2.0,
            gain / 3.0,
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
            flag(finishes) * self.rivals_gain / 3.0,
            flag(finishes && rules.has(HouseRule::KnockPenalty)) * (0.5 - lead).clamp(0.0, 1.0),
            flag(rules.has(HouseRule::KnockPenalty)) * self.finisher_score.map_or(0.0, undercuts),
            expected / POINTS - 1.5,
            lead,
            (lead * 2.0).clamp(-1.0, 1.0),
            plays_on * mean(&odds.drawn, &passed_on) * share,
            mean(&odds.drawn, &contested) * share,
            mean(&odds.drawn, &over_any.map(|saving| flag(saving > 2.0))),
            mean(&odds.drawn, &by_finishing.map(|saving| saving.max(0.0))) / 3.0,
            mean(&odds.drawn, &by_finishing.map(|saving| flag(saving > 0.0))),
            plays_on * (1.0 - safety),
            plays_on * flag(hidden == 1) * (self.rivals_gain - gain) / 3.0,
        ]
    }

    /// From 0 to 1, how keen a rival would be to go out with this kind: it should be about their best use of it,
    /// and should not leave them with more to gain than the player has.
    pub(super) fn urge_to_finish(&self, rival: &Rival, kind: usize, own: &Prospects) -> f32 {
        let Some(finishes) = rival.finishes.as_ref().filter(|_| self.turns.is_open()) else { return 0.0 };
        (0.5 + (finishes[kind] - rival.savings[kind] + own.gain - rival.gain) / 4.0).clamp(0.0, 1.0)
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
