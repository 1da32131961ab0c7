//! Finds what is wrong with a move that looks better than the advised one.

use std::cmp::Ordering;

use super::count::outcomes;
use super::glance::{AS_GOOD, Glance};
use super::odds::Odds;
use super::prospect::Prospect;
use super::taste::LONG_HOLE;
use super::{Cause, Reason, Search, Target, Temptation};
use crate::golf::{Action, Card, Hand, HouseRule, Phase, Rank, Source, score};

/// A discard with this chance is worth waiting for. Any one rank comes off the deck a quarter as often.
const LIKELY: f32 = 0.3;
/// The most that a card can count and be fit to go out with, and the least lead that is safe to go out on.
const FEW_POINTS: i32 = 3;

pub struct Objection<'a> {
    glance: &'a Glance<'a>,
    search: &'a Search<'a>,
    odds: &'a Odds,
    advised: &'a Prospect<'a>,
    tempting: &'a Prospect<'a>,
}

impl<'a> Objection<'a> {
    pub fn new(glance: &'a Glance<'a>, advised: &'a Prospect<'a>, tempting: &'a Prospect<'a>) -> Self {
        let search = glance.search;
        Self { glance, search, odds: &search.situation.odds, advised, tempting }
    }

    /// The surest causes are tried first.
    pub fn reason(&self) -> Reason {
        let plays_on = self.search.view.phase == Phase::Playing && !self.advised.goes_out;
        let of_later_turns = || {
            (self.staying_in())
                .or_else(|| self.set_hope())
                .or_else(|| self.awaited())
                .or_else(|| self.can_wait())
                .or_else(|| self.earning_a_flip())
                .or_else(|| self.holding_out())
                .or_else(|| self.pair_odds())
                .or_else(|| self.pace())
        };
        let cause = (self.beyond_the_hole())
            .or_else(|| self.blackjack_chance())
            .or_else(|| self.denial())
            .or_else(|| self.stopping_rivals())
            .or_else(|| plays_on.then(of_later_turns)?)
            .or_else(|| self.hidden_pair());
        Reason::Despite(self.temptation(), cause.unwrap_or(Cause::Judgement))
    }

    fn temptation(&self) -> Temptation {
        let (hand, action) = (&self.search.hand, &self.tempting.choice.action);
        let Some((position, card)) = self.tempting.place else {
            return match (action, self.glance.card) {
                (Action::Discard, Some(card)) if self.tempting.goes_out => {
                    Temptation::DiscardAndFlip(card.rank)
                }
                (Action::Discard, Some(card)) => Temptation::Discard(card.rank),
                (Action::FlipCard { .. }, _) => Temptation::FlipLast,
                _ => Temptation::Draw,
            };
        };
        let target = match hand[position].card() {
            Some(old) => Target::FaceUp(old.rank),
            None if hand.hidden_count() == 1 => Target::LastFaceDown,
            None => Target::FaceDown,
        };
        match action {
            _ if self.tempting.pairs() && !self.advised.pairs() => Temptation::Pair(card.rank),
            Action::Draw { source: Source::Discard } => Temptation::Take(card.rank, target),
            _ => Temptation::Swap(target),
        }
    }

    fn beyond_the_hole(&self) -> Option<Cause> {
        let (view, advised, tempting) = (self.search.view, self.advised.choice, self.tempting.choice);
        if tempting.margin <= advised.margin + AS_GOOD {
            return None;
        }
        let is_long = f32::from(view.memory.draws) / view.players.len() as f32 > LONG_HOLE;
        if is_long && self.advised.hidden < self.tempting.hidden {
            return Some(Cause::LongHole);
        }
        (self.search.minds_standings() && advised.game? > tempting.game?).then_some(Cause::Standings)
    }

    fn blackjack_chance(&self) -> Option<Cause> {
        let [chance, against] = [self.advised, self.tempting].map(|it| self.odds.blackjack_chance(&it.hand));
        let is_settled = self.search.view.phase == Phase::FinalTurn || self.advised.goes_out;
        (is_settled && chance > against).then_some(Cause::BlackjackChance)
    }

    /// The pile is the cause if, with the tempting move's discard, the advised one would lose most of its lead.
    fn denial(&self) -> Option<Cause> {
        let (card, next) = (self.tempting.top?, self.search.situation.next_rival()?);
        let theirs = &self.search.view.players[next.seat].hand;
        let is_gift = self.glance.best_saving(theirs, card) as f32 > self.glance.deck_saving(theirs);
        if !is_gift || self.advised.top.is_some_and(|top| top.rank == card.rank) {
            return None;
        }
        let with_top = |top| self.search.leaf(&self.advised.hand, top, false).worth();
        let at_stake = with_top(self.advised.top) - with_top(Some(card));
        let pairs = self.waiting_in(theirs).any(|theirs| theirs.rank == card.rank);
        let decides = 2.0 * at_stake > self.advised.choice.worth - self.tempting.choice.worth;
        decides.then_some(Cause::Denies { rank: card.rank, seat: next.seat, pairs })
    }

    fn stopping_rivals(&self) -> Option<Cause> {
        let rivals = &self.search.situation.rivals;
        let gains =
            rivals.iter().map(|rival| self.glance.deck_saving(&self.search.view.players[rival.seat].hand));
        let gain_more =
            gains.sum::<f32>() / rivals.len() as f32 > self.glance.deck_saving(&self.tempting.hand);
        (self.advised.goes_out && !self.tempting.goes_out && gain_more).then_some(Cause::StopsRivals)
    }

    fn staying_in(&self) -> Option<Cause> {
        let (hand, rivals) = (&self.tempting.hand, &self.search.situation.rivals);
        let leader = rivals
            .iter()
            .min_by(|a, b| a.expected.total_cmp(&b.expected))
            .filter(|_| self.tempting.goes_out)?;
        let lead = leader.expected - self.odds.score(hand);
        let value = |card: &Card| self.odds.rules.value(*card);
        let worst = unpaired(hand).max_by_key(value).filter(|card| value(card) > FEW_POINTS);
        match worst {
            _ if self.odds.rules.has(HouseRule::KnockPenalty) && lead < leader.gain + FEW_POINTS as f32 => {
                Some(Cause::OutIntoPenalty)
            }
            _ if lead < -1.0 => Some(Cause::OutBehind { seat: leader.seat }),
            Some(card) => Some(Cause::OutWith { rank: card.rank }),
            None => (self.glance.deck_saving(&self.advised.hand) > 0.0).then_some(Cause::OutEarly),
        }
    }

    fn set_hope(&self) -> Option<Cause> {
        Rank::ALL.into_iter().find_map(|rank| {
            let held = held_of(&self.advised.hand, rank);
            let is_nearer = held > held_of(&self.tempting.hand, rank) && (2..4).contains(&held);
            let rule = score::set_bonuses(&self.odds.rules, rank).find_map(|line| line.rule())?;
            (is_nearer && held + self.odds.count.live(rank) >= 4).then_some(Cause::SetHope { rule, rank })
        })
    }

    /// The cards that a pair would take points off.
    fn waiting_in(&self, hand: &Hand) -> impl Iterator<Item = Card> {
        unpaired(hand).filter(|&card| self.odds.rules.value(card) > 0)
    }

    /// The card that `prospect` has waiting for a pair, and `other` does not.
    fn kept_only_by(&self, prospect: &Prospect, other: &Prospect) -> Option<Card> {
        let is_own = |card: &Card| held_of(&prospect.hand, card.rank) > held_of(&other.hand, card.rank);
        self.waiting_in(&prospect.hand).find(is_own)
    }

    fn awaited(&self) -> Option<Cause> {
        let situation = &self.search.situation;
        let (seat, card) = (situation.rivals.last()?.seat, self.kept_only_by(self.advised, self.tempting)?);
        let is_shown = unpaired(&self.search.view.players[seat].hand).any(|theirs| theirs.rank == card.rank);
        let is_coming = is_shown && situation.offers[self.odds.kind(card)] >= LIKELY;
        is_coming.then_some(Cause::Awaits { rank: card.rank, seat })
    }

    fn can_wait(&self) -> Option<Cause> {
        let ((position, _), (used, card)) = (self.tempting.place?, self.advised.place?);
        let (hand, rank) = (&self.advised.hand, self.search.hand[position].card()?.rank);
        let covers = self.search.hand[used].is_down();
        let improves = |card| self.glance.score(&hand.with(position, card)) < self.glance.score(hand);
        let draws = outcomes(&self.odds.next).filter(|&(card, _)| improves(card));
        let is_easy = draws.map(|(_, chance)| chance).sum::<f32>() > 0.5;
        let has_a_use = covers || self.glance.saving_at(used, card) > 0;
        (is_easy && has_a_use).then_some(Cause::CanWait { rank, covers })
    }

    fn earning_a_flip(&self) -> Option<Cause> {
        let (_, card) = self.tempting.place?;
        let flips = self.advised.choice.action == Action::Discard && self.search.view.flips_on_discard();
        flips.then_some(Cause::EarnsFlip { rank: card.rank })
    }

    /// Even if a rival goes out next, the player has another turn.
    fn holding_out(&self) -> Option<Cause> {
        let declines = self.advised.place.is_none() && self.advised.hidden == self.search.hand.hidden_count();
        let (_, card) = self.tempting.place.filter(|_| declines && !self.tempting.pairs())?;
        match self.kept_only_by(self.advised, self.tempting) {
            Some(Card { rank, .. }) if self.odds.count.live(rank) > 0 => Some(Cause::KeepForNow { rank }),
            _ => (self.odds.rules.value(card) > 0).then_some(Cause::HoldOut { rank: card.rank }),
        }
    }

    fn pair_odds(&self) -> Option<Cause> {
        let kept = self.kept_only_by(self.advised, self.tempting)?;
        let lost = self.kept_only_by(self.tempting, self.advised)?;
        let (rank, other) = (kept.rank, lost.rank);
        let [live, against] = [rank, other].map(|rank| self.odds.count.live(rank));
        let is_higher = self.odds.rules.value(kept) > self.odds.rules.value(lost);
        match live.cmp(&against) {
            Ordering::Greater => Some(Cause::PairOdds { rank, other }),
            Ordering::Equal if is_higher && live > 0 && self.advised.place.is_some() => {
                Some(Cause::OftenThrown { rank, other })
            }
            _ => None,
        }
    }

    fn pace(&self) -> Option<Cause> {
        match (self.advised.hidden.cmp(&self.tempting.hidden), self.advised.place, self.tempting.place) {
            (Ordering::Less, Some((_, card)), None) => Some(Cause::Progress { rank: card.rank }),
            (Ordering::Less, ..) => Some(Cause::Pace),
            (Ordering::Greater, Some(_), _) => Some(Cause::Patience),
            _ => None,
        }
    }

    /// A glance takes a face-down card for an average one, though it may pair the card beside it.
    fn hidden_pair(&self) -> Option<Cause> {
        let (position, _) = self.tempting.place?;
        let column = position.column().positions().map(|at| self.advised.hand[at].card());
        let ([Some(card), None] | [None, Some(card)]) = column else { return None };
        let to_come = if self.advised.draws() { self.glance.deck_saving(&self.advised.hand) } else { 0.0 };
        let decides = self.odds.score(&self.advised.hand) - to_come < self.odds.score(&self.tempting.hand);
        let can_pair = self.odds.hidden[self.odds.kind(card)] > 0.0 && self.odds.rules.value(card) > 0;
        (decides && can_pair).then_some(Cause::MayBePaired { rank: card.rank })
    }
}

fn held_of(hand: &Hand, rank: Rank) -> usize {
    hand.shown().filter(|(_, card)| card.rank == rank).count()
}

fn unpaired(hand: &Hand) -> impl Iterator<Item = Card> {
    hand.shown().filter(|(position, _)| hand.pair(position.column()).is_none()).map(|(_, card)| card)
}
