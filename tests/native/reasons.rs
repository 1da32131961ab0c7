//! Every claim in a reason is checked against the referee's real cards and the scoring rules, with none of
//! the advice's own tables.

use std::collections::BTreeSet;

use golf_director::advice::{Cause, Effect, Recommendation, advise};
use golf_director::golf::score::{self, showing};
use golf_director::golf::{
    Action, Card, Column, FlipMode, Hand, HouseRule, Phase, Position, Rank, Slot, Source, View,
};
use golf_director::phrase::advice::Advice;
use golf_director::table::Game;

use crate::support::*;

struct Truth<'a> {
    view: &'a View,
    seat: usize,
    hand: Hand,
    /// The card in hand, or else on the pile.
    card: Option<Card>,
    /// What a face-down card could be, and what the deck could give.
    unseen: Vec<Card>,
    deck: Vec<Card>,
}

#[track_caller]
fn assert_near(said: f32, truth: f32) {
    assert!((said - truth).abs() < 0.01, "said {said}, where it is {truth}");
}

fn mean(cards: &[Card], of: impl Fn(Card) -> f32) -> f32 {
    // `cards` are sorted, and cards of a rank score alike but for the one-eyed jacks.
    let alike = cards.chunk_by(|a, b| (a.rank, a.is_one_eyed_jack()) == (b.rank, b.is_one_eyed_jack()));
    alike.map(|cards| of(cards[0]) * cards.len() as f32).sum::<f32>() / cards.len() as f32
}

impl<'a> Truth<'a> {
    fn new(game: &Game, view: &'a View, seat: usize) -> Self {
        let shown = view.players.iter().flat_map(|player| player.hand.shown()).map(|(_, card)| card);
        let seen = shown.chain(view.pile.iter().copied()).chain(view.memory.recycled.iter().copied());
        let seen: Vec<Card> = seen.chain(view.held.map(|held| held.card)).collect();
        let mut unseen: Vec<Card> = game.cards().into_iter().filter(|card| !seen.contains(card)).collect();
        unseen.sort();
        let deck =
            if view.memory.recycled.is_empty() { unseen.clone() } else { view.memory.recycled.clone() };
        let card = view.held.map(|held| held.card).or(view.pile_top());
        Self { view, seat, hand: view.players[seat].hand, card, unseen, deck }
    }

    /// Each column with its face-down cards filled in every way, and the bonuses that are sure.
    fn expected(&self, hand: &Hand) -> f32 {
        let rules = &self.view.rules;
        let column = |column: Column| {
            let [top, bottom] = column.positions();
            let faces = |at: Position| hand[at].card().map_or(self.unseen.clone(), |card| vec![card]);
            let (empty, bottoms) = (Hand([Slot::Down { deck_id: 0 }; 6]), faces(bottom));
            mean(&faces(top), |a| {
                mean(&bottoms, |b| showing(rules, &empty.with(top, a).with(bottom, b)) as f32)
            })
        };
        if hand.hidden_count() == 0 && showing(rules, hand) == 21 && rules.has(HouseRule::Blackjack) {
            return 0.0;
        }
        let bonuses = score::set_rank(hand).map_or(0, |rank| score::set_bonuses(rules, rank).count());
        Column::ALL.map(column).iter().sum::<f32>() - 20.0 * bonuses as f32
    }

    fn best_saving(&self, hand: &Hand, card: Card) -> f32 {
        let scores = Position::ALL.map(|at| self.expected(&hand.with(at, card)));
        self.expected(hand) - scores.into_iter().fold(f32::MAX, f32::min)
    }

    fn deck_gain(&self, hand: &Hand) -> f32 {
        mean(&self.deck, |card| self.best_saving(hand, card).max(0.0))
    }

    /// The hands that a move may lead to: a take can go anywhere.
    fn hands_after(&self, action: &Action) -> Vec<(Option<Position>, Hand)> {
        let swap = |at| (Some(at), self.hand.with(at, self.card.unwrap()));
        match *action {
            Action::Swap { position } => vec![swap(position)],
            Action::Draw { source: Source::Discard } => Position::ALL.map(swap).into(),
            _ => vec![(None, self.hand)],
        }
    }

    fn hidden_after(&self, action: &Action, hand: &Hand) -> usize {
        hand.hidden_count().saturating_sub(match action {
            Action::KnockEarly => 6,
            Action::FlipCard { .. } | Action::FlipAsAction { .. } => 1,
            Action::Discard if self.view.rules.flip_mode == FlipMode::Always => 1,
            _ => 0,
        })
    }

    fn live(&self, rank: Rank) -> usize {
        self.unseen.iter().chain(&self.view.memory.recycled).filter(|card| card.rank == rank).count()
    }

    fn is_true_effect(&self, effect: Effect, action: &Action, at: Option<Position>, after: &Hand) -> bool {
        let (rules, rank_on_offer) = (&self.view.rules, self.card.map(|card| card.rank));
        let saved = showing(rules, &self.hand) - showing(rules, after);
        let near = |said: f32, truth: f32| (said - truth).abs() < 0.01;
        let offer = |rank, saves| {
            Some(rank) == rank_on_offer && near(saves, self.best_saving(&self.hand, self.card.unwrap()))
        };
        match (effect, action, at) {
            (Effect::OpensOneColumn, Action::FlipInitial { positions }, _) => {
                positions[0].column() == positions[1].column()
            }
            (Effect::OpensTwoColumns, Action::FlipInitial { positions }, _) => {
                positions[0].column() != positions[1].column()
            }
            (Effect::OpensAnyCard, Action::FlipInitial { positions }, _) => positions.len() == 1,
            (Effect::Blackjack, _, Some(_)) => showing(rules, after) == 21 && self.expected(after) == 0.0,
            (Effect::Set { rule, saves }, _, Some(_)) => {
                rules.has(rule) && score::set_rank(after).is_some() && saves == saved
            }
            (Effect::Pairs { rank, saves }, _, Some(at)) => after.pair(at.column()).is_some_and(|pair| {
                let paired = showing(
                    rules,
                    &Hand([Slot::Down { deck_id: 0 }; 6]).with(at, pair[0]).with(at.partner(), pair[1]),
                );
                pair[0].rank == rank && saves == rules.value(pair[0]) + rules.value(pair[1]) - paired
            }),
            (Effect::Replaces { old, saves }, _, Some(at)) => {
                self.hand[at].card().is_some_and(|card| card.rank == old) && saves == saved
            }
            (Effect::Covers { rank, adds, unknown }, _, Some(at)) => {
                let adding =
                    |card| (showing(rules, &self.hand.with(at, card)) - showing(rules, &self.hand)) as f32;
                self.hand[at].is_down()
                    && Some(rank) == rank_on_offer
                    && adds == -saved
                    && near(unknown, mean(&self.unseen, adding))
            }
            (Effect::Discards { rank, saves }, Action::Discard, _) => offer(rank, saves),
            (Effect::Draws { gain, pile }, Action::Draw { source: Source::Deck } | Action::CancelDraw, _) => {
                near(gain, self.deck_gain(&self.hand))
                    && pile.map_or(self.card.is_none(), |(rank, saves)| offer(rank, saves))
            }
            (
                Effect::Flips { beside },
                Action::FlipCard { position } | Action::FlipAsAction { position },
                _,
            ) => self.hand[position.partner()].card().map(|card| card.rank) == beside,
            (Effect::Knocks { hidden }, Action::KnockEarly, _)
            | (Effect::SkipsFlip { hidden }, Action::SkipFlip, _) => hidden == self.hand.hidden_count(),
            (Effect::LastTurn, ..) => self.view.phase == Phase::FinalTurn,
            _ => false,
        }
    }

    fn is_true_cause(&self, cause: Cause, recommendation: &Recommendation, after: &Hand) -> bool {
        let (view, best) = (self.view, &recommendation.choices[0]);
        let near = |said: f32, truth: f32| (said - truth).abs() < 0.01;
        let hidden_after = self.hidden_after(&recommendation.action, after);
        let plays_on = view.phase == Phase::Playing && hidden_after > 0;
        let rivals = || view.seats_from(self.seat).skip(1);
        let leads = |seat: usize, theirs: f32| {
            let lowest =
                rivals().map(|seat| self.expected(&view.players[seat].hand)).fold(f32::MAX, f32::min);
            seat != self.seat && near(theirs, lowest) && near(theirs, self.expected(&view.players[seat].hand))
        };
        let others = || {
            recommendation.choices[1..].iter().flat_map(|other| {
                self.hands_after(&other.action).into_iter().map(move |(at, hand)| (other, at, hand))
            })
        };
        let holds = |hand: &Hand, rank| hand.shown().filter(|(_, card)| card.rank == rank).count();
        match cause {
            Cause::Standings { lead, chance, against } => {
                let best_total = rivals().map(|seat| view.players[seat].total).min().unwrap();
                let is_other = |other: &golf_director::advice::Choice| {
                    other.margin > best.margin && other.game == Some(against)
                };
                lead == best_total - view.players[self.seat].total
                    && best.game == Some(chance)
                    && chance > against
                    && recommendation.choices.iter().any(is_other)
            }
            Cause::LongHole { turns } => {
                turns >= 12 && turns == usize::from(view.memory.draws) / view.players.len()
            }
            Cause::BlackjackChance { chance } => {
                let makes_21 =
                    |card| after.hidden().all(|at| showing(&view.rules, &after.with(at, card)) == 21);
                view.rules.has(HouseRule::Blackjack)
                    && after.hidden_count() == 1
                    && near(chance, mean(&self.unseen, |card| makes_21(card).into()))
            }
            Cause::SetHope { rule, rank, held } => {
                plays_on && view.rules.has(rule) && held == holds(after, rank) && held + self.live(rank) >= 4
            }
            Cause::Denies { rank, seat, saves } => {
                let next = &view.players[seat].hand;
                let mut could_leave = self.hand.shown().map(|(_, card)| card).chain(self.card);
                Some(seat) == rivals().next()
                    && next.hidden_count() > 0
                    && could_leave.any(|card| card.rank == rank && near(saves, self.best_saving(next, card)))
            }
            Cause::GoesOut { score, seat, theirs } => {
                view.phase == Phase::Playing
                    && hidden_after == 0
                    && near(score, self.expected(after))
                    && leads(seat, theirs)
            }
            Cause::StaysIn { score, seat, theirs, penalty } => {
                let could_go_out = others().any(|(other, _, hand)| {
                    self.hidden_after(&other.action, &hand) == 0 && near(score, self.expected(&hand))
                });
                plays_on
                    && could_go_out
                    && leads(seat, theirs)
                    && penalty == view.rules.has(HouseRule::KnockPenalty)
            }
            Cause::PairOdds { rank, live, against } => {
                plays_on
                    && holds(after, rank) > 0
                    && live == self.live(rank)
                    && live > 0
                    && against.is_none_or(|(other, fewer)| fewer == self.live(other) && fewer < live)
            }
            Cause::Awaits { rank, seat } => {
                let waiting = |hand: &Hand| {
                    let is_lone = |at: Position| hand.pair(at.column()).is_none();
                    hand.shown().any(|(at, card)| card.rank == rank && is_lone(at))
                };
                let theirs = &view.players[seat].hand;
                let is_replaced = |card| {
                    let mut places = theirs.shown().filter(|(_, shown)| shown.rank == rank);
                    places.any(|(at, _)| self.expected(&theirs.with(at, card)) < self.expected(theirs))
                };
                plays_on
                    && Some(seat) == rivals().last()
                    && waiting(after)
                    && waiting(theirs)
                    && mean(&self.unseen, |card| is_replaced(card).into()) > 0.2
            }
            Cause::Pace { hidden } => {
                plays_on
                    && hidden == hidden_after
                    && others().any(|(other, _, hand)| self.hidden_after(&other.action, &hand) > hidden)
            }
            Cause::Prospects { gain, against } => {
                plays_on
                    && gain > against
                    && near(gain, self.deck_gain(after))
                    && others().any(|(.., hand)| near(against, self.deck_gain(&hand)))
            }
            Cause::Judgement { gap } => {
                recommendation.choices[1..].iter().any(|other| near(gap, best.worth - other.worth))
            }
        }
    }

    fn check(&self, recommendation: &Recommendation) {
        let reason = &recommendation.reason;
        let is_true = self.hands_after(&recommendation.action).iter().any(|(at, after)| {
            self.is_true_effect(reason.effect, &recommendation.action, *at, after)
                && reason.cause.is_none_or(|cause| self.is_true_cause(cause, recommendation, after))
        });
        assert!(
            is_true,
            "{reason:?} is false of {:?} for seat {} in {:?}",
            recommendation.action, self.seat, self.view
        );

        let saving = |hand: &Hand| self.expected(&self.hand) - self.expected(hand);
        if let Some(passed_up) = &reason.passed_up {
            assert!(reason.cause.is_some() && self.view.actions(self.seat).contains(&passed_up.action));
            match passed_up.action {
                Action::Draw { source: Source::Deck } | Action::CancelDraw => {
                    assert_near(passed_up.saves, self.deck_gain(&self.hand))
                }
                ref action => assert!(
                    self.hands_after(action)
                        .iter()
                        .any(|(_, hand)| (saving(hand) - passed_up.saves).abs() < 0.01)
                ),
            }
        }
        // No saving is passed up without a word of why.
        if let (Action::Swap { .. } | Action::Discard, Some(card)) = (&recommendation.action, self.card) {
            let forgone =
                self.best_saving(&self.hand, card) - saving(&self.hands_after(&recommendation.action)[0].1);
            assert!(forgone < 0.51 || reason.cause.is_some(), "{reason:?} passes up {forgone}");
        }
    }
}

/// The same table, on the last hole of a close game.
fn on_the_last_hole(view: &View, seed: u32) -> View {
    let mut parts = view.to_parts();
    (parts.hole, parts.holes) = (9, 9);
    (0..).zip(&mut parts.players).for_each(|(seat, player)| player.total = (seed as i32 + 7 * seat) % 19);
    View::new(parts).unwrap()
}

fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").split(' ').next().unwrap().into()
}

#[test]
fn every_claim_in_a_reason_is_true_and_the_first_move_has_the_best_figure() {
    let mut met = BTreeSet::new();
    for seed in 0..50 {
        let (mut game, mut chance) = random_game(seed);
        while let Some((seat, random)) = random_move(&game.view(), &mut chance) {
            let view = if seed % 4 == 0 { on_the_last_hole(&game.view(), seed) } else { game.view() };
            let recommendation = advise(&view, seat).unwrap();
            let (action, reason) = (recommendation.action.clone(), &recommendation.reason);
            // The plain positions are many and alike. An empty deck has a test of its own.
            if view.deck.remaining > 0
                && (met.insert(variant(reason.effect)) || reason.cause.is_some() || chance.unit() < 0.1)
            {
                Truth::new(&game, &view, seat).check(&recommendation);
                met.extend(reason.cause.map(variant));
            }
            let advice = Advice::new(&view, recommendation);
            assert!(advice.alternatives.is_sorted_by(|a, b| a.worth >= b.worth));
            if advice.alternatives[0].game_chance.is_none()
                && usize::from(view.memory.draws) <= 12 * view.players.len()
            {
                assert!(advice.alternatives.iter().all(|option| option.worth == option.expected_margin));
            }
            game.play(seat, if chance.unit() < 0.15 { &random } else { &action }).unwrap();
        }
    }
    for kind in [
        "Pairs",
        "Covers",
        "Draws",
        "Denies",
        "GoesOut",
        "StaysIn",
        "PairOdds",
        "Awaits",
        "Pace",
        "SetHope",
        "Standings",
    ] {
        assert!(met.contains(kind), "{kind} never came up, only {met:?}");
    }
}
