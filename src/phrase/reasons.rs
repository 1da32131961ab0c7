//! A move's title, and its reason.

use super::Named;
use super::text::{isolated, total};
use crate::advice::{Cause, Effect, PassedUp, Reason};
use crate::golf::{Action, Rank, Source, View, score};

pub fn title(action: &Action) -> String {
    match action {
        Action::FlipInitial { positions } => {
            let names: Vec<_> = positions.iter().map(|position| position.name()).collect();
            format!("Turn up {}", names.join(" and "))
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

/// One sentence or two, with no full stop at the end.
pub fn reason(view: &View, reason: &Reason) -> String {
    let effect = effect(reason.effect);
    let Some(cause) = reason.cause.map(|it| cause(view, it)) else { return effect };
    match (&reason.passed_up, reason.effect) {
        // These effects have just said what is passed up.
        (Some(PassedUp { action: Action::Swap { .. }, .. }), Effect::Discards { .. }) => {
            format!("{effect}, but {cause}")
        }
        (Some(PassedUp { action, saves }), _) => {
            let other = match action {
                Action::Swap { position } => capitalised(position.name()),
                Action::Draw { source: Source::Discard } => "The discard".into(),
                _ => "The deck".into(),
            };
            match reason.effect {
                Effect::Draws { gain, .. } => {
                    format!("{}. {other} would save {}, but {cause}", deck(gain), about(*saves))
                }
                _ => format!("{effect}. {other} would save {}, but {cause}", about(*saves)),
            }
        }
        (None, _) => format!("{effect}. {}", capitalised(&cause)),
    }
}

fn effect(effect: Effect) -> String {
    match effect {
        Effect::OpensOneColumn => "One whole column shows you where to work first".into(),
        Effect::OpensTwoColumns => "Two different columns give two chances to pair".into(),
        Effect::OpensAnyCard => "Any card will do: nothing is known yet".into(),
        Effect::Blackjack => "Makes exactly 21, which scores 0 under Blackjack".into(),
        Effect::Set { rule, saves } => format!("Completes {}: saves {}", rule.name(), total(saves)),
        Effect::Pairs { rank, saves } => format!("Pairs your {}: saves {}", rank.name(), total(saves)),
        Effect::Replaces { old, saves: 0 } => format!("Replaces your {} at no cost", old.name()),
        Effect::Replaces { old, saves } => {
            let verb = if saves > 0 { "saves" } else { "costs" };
            format!("Replaces your {}: {verb} {}", old.name(), total(saves.abs()))
        }
        Effect::Covers { rank, adds, unknown } => format!(
            "The {} counts {} here, and the face-down card {} on average",
            rank.name(),
            total(adds),
            tenths(unknown)
        ),
        Effect::Discards { rank, saves } => offer(rank, saves),
        Effect::Draws { gain, pile: None } => format!("The pile is empty. {}", deck(gain)),
        Effect::Draws { gain, pile: Some((rank, saves)) } => {
            format!("{}. {}", deck(gain), offer(rank, saves))
        }
        Effect::Flips { beside: Some(rank) } => {
            format!("Shows what lies in the column of your {}", rank.name())
        }
        Effect::Flips { beside: None } => "Opens a column, so you know what to pair".into(),
        Effect::Knocks { hidden } => format!("Turns up your last {}", cards(hidden)),
        Effect::SkipsFlip { hidden } => format!("Keeps {} face down, so the hole stays open", cards(hidden)),
        Effect::LastTurn => "It is your last turn: the rest turn up anyway".into(),
    }
}

fn deck(gain: f32) -> String {
    format!("A card from the deck saves {} on average", tenths(gain))
}

fn offer(rank: Rank, saves: f32) -> String {
    if saves < 0.05 {
        format!("The {} would not lower your score anywhere", rank.name())
    } else {
        format!("The {} would save {}", rank.name(), about(saves))
    }
}

/// A clause that can follow "but".
fn cause(view: &View, cause: Cause) -> String {
    let name = |seat: usize| isolated(&view.players[seat].name);
    let race = |score, seat, theirs| format!("{}, with {} on {}", about(score), name(seat), about(theirs));
    match cause {
        Cause::Standings { lead, chance, against } => format!(
            "{}, this gives the best chance of the game: {}%, against {}% by playing for the hole",
            match lead {
                0 => "level for the lead".into(),
                1.. => format!("ahead by {}", total(lead)),
                _ => format!("behind by {}", total(lead.saturating_abs())),
            },
            tenths(100.0 * chance),
            tenths(100.0 * against)
        ),
        Cause::LongHole { turns } => {
            format!("after {turns} turns each, it is time to bring the hole to an end")
        }
        Cause::BlackjackChance { chance } => {
            format!("your last hidden card makes 21, for Blackjack, {}% of the time", tenths(100.0 * chance))
        }
        Cause::SetHope { rule, rank, held } => {
            format!(
                "this gives you {held} {}s toward {}, worth {}",
                rank.name(),
                rule.name(),
                total(score::SET_BONUS)
            )
        }
        Cause::Denies { rank, seat, saves } => {
            format!("the {}, left on the pile, would save {} {}", rank.name(), name(seat), about(saves))
        }
        Cause::GoesOut { score, seat, theirs } => format!("this goes out on {}", race(score, seat, theirs)),
        Cause::StaysIn { score, seat, theirs, penalty } => {
            let risk = if penalty { ", and Knock Penalty adds 10 unless you are lowest" } else { "" };
            format!("it is too soon to go out on {}{risk}", race(score, seat, theirs))
        }
        Cause::PairOdds { rank, live, against } => {
            let other = against.map(|(rank, live)| format!(", against {live} for the {}", rank.name()));
            format!(
                "{} still to come would pair the {}{}",
                cards(live),
                rank.name(),
                other.unwrap_or_default()
            )
        }
        Cause::Awaits { rank, seat } => {
            format!(
                "{} plays before you and may well throw away {}, which would pair yours",
                name(seat),
                rank.one()
            )
        }
        Cause::Pace { hidden } => {
            format!("this leaves only {} face down, so you can go out sooner", cards(hidden))
        }
        Cause::Prospects { gain, against } => format!(
            "this leaves more to gain: your next draw saves {} on average, not {}",
            tenths(gain),
            tenths(against)
        ),
        Cause::Judgement { gap } if gap < 0.05 => "by the end of the hole it comes to the same".into(),
        Cause::Judgement { gap } => {
            format!("by the end of the hole this does {} better on average", tenths(gap))
        }
    }
}

fn cards(count: usize) -> String {
    format!("{count} card{}", if count == 1 { "" } else { "s" })
}

/// "8" for a sure figure, and "about 7.6" for an average.
fn about(points: f32) -> String {
    let is_whole = (points - points.round()).abs() < 1e-3;
    format!("{}{}", if is_whole { "" } else { "about " }, tenths(points))
}

/// To one decimal place where that is not 0, with a true minus.
pub(super) fn tenths(points: f32) -> String {
    let tenths = (points * 10.0).round() as i32;
    let (sign, size) = (if tenths < 0 { "−" } else { "" }, tenths.unsigned_abs());
    match size % 10 {
        0 => format!("{sign}{}", size / 10),
        part => format!("{sign}{}.{part}", size / 10),
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(characters).collect()
}
