//! Finds what is wrong with one move beside a better one.
//!
//! The gap between them is shared out among causes, and the largest share is named. A cause that can be taken
//! off the table is weighed by doing so, and valuing both moves again.

mod later;
mod points;

use super::count::outcomes;
use super::glance::Glance;
use super::network::Network;
use super::odds::Odds;
use super::prospect::Prospect;
use super::{CLOSE_CALL, Deed, Fault, Search, Taste};
use crate::golf::{Action, Card, Hand, HouseRule, Rules, View, ViewParts};

/// In points: the gap under which either move is fine, and the least share of one that is worth a mention.
const CLOSE: f32 = 1.0;
const NOTABLE: f32 = 0.25;
/// The most that a card can count and be fit to go out with.
const FEW_POINTS: i32 = 3;

/// A cause, and how many points of the gap it explains.
type Share = (Fault, f32);

pub struct Objection<'a> {
    glance: &'a Glance<'a>,
    search: &'a Search<'a>,
    odds: &'a Odds,
    better: &'a Prospect<'a>,
    other: &'a Prospect<'a>,
    /// In margin, before any second look.
    gap: f32,
}

impl<'a> Objection<'a> {
    pub fn new(glance: &'a Glance<'a>, better: &'a Prospect<'a>, other: &'a Prospect<'a>) -> Self {
        let search = glance.search;
        let gap = better.margin(search) - other.margin(search);
        Self { glance, search, odds: &search.situation.odds, better, other, gap }
    }

    pub fn state(&self) -> (Deed, Fault) {
        use Fault::{OutBehind, OutEarly, OutIntoPenalty, OutWith};
        let (fault, better, other) =
            (self.beyond_the_hole().unwrap_or_else(|| self.weightiest()), self.better, self.other);
        // Going out is never passed over in silence.
        let says_so = matches!(fault, OutBehind(_) | OutIntoPenalty | OutWith(_) | OutEarly);
        let deed = match (other.place, other.deed(self.glance)) {
            (Some((_, card)), _) if other.goes_out && !better.goes_out && !says_so => Deed::GoOutWith(card),
            (Some((_, card)), Deed::Swap(_)) if other.pairs() && !better.pairs() => Deed::Pair(card.rank),
            (_, Deed::Take(card, _)) if fault == Fault::SavesLessThanDeck => Deed::TakeAny(card),
            (_, deed) => deed,
        };
        (deed, fault)
    }

    /// Without the standings, or the haste of a very long hole, the moves would be close.
    fn beyond_the_hole(&self) -> Option<Fault> {
        let (better, other) = (self.better.choice, self.other.choice);
        let (gap, for_the_hole) = (better.worth - other.worth, better.margin - other.margin);
        if gap < NOTABLE || for_the_hole > CLOSE_CALL.min(gap / 2.0) {
            return None;
        }
        if self.search.taste.haste > 0.0 && self.better.hidden < self.other.hidden {
            return Some(Fault::LongHole);
        }
        (self.search.minds_standings() && better.game? > other.game?).then_some(Fault::Standings)
    }

    fn weightiest(&self) -> Fault {
        let gap = self.better.choice.margin - self.other.choice.margin;
        let (points, gift, pace) = (self.points_gap(), self.gift_gap(), self.pace());
        let removable = weightiest(self.removable().into_iter().flatten()).filter(|it| it.1 >= gap / 2.0);
        // Where the better move gives up points now, later turns must win them back before they count.
        let rest = self.gap - gift - pace.map_or(0.0, |it| it.1) - points.max(0.0);
        let lasting = if self.better.goes_out == self.other.goes_out { self.later() } else { self.ending() };
        let lasting = removable.or(lasting.zip(Some(rest)));
        let shares = [self.points().zip(Some(points)), self.gift().zip(Some(gift)), pace, lasting];
        match weightiest(shares.into_iter().flatten()) {
            Some((fault, share)) if share >= NOTABLE.max(gap / if gap < CLOSE { 2.0 } else { 4.0 }) => fault,
            _ if gap < CLOSE => Fault::Close,
            _ => Fault::Diffuse,
        }
    }

    /// How much of the gap goes when the table is changed so.
    fn lost_with(&self, change: impl FnOnce(&mut ViewParts)) -> f32 {
        let gap_on = |view: &View| {
            let search = Search::new(view, self.search.seat, Network::trained(), Taste::default());
            (search.outlook(&self.better.choice.action) - search.outlook(&self.other.choice.action)).margin
        };
        let mut parts = self.search.view.to_parts();
        change(&mut parts);
        View::new(parts).map_or(0.0, |changed| gap_on(self.search.view) - gap_on(&changed))
    }

    fn lost_without(&self, dropped: &[HouseRule]) -> f32 {
        let old = &self.search.view.rules;
        let mut rules = Rules::new(old.house_rules().filter(|rule| !dropped.contains(rule)));
        (rules.flip_mode, rules.values) = (old.flip_mode, old.values);
        self.lost_with(|view| view.rules = rules)
    }

    fn removable(&self) -> [Option<Share>; 6] {
        let has = |rule| self.odds.rules.has(rule);
        let penalty = (has(HouseRule::KnockPenalty) && self.other.goes_out && !self.better.goes_out)
            .then(|| (Fault::OutIntoPenalty, self.lost_without(&[HouseRule::KnockPenalty])));
        [penalty, self.knock_bonus(), self.blackjack(), self.set_hope(), self.awaited(), self.pair_odds()]
    }

    /// What the other move would gain by leaving on the pile what the better one does.
    fn gift_gap(&self) -> f32 {
        let knocks = self.other.choice.action == Action::KnockEarly;
        let with_top = |top| self.search.leaf(&self.other.hand, top, knocks).margin;
        let with_pile_of = |prospect: &Prospect| {
            if !prospect.draws() {
                return with_top(prospect.top);
            }
            let discards = self.odds.likely_discards(&self.odds.throws(&prospect.hand));
            outcomes(&discards).map(|(card, chance)| chance * with_top(Some(card))).sum()
        };
        with_pile_of(self.better) - with_pile_of(self.other)
    }

    fn gift(&self) -> Option<Fault> {
        let next = self.search.situation.next_rival()?;
        let (seat, use_of) = (next.seat, |card| self.glance.best_saving(&next.hand, card));
        let Some(card) = self.other.top else {
            let is_safe = use_of(self.better.top?) <= self.glance.deck_saving(&next.hand);
            return is_safe.then_some(Fault::BlindGift(seat));
        };
        let pairs = self.waiting_in(&next.hand).any(|theirs| theirs.rank == card.rank);
        (use_of(card) > self.better.top.map_or(0.0, use_of).max(0.0))
            .then_some(Fault::Gift(seat, card, pairs))
    }

    fn ending(&self) -> Option<Fault> {
        let (situation, hand) = (&self.search.situation, &self.other.hand);
        if self.better.goes_out {
            return self.stays_in().then_some(Fault::StaysIn);
        }
        let leader = situation.rivals.iter().min_by(|a, b| a.expected.total_cmp(&b.expected))?;
        let value = |card: &Card| self.odds.rules.value(*card);
        match self.waiting_in(hand).max_by_key(value).filter(|card| value(card) > FEW_POINTS) {
            _ if leader.expected + CLOSE < self.odds.score(hand) => Some(Fault::OutBehind(leader.seat)),
            Some(card) => Some(Fault::OutWith(card)),
            None => (self.glance.deck_saving(&self.better.hand) > 0.0).then_some(Fault::OutEarly),
        }
    }

    /// The better move goes out, and the other leaves no way to do so in this turn.
    fn stays_in(&self) -> bool {
        let flips = self.other.choice.action == Action::Discard && self.search.view.flips_on_discard();
        let may_go_out = self.other.hidden == 1 && (flips || self.other.draws());
        self.better.goes_out && !self.other.goes_out && !may_go_out
    }

    /// The cards that a pair would take points off.
    fn waiting_in(&self, hand: &Hand) -> impl Iterator<Item = Card> {
        let unpaired = hand.shown().filter(|(position, _)| hand.pair(position.column()).is_none());
        unpaired.map(|(_, card)| card).filter(|&card| self.odds.rules.value(card) > 0)
    }
}

fn weightiest(shares: impl Iterator<Item = Share>) -> Option<Share> {
    shares.max_by(|a, b| a.1.total_cmp(&b.1))
}
