//! Says why a move is best, in a player's words.

use super::Search;
use super::odds::mean;
use crate::golf::{Action, Card, Phase, Position, Source, score};
use crate::phrase::{Named, text};

pub fn title(action: &Action) -> String {
    match action {
        Action::FlipInitial { positions } => {
            format!(
                "Turn up {}",
                positions.iter().map(|position| position.name()).collect::<Vec<_>>().join(" and ")
            )
        }
        Action::Draw { source: Source::Deck } => "Draw from the deck".into(),
        Action::Draw { .. } => "Take the discard".into(),
        Action::Swap { position } => format!("Swap with {}", position.name()),
        Action::Discard => "Discard it".into(),
        Action::CancelDraw => "Put it back".into(),
        Action::FlipCard { position } | Action::FlipAsAction { position } => {
            format!("Flip {}", position.name())
        }
        Action::SkipFlip => "Skip the flip".into(),
        Action::KnockEarly => "Knock".into(),
    }
}

pub fn explain(search: &Search, action: &Action) -> String {
    let view = search.situation.view;
    let in_hand = view.held.map(|held| held.card);
    match (action, in_hand.or(view.pile_top())) {
        (Action::FlipInitial { positions }, _) => match positions[..] {
            [a, b] if a.partner() == b => "One whole column shows you where to work first",
            [_, _] => "Two different columns give two chances to pair",
            _ => "Any card will do: nothing is known yet",
        }
        .into(),
        (Action::Draw { source: Source::Discard }, Some(card)) => {
            swap(search, search.best_swap(card).0, card)
        }
        (&Action::Swap { position }, Some(card)) => swap(search, position, card),
        (Action::Draw { .. } | Action::CancelDraw, Some(card)) => declined(search, card)
            .unwrap_or_else(|| format!("An unseen card is a better bet than the {}", card.rank.name())),
        (Action::Draw { .. }, None) => "The pile is empty".into(),
        (Action::Discard, Some(card)) => {
            declined(search, card).unwrap_or_else(|| format!("The {} is not worth a place", card.rank.name()))
        }
        (&Action::FlipCard { position } | &Action::FlipAsAction { position }, _) => flip(search, position),
        (Action::KnockEarly, _) => going_out(search, search.situation.expected(&search.hand)),
        _ if view.phase == Phase::FinalTurn => LAST_TURN.into(),
        _ => too_soon(search, search.situation.expected(&search.hand))
            .unwrap_or_else(|| "A card left face down keeps the hole open".into()),
    }
}

/// Points that a discard must be worth to the next player before denying it is given as the reason.
const WORTH_DENYING: f32 = 2.0;
const LAST_TURN: &str = "It is your last turn: the rest turn up anyway";

fn swap(search: &Search, position: Position, card: Card) -> String {
    let (rules, hand) = (&search.situation.view.rules, &search.hand);
    let after = hand.with(position, card);
    let (rank, value) = (card.rank.name(), rules.value(card));
    let saved = score::showing(rules, hand) - score::showing(rules, &after);
    let finishes = after.hidden_count() == 0 && search.situation.view.phase == Phase::Playing;

    let new_set = score::set_rank(&after).filter(|_| score::set_rank(hand).is_none());
    if let Some(bonus) = new_set.and_then(|rank| score::set_bonuses(rules, rank).next()) {
        return format!("Completes {}: saves {saved}", crate::phrase::score::label(&bonus));
    }
    if let (Some(pair), None) = (after.pair(position.column()), hand.pair(position.column())) {
        let saved = rules.value(pair[0]) + rules.value(pair[1]) - score::pair_points(rules, pair);
        if saved > 0 {
            return format!("Pairs your {rank}: saves {saved}");
        }
    }
    if finishes {
        return going_out(search, search.situation.expected(&after));
    }
    let unknown = mean(&search.situation.odds.hidden, &search.situation.odds.values).round() as i32;
    match hand[position].card() {
        Some(old) if saved > 0 => format!("Replaces your {}: saves {saved}", old.rank.name()),
        None if value < unknown => format!("The {rank} beats an unknown card, worth about {unknown}"),
        _ if search.situation.gift(card) > WORTH_DENYING => {
            let view = search.situation.view;
            let next = &view.players[(search.seat + 1) % view.players.len()];
            format!("Keeps the {rank} from {}, who could use it", text::isolated(&next.name))
        }
        Some(old) => format!("The {rank} has better prospects here than your {}", old.rank.name()),
        None => format!("The {rank} could pair later, and brings you closer to going out"),
    }
}

fn flip(search: &Search, position: Position) -> String {
    match search.hand[position.partner()].card() {
        _ if search.situation.view.phase == Phase::FinalTurn => LAST_TURN.into(),
        _ if search.hand.hidden_count() == 1 => going_out(search, search.situation.expected(&search.hand)),
        Some(partner) => format!("Shows what lies in the column of your {}", partner.rank.name()),
        None => "Opens a column, so you know what to pair".into(),
    }
}

/// The opponent with the lowest expected score, and that score.
fn leader<'a>(search: &Search<'a>) -> Option<(&'a str, f32)> {
    let view = search.situation.view;
    let rivals = view.seats_from(search.seat).skip(1).map(|seat| &view.players[seat]);
    rivals
        .map(|rival| (&*rival.name, search.situation.expected(&rival.hand)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
}

fn going_out(search: &Search, expected: f32) -> String {
    let score = expected.round() as i32;
    match leader(search) {
        Some((_, best)) if expected < best => format!("Goes out ahead, on about {score}"),
        _ => format!("Goes out on about {score}, before the others improve"),
    }
}

fn too_soon(search: &Search, expected: f32) -> Option<String> {
    let could_finish = search.hand.hidden_count() == 1 && search.situation.view.phase == Phase::Playing;
    let (name, _) = leader(search).filter(|&(_, best)| could_finish && best < expected)?;
    Some(format!("Going out now would likely lose to {}", text::isolated(name)))
}

/// Why a card that would lower the score is passed over all the same.
fn declined(search: &Search, card: Card) -> Option<String> {
    let finished = search.situation.expected(&search.hand.with(search.hand.hidden().next()?, card));
    too_soon(search, finished).filter(|_| finished < search.situation.expected(&search.hand))
}
