//! Finds a move's reason: what it does and, if another move would save more at once, what outweighs that.

use super::count::outcomes;
use super::odds::Odds;
use super::taste::LONG_HOLE;
use super::{Cause, Choice, Effect, PassedUp, Reason, Search};
use crate::golf::{Action, Card, FlipMode, Hand, HouseRule, Phase, Position, Rank, Source, Turns, score};

/// A smaller difference in points needs no excuse.
const NOTICEABLE: f32 = 0.5;
/// A discard with this chance is worth waiting for. Any one rank comes off the deck a quarter as often.
const LIKELY: f32 = 0.3;

/// A move, as far as it can be foreseen.
struct Prospect<'a> {
    choice: &'a Choice,
    place: Option<(Position, Card)>,
    hand: Hand,
    /// What it leaves on the pile, if that is known.
    top: Option<Card>,
    saves: f32,
    hidden: usize,
}

struct Explainer<'a> {
    search: &'a Search<'a>,
    odds: &'a Odds,
    /// The card in hand, or else the one that could be taken.
    card: Option<Card>,
    is_last_turn: bool,
}

/// `choices` are best first, and there is at least one.
pub fn explain(search: &Search, choices: &[Choice]) -> Reason {
    let view = search.view;
    let card = view.held.map(|held| held.card).or(view.pile_top());
    let explainer = Explainer {
        search,
        odds: &search.situation.odds,
        card,
        is_last_turn: view.phase == Phase::FinalTurn,
    };
    let prospects: Vec<Prospect> = choices.iter().map(|choice| explainer.prospect(choice)).collect();
    let best = &prospects[0];
    let effect = explainer.effect(best);
    if let Some(cause) = explainer.beyond_the_hole(choices) {
        return Reason { effect, passed_up: None, cause: Some(cause) };
    }
    let greediest = prospects.iter().reduce(|most, next| if next.saves > most.saves { next } else { most });
    if let Some(other) = greediest.filter(|other| other.saves > best.saves + NOTICEABLE) {
        let passed_up = Some(PassedUp { action: other.choice.action.clone(), saves: other.saves });
        let passed_up = passed_up.filter(|_| other.saves > NOTICEABLE);
        return Reason { effect, passed_up, cause: Some(explainer.cause(best, other)) };
    }
    // A move that saves next to nothing is measured against the best one that differs from it.
    let is_idle = best.saves < NOTICEABLE && best.place.is_some();
    let differs = |other: &&Prospect| other.choice.worth < best.choice.worth;
    let cause = match prospects.iter().find(differs) {
        _ if explainer.goes_out(best) => explainer.going_out(best),
        Some(other) if is_idle || explainer.goes_out(other) && other.saves > best.saves => {
            Some(explainer.cause(best, other))
        }
        _ => None,
    };
    Reason { effect, passed_up: None, cause }
}

impl Explainer<'_> {
    fn prospect<'c>(&self, choice: &'c Choice) -> Prospect<'c> {
        let Search { hand, view, .. } = *self.search;
        let place = match choice.action {
            Action::Swap { position } => self.card.map(|card| (position, card)),
            Action::Draw { source: Source::Discard } => {
                self.card.map(|card| (self.search.best_swap(card).0, card))
            }
            _ => None,
        };
        let after = place.map_or(hand, |(position, card)| hand.with(position, card));
        let (top, saves) = match (&choice.action, place) {
            (_, Some((position, _))) => {
                (hand[position].card(), self.odds.score(&hand) - self.odds.score(&after))
            }
            (Action::Draw { .. } | Action::CancelDraw, _) => (None, self.deck_gain(&hand)),
            _ => (self.card, 0.0),
        };
        let must_flip = choice.action == Action::Discard && view.rules.flip_mode == FlipMode::Always;
        Prospect {
            choice,
            place,
            hand: after,
            top,
            saves,
            hidden: choice.action.face_down_after(&after).saturating_sub(usize::from(must_flip)),
        }
    }

    fn best_saving(&self, hand: &Hand, card: Card) -> f32 {
        let scores = Position::ALL.map(|position| self.odds.score(&hand.with(position, card)));
        self.odds.score(hand) - scores.into_iter().fold(f32::MAX, f32::min)
    }

    fn deck_gain(&self, hand: &Hand) -> f32 {
        outcomes(&self.odds.next).map(|(card, chance)| chance * self.best_saving(hand, card).max(0.0)).sum()
    }

    fn effect(&self, best: &Prospect) -> Effect {
        let hand = &self.search.hand;
        let on_offer = self.card.map(|card| (card.rank, self.best_saving(hand, card)));
        match (&best.choice.action, best.place, on_offer) {
            (_, Some((position, card)), _) => self.placing(position, card),
            (Action::FlipInitial { positions }, ..) => match positions[..] {
                [a, b] if a.partner() == b => Effect::OpensOneColumn,
                [_, _] => Effect::OpensTwoColumns,
                [only] if hand.shown().count() == 1 && hand[only.partner()].is_down() => {
                    Effect::OpensTwoColumns
                }
                [_] if hand.shown().count() == 1 => Effect::OpensOneColumn,
                _ => Effect::OpensAnyCard,
            },
            (Action::Draw { .. } | Action::CancelDraw, _, pile) => Effect::Draws { gain: best.saves, pile },
            (Action::Discard, _, Some((rank, saves))) => Effect::Discards { rank, saves },
            _ if self.is_last_turn => Effect::LastTurn,
            (&Action::FlipCard { position } | &Action::FlipAsAction { position }, ..) => {
                Effect::Flips { beside: hand[position.partner()].card().map(|card| card.rank) }
            }
            (Action::KnockEarly, ..) => Effect::Knocks { hidden: hand.hidden_count() },
            _ => Effect::SkipsFlip { hidden: hand.hidden_count() },
        }
    }

    fn placing(&self, position: Position, card: Card) -> Effect {
        let (rules, hand, rank) = (&self.odds.rules, &self.search.hand, card.rank);
        let after = hand.with(position, card);
        let saves = score::showing(rules, hand) - score::showing(rules, &after);
        if score::is_blackjack(rules, &after) {
            return Effect::Blackjack;
        }
        let new_set = score::set_rank(&after).filter(|_| score::set_rank(hand).is_none());
        if let Some(rule) = new_set.and_then(|rank| self.set_rule(rank)) {
            return Effect::Set { rule, saves };
        }
        if let (Some(pair), None) = (after.pair(position.column()), hand.pair(position.column())) {
            let saves = rules.value(pair[0]) + rules.value(pair[1]) - score::pair_points(rules, pair);
            if saves > 0 {
                return Effect::Pairs { rank, saves };
            }
        }
        match hand[position].card() {
            Some(old) => Effect::Replaces { old: old.rank, saves },
            None => {
                let showing =
                    |card| score::showing(rules, &hand.with(position, card)) - score::showing(rules, hand);
                let unknown =
                    outcomes(&self.odds.hidden).map(|(card, chance)| chance * showing(card) as f32).sum();
                Effect::Covers { rank, adds: -saves, unknown }
            }
        }
    }

    fn set_rule(&self, rank: Rank) -> Option<HouseRule> {
        score::set_bonuses(&self.odds.rules, rank).find_map(|line| line.rule())
    }

    /// Why the move with the best margin is not the one advised.
    fn beyond_the_hole(&self, choices: &[Choice]) -> Option<Cause> {
        let (view, best) = (self.search.view, &choices[0]);
        let other =
            choices.iter().reduce(|most, next| if next.margin > most.margin { next } else { most })?;
        let rivals = self.search.situation.rivals.iter().map(|rival| view.players[rival.seat].total);
        let lead = rivals.min()?.saturating_sub(view.players[self.search.seat].total);
        let turns = usize::from(view.memory.draws) / view.players.len();
        match best.game.zip(other.game) {
            _ if other.margin <= best.margin + NOTICEABLE / 5.0 => None,
            Some((chance, against)) if chance > against => Some(Cause::Standings { lead, chance, against }),
            _ => (turns as f32 >= LONG_HOLE).then_some(Cause::LongHole { turns }),
        }
    }

    /// What puts `best` ahead of `other`. The surest causes are tried first.
    fn cause(&self, best: &Prospect, other: &Prospect) -> Cause {
        let plays_on = !self.is_last_turn && !self.goes_out(best);
        let prospects = || {
            let [gain, against] = [best, other].map(|prospect| self.deck_gain(&prospect.hand));
            (gain > against + 0.1).then_some(Cause::Prospects { gain, against })
        };
        let gap = best.choice.worth - other.choice.worth;
        (self.blackjack_chance(best, other))
            .or_else(|| self.denial(best, other))
            .or_else(|| self.going_out(best).filter(|_| self.goes_out(best) && !self.goes_out(other)))
            .or_else(|| self.staying_in(other).filter(|_| plays_on && self.goes_out(other)))
            .or_else(|| self.set_hope(best, other).filter(|_| plays_on))
            .or_else(|| self.awaited(best, other).filter(|_| plays_on))
            .or_else(|| {
                (plays_on && best.hidden < other.hidden).then_some(Cause::Pace { hidden: best.hidden })
            })
            .or_else(|| self.pair_odds(best, other).filter(|_| plays_on))
            .or_else(|| prospects().filter(|_| plays_on))
            .unwrap_or(Cause::Judgement { gap })
    }

    fn goes_out(&self, prospect: &Prospect) -> bool {
        Turns::of(self.search.view).goes_out(prospect.hidden)
    }

    /// The rival with the lowest score so far, and that score.
    fn leader(&self) -> Option<(usize, f32)> {
        let rivals = self.search.situation.rivals.iter().map(|rival| (rival.seat, rival.expected));
        rivals.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn going_out(&self, prospect: &Prospect) -> Option<Cause> {
        let (seat, theirs) = self.leader()?;
        Some(Cause::GoesOut { score: self.odds.score(&prospect.hand), seat, theirs })
    }

    fn staying_in(&self, other: &Prospect) -> Option<Cause> {
        let (seat, theirs) = self.leader()?;
        let penalty = self.odds.rules.has(HouseRule::KnockPenalty);
        Some(Cause::StaysIn { score: self.odds.score(&other.hand), seat, theirs, penalty })
    }

    fn blackjack_chance(&self, best: &Prospect, other: &Prospect) -> Option<Cause> {
        let [chance, against] = [best, other].map(|prospect| self.odds.blackjack_chance(&prospect.hand));
        let is_settled = self.is_last_turn || self.goes_out(best);
        (is_settled && chance > against).then_some(Cause::BlackjackChance { chance })
    }

    /// The pile is the cause if, with the other move's discard, this move would lose its lead.
    fn denial(&self, best: &Prospect, other: &Prospect) -> Option<Cause> {
        let (card, next) = (other.top?, self.search.situation.next_rival()?);
        let with_top = |top| self.search.leaf(&best.hand, top, false).worth();
        let at_stake = with_top(best.top) - with_top(other.top);
        let saves = self.best_saving(&self.search.view.players[next.seat].hand, card);
        let decides = at_stake > best.choice.worth - other.choice.worth && saves > next.gain + NOTICEABLE;
        decides.then_some(Cause::Denies { rank: card.rank, seat: next.seat, saves })
    }

    fn set_hope(&self, best: &Prospect, other: &Prospect) -> Option<Cause> {
        Rank::ALL.into_iter().find_map(|rank| {
            let held = held_of(&best.hand, rank);
            let is_nearer = held > held_of(&other.hand, rank) && (2..4).contains(&held);
            let rule = self.set_rule(rank).filter(|_| is_nearer && held + self.odds.count.live(rank) >= 4)?;
            Some(Cause::SetHope { rule, rank, held })
        })
    }

    /// The cards that `hand` has waiting for a pair, and `not` has fewer of.
    fn waiting_only_in<'h>(&'h self, hand: &'h Hand, not: &'h Hand) -> impl Iterator<Item = Card> + 'h {
        let is_own = |card: &Card| held_of(hand, card.rank) > held_of(not, card.rank);
        unpaired(hand).filter(is_own).filter(|&card| self.odds.rules.value(card) > 0)
    }

    fn awaited(&self, best: &Prospect, other: &Prospect) -> Option<Cause> {
        let situation = &self.search.situation;
        let seat = situation.rivals.last()?.seat;
        let is_coming = |card: &Card| {
            unpaired(&self.search.view.players[seat].hand).any(|theirs| theirs.rank == card.rank)
                && situation.offers[self.odds.kind(*card)] >= LIKELY
        };
        let card = self.waiting_only_in(&best.hand, &other.hand).find(is_coming)?;
        Some(Cause::Awaits { rank: card.rank, seat })
    }

    /// Compares the cards that only one of the two hands has waiting for a pair.
    fn pair_odds(&self, best: &Prospect, other: &Prospect) -> Option<Cause> {
        let only_in = |hand, not| {
            let live = |card: Card| (card.rank, self.odds.count.live(card.rank));
            self.waiting_only_in(hand, not).map(live).max_by_key(|&(_, live)| live)
        };
        let ((rank, live), against) = (only_in(&best.hand, &other.hand)?, only_in(&other.hand, &best.hand));
        (live > against.map_or(0, |(_, live)| live)).then_some(Cause::PairOdds { rank, live, against })
    }
}

fn held_of(hand: &Hand, rank: Rank) -> usize {
    hand.shown().filter(|(_, card)| card.rank == rank).count()
}

fn unpaired(hand: &Hand) -> impl Iterator<Item = Card> {
    hand.shown().filter(|(position, _)| hand.pair(position.column()).is_none()).map(|(_, card)| card)
}
