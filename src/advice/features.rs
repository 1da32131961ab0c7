//! Describes the end of a turn as numbers for the network.
//!
//! They speak of points and chances, never of ranks, so one network serves every set of card values.

use super::odds::{KINDS, Odds, PerKind, mean, outcomes};
use crate::golf::{Card, Column, FlipMode, Hand, HouseRule, Phase, View, score};

const PER_COLUMN: usize = 9;
const OF_HAND: usize = 3 * PER_COLUMN + 21;
const OF_TABLE: usize = 31;
pub const INPUTS: usize = OF_HAND + OF_TABLE;

/// Points are divided by this, to keep the network's numbers near 1.
pub const POINTS: f32 = 10.0;

/// One way to end a turn.
pub struct Features {
    pub inputs: [f32; INPUTS],
    /// The margin and score if no card moved again. The network learns the difference from these.
    pub margin: f32,
    pub score: f32,
}

/// What is the same for every way to end the turn.
pub struct Situation<'a> {
    pub view: &'a View,
    pub odds: Odds,
    table: [f32; OF_TABLE],
    rivals_mean: f32,
    rivals_best: f32,
    /// What each kind, left on the pile, is worth to the next player beyond a draw from the deck.
    gifts: PerKind,
    /// What the player before is likely to leave on the pile.
    offers: PerKind,
    next_could_finish: bool,
}

struct Rival {
    hidden: usize,
    expected: f32,
    savings: PerKind,
    gain: f32,
    promise: f32,
}

fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

fn larger(a: PerKind, b: PerKind) -> PerKind {
    std::array::from_fn(|kind| a[kind].max(b[kind]))
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, seat: usize) -> Self {
        let mut situation = Self {
            view,
            odds: Odds::new(view),
            table: [0.0; OF_TABLE],
            rivals_mean: 0.0,
            rivals_best: 0.0,
            gifts: [0.0; KINDS],
            offers: [0.0; KINDS],
            next_could_finish: false,
        };
        let rivals: Vec<Rival> = view.seats_from(seat).skip(1).map(|seat| situation.rival(seat)).collect();
        if let Some(next) = rivals.first() {
            situation.gifts = next.savings.map(|saving| (saving - next.gain).max(0.0));
            let before = view.seats_from(seat).last().unwrap_or(seat);
            situation.offers = situation.odds.likely_discards(&view.players[before].hand);
            situation.next_could_finish = next.hidden == 1;
            situation.rivals_mean =
                rivals.iter().map(|rival| rival.expected).sum::<f32>() / rivals.len() as f32;
            situation.rivals_best =
                rivals.iter().map(|rival| rival.expected - rival.gain).fold(f32::MAX, f32::min);
            situation.table = situation.describe_table(&rivals);
        }
        situation
    }

    /// What a hand is expected to score if it is left as it is.
    pub fn expected(&self, hand: &Hand) -> f32 {
        let rules = &self.view.rules;
        let columns: f32 = Column::ALL.iter().map(|&c| self.odds.expected(self.odds.stack(hand, c))).sum();
        let sets = score::set_rank(hand).map_or(0, |rank| score::set_bonuses(rules, rank).count());
        let points = columns + (sets as i32 * score::SET_BONUS) as f32;
        let blackjack = score::BLACKJACK as f32;
        if rules.has(HouseRule::Blackjack) && hand.hidden_count() == 0 && points == blackjack {
            0.0
        } else {
            points
        }
    }

    /// What this card, left on the pile, is worth to the next player beyond a draw from the deck.
    pub fn gift(&self, card: Card) -> f32 {
        self.gifts[self.odds.kind(card)]
    }

    fn rival(&self, seat: usize) -> Rival {
        let hand = &self.view.players[seat].hand;
        let hidden = hand.hidden_count();
        let columns = Column::ALL.map(|column| self.odds.savings(self.odds.stack(hand, column)).1);
        // A hand with every card up has no turn left.
        let savings = if hidden == 0 { [0.0; KINDS] } else { columns.into_iter().fold([0.0; KINDS], larger) };
        let promises = Column::ALL.map(|column| self.odds.promise(self.odds.stack(hand, column)));
        Rival {
            hidden,
            expected: self.expected(hand),
            savings,
            gain: mean(&self.odds.drawn, &savings),
            promise: flag(hidden > 0) * promises.iter().sum::<f32>(),
        }
    }

    fn describe_table(&self, rivals: &[Rival]) -> [f32; OF_TABLE] {
        let (rules, count) = (&self.view.rules, rivals.len() as f32);
        let with_hidden = |hidden| rivals.iter().filter(move |rival| rival.hidden == hidden);
        let average = |of: fn(&Rival) -> f32| rivals.iter().map(of).sum::<f32>() / count;
        // A rival with one card down and a low score is about to go out.
        let eagerness = |rival: &Rival| ((22.0 - rival.expected) / 16.0).clamp(0.0, 1.0);
        let fewest = rivals.iter().map(|rival| rival.hidden).min().unwrap_or(0);
        [
            1.0 / count,
            count.min(5.0) / 5.0,
            flag(fewest == 1),
            flag(fewest == 2),
            flag(fewest == 3),
            with_hidden(1).count().min(5) as f32 / 2.0,
            with_hidden(2).count().min(5) as f32 / 2.0,
            with_hidden(3).count().min(5) as f32 / 2.0,
            with_hidden(1).map(eagerness).fold(0.0, f32::max),
            with_hidden(1).map(eagerness).sum::<f32>() / 2.0,
            with_hidden(2).map(eagerness).fold(0.0, f32::max),
            average(|rival| rival.hidden as f32) / 3.0,
            average(|rival| flag(rival.hidden == 0)),
            average(|rival| rival.gain) / 3.0,
            average(|rival| rival.promise) / POINTS,
            flag(rivals[0].hidden == 1),
            flag(rivals[0].hidden == 2),
            rivals.iter().filter(|rival| rival.expected - rival.gain < self.rivals_best + 4.0).count() as f32
                / 3.0,
            self.rivals_mean / POINTS - 1.5,
            self.rivals_best / POINTS - 1.0,
            mean(&self.odds.hidden, &self.odds.values) / 2.0 - 2.7,
            mean(&self.odds.drawn, &self.odds.values) / 2.0 - 2.7,
            flag(rules.flip_mode == FlipMode::Always),
            flag(rules.flip_mode == FlipMode::Endgame),
            flag(rules.has(HouseRule::FlipAsAction)),
            flag(rules.has(HouseRule::KnockEarly)),
            flag(rules.has(HouseRule::KnockPenalty)),
            flag(rules.has(HouseRule::KnockBonus)),
            flag(rules.has(HouseRule::Underdog)),
            flag(rules.has(HouseRule::Blackjack)),
            flag(self.view.phase == Phase::FinalTurn),
        ]
    }

    /// `top` is what the turn leaves on the pile: `None` for a card that is still face down.
    /// `knocks` ends the hand with cards that have yet to be seen.
    pub fn describe(&self, hand: &Hand, top: Option<Card>, knocks: bool) -> Features {
        let (odds, rules) = (&self.odds, &self.view.rules);
        let hidden = hand.hidden_count();
        let last_turn = self.view.phase == Phase::FinalTurn;
        let finishes = !last_turn && (knocks || hidden == 0);
        let plays_on = flag(!last_turn && !finishes);

        let (mut over_shown, mut over_any) = ([0.0; KINDS], [0.0; KINDS]);
        let mut columns = Column::ALL.map(|column| {
            let (shown, any) = odds.savings(odds.stack(hand, column));
            (over_shown, over_any) = (larger(over_shown, shown), larger(over_any, any));
            // Once the hand is finished, only its score matters.
            self.describe_column(hand, column, mean(&odds.drawn, &any)).map(|input| input * plays_on)
        });
        // Columns are interchangeable, so they go in by hidden cards, then by score.
        let order = |column: &[f32; PER_COLUMN]| column[0] * 100.0 + column[1] * 200.0 + column[2];
        columns.sort_by(|a, b| order(a).total_cmp(&order(b)));

        let expected = self.expected(hand);
        let lead = (self.rivals_best - expected) / POINTS;
        let gift = top.map_or(mean(&odds.hidden, &self.gifts), |card| self.gift(card)) / 5.0;
        let (set_started, set_near) = self.set_prospects(hand);
        // A turn is the better of the deck and what the player before has left.
        let with_pile = |savings: PerKind| {
            let from_deck = mean(&odds.drawn, &savings);
            mean(&self.offers, &savings.map(|saving| (saving - from_deck).max(0.0)))
        };
        let of_hand = [
            plays_on * with_pile(over_any) / 2.0,
            plays_on * with_pile(over_shown) / 2.0,
            top.map_or(0.0, |card| flag(odds.values[odds.kind(card)] <= 5.0)) * flag(self.next_could_finish),
            plays_on * flag(hidden == 1),
            plays_on * flag(hidden == 2),
            plays_on * flag(hidden == 3),
            plays_on * mean(&odds.drawn, &over_any) / 3.0,
            plays_on * mean(&odds.drawn, &over_shown) / 3.0,
            plays_on * set_started,
            plays_on * set_near,
            (1.0 - plays_on) * hidden as f32 / 2.0,
            (1.0 - plays_on) * (set_near + self.blackjack_chance(hand)) * flag(hidden > 0),
            flag(finishes),
            flag(finishes && rules.has(HouseRule::KnockPenalty)) * (0.5 - lead).clamp(0.0, 1.0),
            expected / POINTS - 1.5,
            lead,
            (lead * 2.0).clamp(-1.0, 1.0),
            gift,
            gift * self.table[0],
            gift * flag(self.next_could_finish),
            plays_on * self.blackjack_chance(hand),
        ];

        let mut inputs = [0.0; INPUTS];
        let parts = columns.iter().flatten().chain(&of_hand).chain(&self.table);
        inputs.iter_mut().zip(parts).for_each(|(input, part)| *input = *part);
        let score = expected + flag(finishes && rules.has(HouseRule::KnockBonus)) * score::KNOCK_BONUS as f32;
        Features { inputs, margin: self.rivals_mean - score, score }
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
            let bonuses = score::set_bonuses(&self.view.rules, card.rank).count() as f32;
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

    /// Scaled up, the chance that a hand's one hidden card makes it exactly 21.
    fn blackjack_chance(&self, hand: &Hand) -> f32 {
        let rules = &self.view.rules;
        let last =
            hand.hidden().next().filter(|_| rules.has(HouseRule::Blackjack) && hand.hidden_count() == 1);
        let Some(last) = last else { return 0.0 };
        let makes_21 =
            |&(card, _): &(Card, f32)| score::showing(rules, &hand.with(last, card)) == score::BLACKJACK;
        POINTS * outcomes(&self.odds.hidden).filter(makes_21).map(|(_, chance)| chance).sum::<f32>()
    }
}
