//! A move's title, and its reason.

use super::Named;
use super::names::{any, several};
use super::text::{isolated, total};
use crate::advice::{Cause, Effect, PassedUp, Reason};
use crate::golf::{Action, Rank, Source, View, score};
use crate::words::{action, advice, cause, effect, number};

pub fn title(action: &Action) -> String {
    match action {
        Action::FlipInitial { positions } => match positions[..] {
            [first, second] => action::OpenTwo { first: &first.name(), second: &second.name() }.say(),
            _ => action::OpenOne { place: &positions.first().map(|it| it.name()).unwrap_or_default() }.say(),
        },
        Action::Draw { source: Source::Deck } => action::DRAW.say(),
        Action::Draw { .. } => action::TAKE.say(),
        Action::Swap { position } => action::Swap { place: &position.name() }.say(),
        Action::Discard => action::DISCARD.say(),
        Action::CancelDraw => action::PUT_BACK.say(),
        Action::FlipCard { position } | Action::FlipAsAction { position } => {
            action::Flip { place: &position.name() }.say()
        }
        Action::SkipFlip => action::SKIP_FLIP.say(),
        Action::KnockEarly => action::KNOCK.say(),
    }
}

/// One sentence or two, with no full stop at the end.
pub fn reason(view: &View, reason: &Reason) -> String {
    let effect = effect(reason.effect);
    let Some(ref cause) = reason.cause.map(|it| cause(view, it)) else { return effect };
    let Some(PassedUp { action, saves }) = &reason.passed_up else {
        return advice::Because { effect: &effect, cause: &capitalised(cause) }.say();
    };
    let effect = &if let Effect::Draws { gain, .. } = reason.effect { deck(gain) } else { effect };
    let points = &about(*saves);
    match action {
        // This effect has just said what is passed up.
        Action::Swap { .. } if matches!(reason.effect, Effect::Discards { .. }) => {
            advice::Despite { effect, cause }.say()
        }
        Action::Swap { position } => {
            advice::PlacePassedUp { effect, place: &capitalised(&position.name()), points, cause }.say()
        }
        Action::Draw { source: Source::Discard } => advice::PilePassedUp { effect, points, cause }.say(),
        _ => advice::DeckPassedUp { effect, points, cause }.say(),
    }
}

fn effect(effect: Effect) -> String {
    match effect {
        Effect::OpensOneColumn => effect::OPENS_ONE_COLUMN.say(),
        Effect::OpensTwoColumns => effect::OPENS_TWO_COLUMNS.say(),
        Effect::OpensAnyCard => effect::OPENS_ANY_CARD.say(),
        Effect::Blackjack => effect::BLACKJACK.say(),
        Effect::Set { rule, saves } => effect::Set { rule: &rule.name(), points: &total(saves) }.say(),
        Effect::Pairs { rank, saves } => effect::Pairs { rank: &rank.name(), points: &total(saves) }.say(),
        Effect::Replaces { old, saves } => {
            let (rank, points) = (&old.name(), &total(saves.abs()));
            match saves {
                0 => effect::ReplacesEvenly { rank }.say(),
                1.. => effect::ReplacesAndSaves { rank, points }.say(),
                _ => effect::ReplacesAndCosts { rank, points }.say(),
            }
        }
        Effect::Covers { rank, adds, unknown } => {
            effect::Covers { rank: &rank.name(), points: &total(adds), average: &tenths(unknown) }.say()
        }
        Effect::Discards { rank, saves } => offer(rank, saves),
        Effect::Draws { gain, pile: None } => effect::DeckOnly { deck: &deck(gain) }.say(),
        Effect::Draws { gain, pile: Some((rank, saves)) } => {
            effect::DeckAndPile { deck: &deck(gain), pile: &offer(rank, saves) }.say()
        }
        Effect::Flips { beside: Some(rank) } => effect::FlipsBeside { rank: &rank.name() }.say(),
        Effect::Flips { beside: None } => effect::OPENS_COLUMN.say(),
        Effect::Knocks { hidden } => effect::Knocks { cards: hidden as f64 }.say(),
        Effect::SkipsFlip { hidden } => effect::SkipsFlip { cards: hidden as f64 }.say(),
        Effect::LastTurn => effect::LAST_TURN.say(),
    }
}

fn deck(gain: f32) -> String {
    effect::Deck { points: &tenths(gain) }.say()
}

fn offer(rank: Rank, saves: f32) -> String {
    let rank = &rank.name();
    if saves < 0.05 {
        effect::SavesNothing { rank }.say()
    } else {
        effect::Saves { rank, points: &about(saves) }.say()
    }
}

/// A clause that can follow "but".
fn cause(view: &View, cause: Cause) -> String {
    let name = |seat: usize| isolated(&view.players[seat].name);
    let percent = |chance: f32| tenths(100.0 * chance);
    match cause {
        Cause::Standings { lead, chance, against } => {
            let standing = match lead {
                0 => "level",
                1.. => "ahead",
                _ => "behind",
            };
            let lead = lead.unsigned_abs().into();
            cause::Standings { standing, lead, chance: &percent(chance), against: &percent(against) }.say()
        }
        Cause::LongHole { turns } => cause::LongHole { turns: turns as f64 }.say(),
        Cause::BlackjackChance { chance } => cause::Blackjack { chance: &percent(chance) }.say(),
        Cause::SetHope { rule, rank, held } => {
            let (ranks, rule, points) = (&several(rank), &rule.name(), &total(score::SET_BONUS));
            cause::SetHope { held: held as f64, ranks, rule, points }.say()
        }
        Cause::Denies { rank, seat, saves } => {
            cause::Denies { rank: &rank.name(), name: &name(seat), points: &about(saves) }.say()
        }
        Cause::GoesOut { score, seat, theirs } => {
            cause::GoesOut { score: &about(score), name: &name(seat), theirs: &about(theirs) }.say()
        }
        Cause::StaysIn { score, seat, theirs, penalty } => {
            cause::StaysIn { score: &about(score), name: &name(seat), theirs: &about(theirs), penalty }.say()
        }
        Cause::PairOdds { rank, live, against: None } => {
            cause::PairOdds { cards: live as f64, rank: &rank.name() }.say()
        }
        Cause::PairOdds { rank, live, against: Some((other, against)) } => {
            let (rank, other) = (&rank.name(), &other.name());
            cause::BetterPairOdds { cards: live as f64, rank, against: against as f64, other }.say()
        }
        Cause::Awaits { rank, seat } => cause::Awaits { name: &name(seat), card: &any(rank) }.say(),
        Cause::Pace { hidden } => cause::Pace { cards: hidden as f64 }.say(),
        Cause::Prospects { gain, against } => {
            cause::Prospects { points: &tenths(gain), against: &tenths(against) }.say()
        }
        Cause::Judgement { gap } if gap < 0.05 => cause::SAME.say(),
        Cause::Judgement { gap } => cause::Better { points: &tenths(gap) }.say(),
    }
}

/// "8" for a sure figure, and "about 7.6" for an average.
fn about(points: f32) -> String {
    let is_whole = (points - points.round()).abs() < 1e-3;
    if is_whole { tenths(points) } else { number::About { points: &tenths(points) }.say() }
}

/// To one decimal place where that is not 0, with a true minus.
pub(super) fn tenths(points: f32) -> String {
    let tenths = (points * 10.0).round() as i32;
    let (sign, size) = (if tenths < 0 { "−" } else { "" }, tenths.unsigned_abs());
    let whole = format!("{sign}{}", size / 10);
    match size % 10 {
        0 => whole,
        tenth => number::Tenths { whole: &whole, tenth: &tenth.to_string() }.say(),
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
