//! A move's title, and its reason.

use super::Named;
use super::names::spelled;
use super::text::isolated;
use crate::advice::{Cause, Effect, Reason, Target, Temptation};
use crate::golf::{Action, Source, View};
use crate::words::{action, cause, effect, tempting};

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

/// One sentence, with no full stop at the end.
pub fn reason(view: &View, reason: &Reason) -> String {
    match *reason {
        Reason::Plain(it) => effect(it),
        Reason::Despite(other, it) => cause(view, &temptation(other), it),
    }
}

fn effect(effect: Effect) -> String {
    match effect {
        Effect::OpensOneColumn => effect::OPENS_ONE_COLUMN.say(),
        Effect::OpensTwoColumns => effect::OPENS_TWO_COLUMNS.say(),
        Effect::OpensAnyCard => effect::OPENS_ANY_CARD.say(),
        Effect::Blackjack => effect::BLACKJACK.say(),
        Effect::CompletesSet { rule, saves } => {
            effect::Set { rule: &rule.name(), points: saves.into() }.say()
        }
        Effect::Pairs { rank, saves } => effect::Pairs { rank: &spelled(rank), points: saves.into() }.say(),
        Effect::Replaces { rank, old, saves } => {
            effect::Replaces { rank: &spelled(rank), old: &spelled(old), points: saves.into() }.say()
        }
        Effect::Covers { rank } => effect::Covers { rank: &spelled(rank) }.say(),
        Effect::CoversEvenly { rank } => effect::CoversEvenly { rank: &spelled(rank) }.say(),
        Effect::HarmsLeast { rank } => effect::HarmsLeast { rank: &spelled(rank) }.say(),
        Effect::GoesOutAhead { swaps } => effect::GoesOutAhead { swaps }.say(),
        Effect::Discards { rank } => effect::Discards { rank: &spelled(rank) }.say(),
        Effect::Declines { rank } => effect::Declines { rank: &spelled(rank) }.say(),
        Effect::DeckSavesMore { rank } => effect::DeckSavesMore { rank: &spelled(rank) }.say(),
        Effect::PileIsEmpty => effect::PILE_IS_EMPTY.say(),
        Effect::Flips { beside: Some(rank) } => effect::FlipsBeside { rank: &spelled(rank) }.say(),
        Effect::Flips { beside: None } => effect::OPENS_COLUMN.say(),
        Effect::FlipsOnlyCard => effect::FLIPS_ONLY_CARD.say(),
        Effect::SkipsFlip => effect::SKIPS_FLIP.say(),
        Effect::LastTurn => effect::LAST_TURN.say(),
    }
}

/// The subject of a sentence, such as "Replacing your ten".
fn temptation(temptation: Temptation) -> String {
    let target = |target| match target {
        Target::FaceUp(rank) => tempting::FaceUp { rank: &spelled(rank) }.say(),
        Target::FaceDown => tempting::FACE_DOWN.say(),
        Target::LastFaceDown => tempting::LAST_FACE_DOWN.say(),
    };
    match temptation {
        Temptation::Draw => tempting::DRAW.say(),
        Temptation::Discard(rank) => tempting::Discard { rank: &spelled(rank) }.say(),
        Temptation::DiscardAndFlip(rank) => tempting::DiscardAndFlip { rank: &spelled(rank) }.say(),
        Temptation::Pair(rank) => tempting::Pair { rank: &spelled(rank) }.say(),
        Temptation::Swap(it) => tempting::Swap { card: &target(it) }.say(),
        Temptation::Take(rank, it) => tempting::Take { rank: &spelled(rank), card: &target(it) }.say(),
        Temptation::FlipLast => tempting::FLIP_LAST.say(),
    }
}

fn cause(view: &View, other: &str, cause: Cause) -> String {
    let name = |seat: usize| isolated(&view.players[seat].name);
    match cause {
        Cause::Standings => cause::STANDINGS.say(),
        Cause::LongHole => cause::LONG_HOLE.say(),
        Cause::BlackjackChance => cause::BLACKJACK.say(),
        Cause::SetHope { rule, rank } => cause::SetHope { rank: &spelled(rank), rule: &rule.name() }.say(),
        Cause::Denies { rank, seat, pairs } => {
            cause::Denies { other, pairs, name: &name(seat), rank: &spelled(rank) }.say()
        }
        Cause::StopsRivals => cause::STOPS_RIVALS.say(),
        Cause::OutBehind { seat } => cause::OutBehind { other, name: &name(seat) }.say(),
        Cause::OutIntoPenalty => cause::OutIntoPenalty { other }.say(),
        Cause::OutWith { rank } => cause::OutWith { other, rank: &spelled(rank) }.say(),
        Cause::OutEarly => cause::OutEarly { other }.say(),
        Cause::MayBePaired { rank } => cause::MayBePaired { rank: &spelled(rank) }.say(),
        Cause::Awaits { rank, seat } => cause::Awaits { name: &name(seat), rank: &spelled(rank) }.say(),
        Cause::CanWait { rank, covers } => cause::CanWait { covers, rank: &spelled(rank) }.say(),
        Cause::PairOdds { rank, other } => {
            cause::PairOdds { rank: &spelled(rank), other: &spelled(other) }.say()
        }
        Cause::OftenThrown { rank, other } => {
            cause::OftenThrown { rank: &spelled(rank), other: &spelled(other) }.say()
        }
        Cause::Progress { rank } => cause::Progress { rank: &spelled(rank) }.say(),
        Cause::Pace => cause::Pace { other }.say(),
        Cause::Patience => cause::Patience { other }.say(),
        Cause::EarnsFlip { rank } => cause::EarnsFlip { rank: &spelled(rank) }.say(),
        Cause::KeepForNow { rank } => cause::KeepForNow { rank: &spelled(rank) }.say(),
        Cause::HoldOut { rank } => cause::HoldOut { rank: &spelled(rank) }.say(),
        Cause::Judgement => cause::Judgement { other }.say(),
    }
}
