//! What turning cards up is worth, over every face that they could have.

use super::Search;
use crate::advice::count::outcomes;
use crate::advice::outlook::{Outlook, average};
use crate::golf::{Card, FlipMode, Hand, Phase, Position};

impl Search<'_> {
    /// What the flip after a discard adds. It is much the same whatever was discarded, so it is judged once.
    pub fn flip_gain(&self) -> Outlook {
        *self.flip_gain.get_or_init(|| {
            let view = self.view;
            if !view.flips_on_discard() || view.phase == Phase::FinalTurn {
                return Outlook::default();
            }
            let unflipped = self.leaf(&self.hand, None, false);
            let skip = (view.rules.flip_mode == FlipMode::Endgame).then_some(unflipped);
            let places = self.hand.hidden().filter(|&position| self.is_distinct(position));
            let flips = places.map(|position| self.flip(&self.hand, position, None));
            skip.into_iter().chain(flips).reduce(Outlook::better).unwrap_or(unflipped) - unflipped
        })
    }

    pub fn flip(&self, hand: &Hand, position: Position, top: Option<Card>) -> Outlook {
        let faces = outcomes(&self.situation.odds.hidden);
        average(faces.map(|(card, chance)| (self.leaf(&hand.with(position, card), top, false), chance)))
    }

    pub(super) fn opening(&self, positions: &[Position]) -> Outlook {
        let (top, faces) = (self.view.pile_top(), || outcomes(&self.situation.odds.hidden));
        let &[a, b] = positions else {
            return positions.first().map(|&only| self.flip(&self.hand, only, top)).unwrap_or_default();
        };
        // Two cards are as good in one order as in the other, so one order is judged for both.
        let pairs = faces().enumerate().flat_map(|(index, (first, chance))| {
            faces().skip(index).map(move |(second, other_chance)| {
                let hand = self.hand.with(a, first).with(b, second);
                let orders = if first == second { 1.0 } else { 2.0 };
                (self.leaf(&hand, top, false), orders * chance * other_chance)
            })
        });
        average(pairs)
    }
}
