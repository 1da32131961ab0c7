//! The inputs for the card that a move leaves on the pile.

use super::Situation;
use super::hand::Prospects;
use crate::advice::encoding::{POINTS, flag};
use crate::advice::odds::{HIDDEN, mean};
use crate::golf::Card;

pub const OF_PILE: usize = 15;

impl Situation {
    /// What the pile's top card is worth to whoever moves next.
    pub(super) fn describe_pile(&self, top: Option<Card>, own: &Prospects) -> [f32; OF_PILE] {
        let (odds, savings, plays_on) = (&self.odds, &own.over_any, flag(own.plays_on));
        let of_top = |measure: &dyn Fn(usize) -> f32| match top {
            Some(card) => measure(odds.kind(card)),
            None => mean(&odds.hidden, &std::array::from_fn(measure)),
        };
        let Some(next) = self.next_rival() else {
            let mut inputs = [0.0; OF_PILE];
            inputs[0] = flag(self.moves_next) * of_top(&|kind| (savings[kind] - own.gain).max(0.0)) / 5.0;
            return inputs;
        };
        // Most players take any card that is cheap or clearly useful, even where the deck offers more.
        let tempts = |kind: usize| flag(odds.values[kind] <= 4.0 || next.savings[kind] > 1.5);
        let gift = of_top(&|kind| self.gifts[kind]) / 5.0;
        let bait = of_top(&|kind| tempts(kind) * (next.savings[kind] - next.gain).min(0.0)) / 2.0;
        let tempting = of_top(&tempts);
        let finish = next.finishes.map_or(0.0, |by| of_top(&|kind| tempts(kind) * (by[kind] - next.gain)));
        let hurries = plays_on * flag(self.turns.is_open()) * tempting;
        let share = 1.0 / self.rivals.len() as f32;
        let takes = |kind: usize| flag(self.gifts[kind] > 0.0);
        // With one rival, what they give up for this card is the player's to take.
        let returns = |kind: usize| match self.throws[kind] {
            HIDDEN => 0.0,
            thrown => takes(kind) * (savings[thrown] - own.gain).max(0.0),
        };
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
            of_top(&takes),
            flag(self.rivals.len() == 1) * of_top(&returns) / 5.0,
            plays_on * of_top(&|kind| self.urge_to_finish(next, kind, own)),
            gift * flag(next.skill.plays_well()) * share,
        ]
    }
}
