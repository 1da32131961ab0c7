//! Finds a move's reason: what it does or, if another move looks better, what is wrong with that one.

use super::glance::Glance;
use super::objection::Objection;
use super::prospect::Prospect;
use super::{Choice, Effect, Reason, Search};
use crate::golf::{Action, Card, Decision, Phase, Position, Source, score};

/// The first of `choices` is the advised move, and the rest follow best first.
pub fn explain(search: &Search, choices: &[Choice]) -> Reason {
    let glance = &Glance::new(search);
    let advised = Prospect::advised(glance, &choices[0]);
    let is_tempting = |other: &&Choice| match advised.choice.action {
        Action::SkipFlip => advised.hidden == 1 && glance.search.view.phase == Phase::Playing,
        Action::Draw { source: Source::Discard } => {
            !helps(glance, &advised) && other.action == Action::Draw { source: Source::Deck }
        }
        Action::FlipInitial { .. } => false,
        // The hint before this one may have given the same saving as its reason to take the card.
        _ if other.action == Action::CancelDraw && helps(glance, &advised) => false,
        ref action => !glance.is_obvious(action) && glance.is_obvious(&other.action),
    };
    let effect = effect(glance, &advised);
    match choices[1..].iter().find(is_tempting) {
        Some(other) if !matches!(effect, Effect::GoesOutAhead { .. }) => {
            Objection::new(glance, &advised, &Prospect::obvious(glance, other)).reason()
        }
        _ => Reason::Plain(effect),
    }
}

fn helps(glance: &Glance, prospect: &Prospect) -> bool {
    glance.score(&prospect.hand) < glance.score(&glance.search.hand)
}

fn effect(glance: &Glance, advised: &Prospect) -> Effect {
    let (search, action) = (glance.search, &advised.choice.action);
    let (view, hand) = (search.view, &search.hand);
    let is_forced = view.decision(search.seat) == Some(Decision::Flip { optional: false });
    match (action, advised.place, glance.card.map(|card| card.rank)) {
        _ if score::is_blackjack(&view.rules, &advised.hand) => Effect::Blackjack,
        _ if advised.goes_out && !is_forced && is_ahead(glance, advised) => {
            Effect::GoesOutAhead { swaps: advised.place.is_some() }
        }
        (_, Some((position, card)), _) => placing(glance, position, card),
        (Action::FlipInitial { positions }, ..) if positions.len() + hand.shown().count() == 1 => {
            Effect::OpensAnyCard
        }
        (Action::FlipInitial { .. }, ..) if glance.is_obvious(action) => Effect::OpensTwoColumns,
        (Action::FlipInitial { .. }, ..) => Effect::OpensOneColumn,
        (Action::Draw { .. }, _, None) => Effect::PileIsEmpty,
        (Action::Discard | Action::CancelDraw, _, Some(rank)) if glance.saving <= 0 => {
            Effect::Discards { rank }
        }
        (Action::Draw { .. } | Action::CancelDraw, _, Some(rank)) => match glance.saving {
            ..=0 => Effect::Declines { rank },
            _ => Effect::DeckSavesMore { rank },
        },
        _ if view.phase == Phase::FinalTurn => Effect::LastTurn,
        _ if is_forced && hand.hidden_count() == 1 => Effect::FlipsOnlyCard,
        (&Action::FlipCard { position } | &Action::FlipAsAction { position }, ..) => {
            Effect::Flips { beside: hand[position.partner()].card().map(|card| card.rank) }
        }
        _ => Effect::SkipsFlip,
    }
}

/// Whether the hand would beat each rival's, even after their last turn.
fn is_ahead(glance: &Glance, prospect: &Prospect) -> bool {
    let situation = &glance.search.situation;
    let own = situation.odds.score(&prospect.hand);
    situation.rivals.iter().all(|rival| own < rival.expected - rival.gain)
}

fn placing(glance: &Glance, position: Position, card: Card) -> Effect {
    let (rules, hand, rank) = (&glance.search.view.rules, &glance.search.hand, card.rank);
    let after = hand.with(position, card);
    let saves = score::showing(rules, hand) - score::showing(rules, &after);
    let new_set = score::set_rank(&after).filter(|_| score::set_rank(hand).is_none());
    let set_rule = new_set.and_then(|rank| score::set_bonuses(rules, rank).find_map(|line| line.rule()));
    let pairs = after.pair(position.column()).is_some();
    let cancels = pairs && rules.value(card) > 0;
    match (set_rule, hand[position].card()) {
        (Some(rule), _) if saves > 0 => Effect::CompletesSet { rule, saves },
        (_, Some(old)) if saves > 0 && !cancels => Effect::Replaces { rank, old: old.rank, saves },
        _ if saves > 0 && pairs => Effect::Pairs { rank, saves },
        (_, None) if -saves < glance.face_down => Effect::Covers { rank },
        (_, None) if -saves == glance.face_down => Effect::CoversEvenly { rank },
        _ => Effect::HarmsLeast { rank },
    }
}
