//! What a move does to the player's later turns.

use std::cmp::Ordering;

use super::{Objection, Share};
use crate::advice::Fault;
use crate::advice::count::outcomes;
use crate::advice::prospect::Prospect;
use crate::golf::{Action, Card, Hand, HouseRule, Phase, Position, Rank, score};

impl Objection<'_> {
    fn both_play_on(&self) -> bool {
        self.search.view.phase == Phase::Playing && !self.better.goes_out && !self.other.goes_out
    }

    /// What it is worth to have one more card face up, whichever card that is.
    pub(super) fn pace(&self) -> Option<Share> {
        let (search, better, other) = (self.search, self.better, self.other);
        if !self.both_play_on() || better.draws() || other.draws() {
            return None;
        }
        let gain = |slow: &Prospect, fast: &Prospect| {
            let position = match fast.choice.action {
                Action::FlipCard { position } | Action::FlipAsAction { position } => position,
                Action::Discard => return Some(search.flip_gain().margin),
                _ => fast.place?.0,
            };
            let flipped = search.flip(&slow.hand, position, slow.top);
            Some(flipped.margin - search.leaf(&slow.hand, slow.top, false).margin)
        };
        match better.hidden.cmp(&other.hidden) {
            Ordering::Less if better.hidden == 1 => Some((Fault::Slower, gain(other, better)?)),
            Ordering::Less => Some((Fault::Blinder, gain(other, better)?)),
            Ordering::Greater => Some((Fault::Hastier, -gain(better, other)?)),
            Ordering::Equal => None,
        }
    }

    pub(super) fn set_hope(&self) -> Option<Share> {
        // A set is two pairs, so a card counts for more once it is in one.
        let progress = |hand: &Hand, rank| {
            let cards = hand.shown().filter(|(_, card)| card.rank == rank);
            cards.map(|(at, _)| 1 + usize::from(hand.pair(at.column()).is_some())).sum::<usize>()
        };
        let rule = Rank::ALL.into_iter().filter(|_| self.both_play_on()).find_map(|rank| {
            let held = held_of(&self.better.hand, rank);
            let is_nearer = progress(&self.better.hand, rank) > progress(&self.other.hand, rank);
            let is_in_reach = (2..4).contains(&held) && held + self.odds.count.live(rank) >= 4;
            score::set_bonuses(&self.odds.rules, rank)
                .find_map(|line| line.rule())
                .filter(|_| is_nearer && is_in_reach)
        })?;
        let share = self.lost_without(&[HouseRule::FourOfAKind, HouseRule::Wolfpack]);
        Some((Fault::FurtherFromSet(rule), share))
    }

    /// Weighed with the neighbour's card changed for the nearest rank that is no use to the player.
    pub(super) fn awaited(&self) -> Option<Share> {
        let before = self.search.situation.rivals.last()?;
        let rank = self.kept_by(self.better, self.other)?.rank;
        let card = self.waiting_in(&before.hand).find(|card| card.rank == rank)?;
        let (position, _) = before.hand.shown().find(|&(_, shown)| shown == card)?;
        let hands = [self.better.hand, self.other.hand, before.hand];
        let is_absent = |card: &Card| hands.iter().all(|hand| held_of(hand, card.rank) == 0);
        let value = |card| self.odds.rules.value(card);
        let strangers = outcomes(&self.odds.hidden).map(|(card, _)| card).filter(is_absent);
        let stranger = strangers.min_by_key(|&stranger| value(stranger).abs_diff(value(card)))?;
        let share = self.lost_with(|view| {
            view.players[before.seat].hand = before.hand.with(position, stranger);
            view.memory.gone.push(card);
        });
        Some((Fault::Awaited(rank, before.seat), share))
    }

    /// Weighed with the cards that make the difference taken out of the pack.
    pub(super) fn pair_odds(&self) -> Option<Share> {
        let (kept, lost) = (self.kept_by(self.better, self.other)?, self.kept_by(self.other, self.better)?);
        let live = |card: Card| self.odds.count.live(card.rank);
        let spare = live(kept).checked_sub(live(lost)).filter(|&spare| spare > 0)?;
        let share = self.lost_with(|view| view.memory.gone.extend(std::iter::repeat_n(kept, spare)));
        Some((Fault::PairOdds(kept.rank, lost.rank), share))
    }

    /// The card that `prospect` has waiting for a pair, and `other` does not.
    fn kept_by(&self, prospect: &Prospect, other: &Prospect) -> Option<Card> {
        let is_own = |card: &Card| held_of(&prospect.hand, card.rank) > held_of(&other.hand, card.rank);
        self.waiting_in(&prospect.hand).find(is_own).filter(|_| self.both_play_on())
    }

    /// The card whose face-down neighbour only the other move replaces, though it could be its pair.
    pub(super) fn blocked(&self) -> Option<Rank> {
        let beside = |prospect: &Prospect| {
            let (position, _) =
                prospect.place.filter(|it| self.search.hand[it.0].is_down() && !prospect.pairs())?;
            let card = prospect.hand[position.partner()].card()?;
            (self.odds.rules.value(card) > 0 && self.odds.hidden[self.odds.kind(card)] > 0.0)
                .then_some(card.rank)
        };

        let is_replaced = self.better.place.map(|it| it.0.partner()) == self.other.place.map(|it| it.0);
        beside(self.other).filter(|&rank| !is_replaced && beside(self.better) != Some(rank))
    }

    /// What is left of the gap lies in the hand's room to improve. This says where.
    pub(super) fn later(&self) -> Option<Fault> {
        let (glance, better, other) = (self.glance, self.better, self.other);
        let card = glance.card.filter(|_| self.both_play_on())?;
        let value = |card| self.odds.rules.value(card);
        // A hand that is simply worse has more room too.
        let has_more_room =
            || self.points_gap() >= 0.0 && glance.deck_saving(&better.hand) > glance.deck_saving(&other.hand);
        let is_rare = || self.chance(|drawn| value(drawn) > value(card)) > 0.5;
        let can_be_bettered = || self.chance(|drawn| value(drawn) < value(card)) > 0.0;
        Some(match (better.place, other.place, self.given_up(), self.blocked()) {
            (Some(_), Some((position, _)), ..) if self.can_wait(position, card) => Fault::CanWait,
            (Some(_), None, ..) if other.draws() && is_rare() => Fault::PassesUp(card),
            (.., Some(rank), _) => Fault::GivesUp(rank),
            (.., Some(rank)) => Fault::Blocks(rank),
            (None, Some(_), ..) if !other.pairs() && can_be_bettered() => Fault::Settles(card),

            _ => has_more_room().then_some(Fault::LessRoom)?,
        })
    }

    /// The other move replaces a higher card than the better one does, and most draws could do that later.
    fn can_wait(&self, position: Position, card: Card) -> bool {
        let (glance, hand) = (self.glance, &self.search.hand);
        let replaced = |prospect: &Prospect| prospect.top.map(|old| self.odds.rules.value(old));
        replaced(self.other) > replaced(self.better)
            && glance.saving_at(hand, position, card) > 0.0
            && self.chance(|drawn| glance.saving_at(&self.better.hand, position, drawn) > 0.0) > 0.5
    }

    /// A rank that only the better move may still pair, if it gives up no such chance in return.
    fn given_up(&self) -> Option<Rank> {
        let is_only_chance = |prospect: &Prospect, rank| {
            self.odds.count.live(rank) > 0 && self.waiting_in(&prospect.hand).all(|card| card.rank != rank)
        };
        let lost = self.kept_by(self.other, self.better).filter(|it| is_only_chance(self.better, it.rank));
        let kept = self.kept_by(self.better, self.other)?.rank;
        (lost.is_none() && is_only_chance(self.other, kept) && !self.other.pairs()).then_some(kept)
    }

    /// Of the next card from the deck being such a one.
    fn chance(&self, is_such: impl Fn(Card) -> bool) -> f32 {
        outcomes(&self.odds.next).filter(|&(card, _)| is_such(card)).map(|(_, chance)| chance).sum()
    }
}

fn held_of(hand: &Hand, rank: Rank) -> usize {
    hand.shown().filter(|(_, card)| card.rank == rank).count()
}
