//! Finds a move's reason: what it does or, if it is compared with another, what is wrong with that one.

use super::glance::Glance;
use super::objection::Objection;
use super::prospect::Prospect;
use super::{Choice, Effect, Reason, Search};
use crate::golf::{Action, Card, Decision, Phase, Position, Source, score};

/// The reason that a hint gives. The first of `choices` is the advised move, and the rest follow best first.
pub fn explain(search: &Search, choices: &[Choice]) -> Reason {
    let glance = &Glance::new(search);
    let advised = Prospect::advised(glance, &choices[0]);
    let helps = advised.place.is_some_and(|(at, card)| glance.saving_at(&search.hand, at, card) > 0.0);
    // The hint before this one may have given the card's saving as its reason to take it.
    let mut others = choices[1..].iter().filter(|other| other.action != Action::CancelDraw || !helps);
    let obvious = others.clone().find(|other| glance.is_obvious(&other.action));
    let speaks_for_itself = obvious.is_none()
        || glance.is_obvious(&advised.choice.action)
        || matches!(search.view.decision(search.seat), Some(Decision::Open { .. }));
    match (effect(glance, &advised), obvious.or(others.next())) {
        (Some(effect), _) if speaks_for_itself => Reason::Plain(effect),
        (_, Some(other)) => {
            let (deed, fault) = Objection::new(glance, &advised, &Prospect::obvious(glance, other)).state();
            Reason::Tempting(deed, fault)
        }
        (_, None) => Reason::Plain(Effect::FlipsOnlyCard),
    }
}

/// The reason that a review gives for the first of `choices`, when a worse move was played.
pub fn criticise(search: &Search, choices: &[Choice], played: &Choice) -> Reason {
    if matches!(played.action, Action::FlipInitial { .. }) {
        return explain(search, choices);
    }
    let glance = &Glance::new(search);
    let [advised, other] = [&choices[0], played].map(|choice| Prospect::advised(glance, choice));
    let (deed, fault) = Objection::new(glance, &advised, &other).state();
    // A take is judged by the card's best place, which may not be where it went.
    let is_take = played.action == Action::Draw { source: Source::Discard };
    if is_take { Reason::Tempting(deed, fault) } else { Reason::Played(deed, fault) }
}

/// `None` for a move that does no plain good.
fn effect(glance: &Glance, advised: &Prospect) -> Option<Effect> {
    let (search, action) = (glance.search, &advised.choice.action);
    let (view, hand) = (search.view, &search.hand);
    let is_forced = view.decision(search.seat) == Some(Decision::Flip { optional: false });
    Some(match (action, advised.place, glance.card) {
        _ if score::is_blackjack(&view.rules, &advised.hand) => Effect::Blackjack,
        _ if advised.goes_out && !is_forced && search.situation.is_ahead(&advised.hand) => {
            Effect::GoesOutAhead(advised.place.is_some())
        }
        (_, Some((position, card)), _) => placing(glance, position, card)?,
        (Action::FlipInitial { positions }, ..) if positions.len() == 1 => Effect::OpensAnyCard,
        (Action::FlipInitial { .. }, ..) if glance.is_obvious(action) => Effect::OpensTwoColumns,
        (Action::FlipInitial { .. }, ..) => Effect::OpensOneColumn,
        (Action::Draw { .. }, _, None) => Effect::PileIsEmpty,
        (Action::Draw { .. }, _, Some(card)) if glance.saving <= 0.0 => Effect::Declines(card),
        (Action::Discard | Action::CancelDraw, _, Some(card)) if glance.saving <= 0.0 => {
            Effect::Discards(card)
        }
        (Action::Draw { .. } | Action::CancelDraw, _, Some(card)) if glance.is_obvious(action) => {
            Effect::DeckSavesMore(card)
        }
        (Action::FlipCard { .. }, ..) if view.phase == Phase::FinalTurn => Effect::LastTurn,
        _ if is_forced && hand.hidden_count() == 1 => Effect::FlipsOnlyCard,
        (&Action::FlipCard { position }, ..) if !advised.goes_out => {
            Effect::Flips(hand[position.partner()].card().map(|card| card.rank))
        }
        _ => return None,
    })
}

pub(super) fn placing(glance: &Glance, position: Position, card: Card) -> Option<Effect> {
    let (rules, hand, rank) = (&glance.search.view.rules, &glance.search.hand, card.rank);
    let after = hand.with(position, card);
    let saves = score::showing(rules, hand) - score::showing(rules, &after);
    let new_set = score::set_rank(&after).filter(|_| score::set_rank(hand).is_none());
    let set_rule = new_set.and_then(|rank| score::set_bonuses(rules, rank).find_map(|line| line.rule()));
    let pair = after.pair(position.column());
    let cancels = pair.is_some_and(|pair| pair.iter().any(|&card| rules.value(card) > 0));
    Some(match (set_rule, hand[position].card()) {
        _ if glance.saving_at(hand, position, card) <= 0.0 => return None,
        (Some(rule), _) => Effect::CompletesSet(rule, saves),
        (_, Some(old)) if !cancels => Effect::Replaces(card, old, saves),
        _ if pair.is_some() && saves > 0 => Effect::Pairs(rank, saves),
        _ if cancels => Effect::PairsFree(rank),
        _ => Effect::Covers(card),
    })
}
