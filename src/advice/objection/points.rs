//! What a move does to the player's own score at once.

use super::{Objection, Share};
use crate::advice::explain::placing;
use crate::advice::odds::mean;
use crate::advice::prospect::Prospect;
use crate::advice::{Effect, Fault};
use crate::golf::{HouseRule, score};

impl Objection<'_> {
    pub(super) fn points_gap(&self) -> f32 {
        self.saving(self.better) - self.saving(self.other)
    }

    /// Unlike a glance, it allows for a face-down card that is a pair already.
    fn saving(&self, prospect: &Prospect) -> f32 {
        match prospect.draws() {
            true => mean(&self.odds.next, &self.odds.uses(&prospect.hand).1),
            false => self.odds.score(&self.search.hand) - self.odds.score(&prospect.hand),
        }
    }

    /// The harm that the other move does, or the good that it misses, whichever is greater.
    pub(super) fn points(&self) -> Option<Fault> {
        let harm = self.harm(self.other).filter(|&harm| self.harm(self.better) != Some(harm));
        let is_greater = -self.saving(self.other) > self.saving(self.better);
        let fault = match harm {
            Some(harm) if is_greater || harm == Fault::CancelsMinus => Some(harm),
            _ => self.missed().or(harm),
        };
        fault.or_else(|| self.blocked().map(Fault::Blocks))
    }

    fn harm(&self, prospect: &Prospect) -> Option<Fault> {
        let ((position, card), rules, before) = (prospect.place?, &self.odds.rules, &self.search.hand);
        let adds = score::showing(rules, &prospect.hand) - score::showing(rules, before);
        let [was, is] = [before, &prospect.hand].map(|hand| hand.pair(position.column()));
        let covers = |it: &Prospect| it.place.is_some_and(|(at, _)| before[at].is_down());
        let breaks_pair = |it: &Prospect| it.place.is_some_and(|(at, _)| before.pair(at.column()).is_some());
        match (was, is) {
            (None, Some(pair)) if rules.value(card) < 0 && score::pair_points(rules, pair) == 0 => {
                Some(Fault::CancelsMinus)
            }
            _ if self.glance.saving_at(before, position, card) >= 0.0 => None,
            (Some([old, _]), None) if rules.value(old) > 0 && !breaks_pair(self.better) => {
                Some(Fault::BreaksPair)
            }
            (None, _) if !before[position].is_down() && covers(self.better) => {
                let is_low = (rules.value(prospect.top?) as f32) < self.glance.face_down;
                Some(if is_low { Fault::LosesLowCard } else { Fault::Adds(adds) })
            }
            _ if before[position].is_down() && adds == rules.value(card) => Some(Fault::CoversWithHigh(card)),
            _ => Some(Fault::Adds(adds)),
        }
    }

    fn missed(&self) -> Option<Fault> {
        let hand = &self.search.hand;
        if self.better.draws() {
            let saves = self.other.place.map_or(0.0, |_| self.glance.saving);
            return (self.glance.deck_saving(hand) > saves).then_some(Fault::SavesLessThanDeck);
        }
        self.gain(self.better).filter(|&gain| self.gain(self.other) != Some(gain))
    }

    /// The good that a move does, as a move that misses it is told.
    fn gain(&self, prospect: &Prospect) -> Option<Fault> {
        let (position, card) = prospect.place?;
        if score::is_blackjack(&self.odds.rules, &prospect.hand) {
            return Some(Fault::MissesBonus(HouseRule::Blackjack));
        }
        match placing(self.glance, position, card)? {
            Effect::CompletesSet(rule, _) => Some(Fault::MissesBonus(rule)),
            Effect::Pairs(rank, _) | Effect::PairsFree(rank) => Some(Fault::MissesPair(rank)),
            Effect::Replaces(card, old, _) => Some(Fault::MissesSwap(card, old)),
            _ => Some(Fault::MissesCover(card)),
        }
    }

    pub(super) fn blackjack(&self) -> Option<Share> {
        let [better, other] = [self.better, self.other].map(|it| self.odds.blackjack_chance(&it.hand));
        (better > other).then(|| (Fault::SpoilsBlackjack, self.lost_without(&[HouseRule::Blackjack])))
    }

    pub(super) fn knock_bonus(&self) -> Option<Share> {
        let rule = HouseRule::KnockBonus;
        (self.odds.rules.has(rule) && self.stays_in())
            .then(|| (Fault::MissesBonus(rule), self.lost_without(&[rule])))
    }
}
