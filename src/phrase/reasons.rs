//! A move's title, and its reason.

use super::Named;
use super::names::spelled;
use super::text::isolated;
use crate::advice::{Deed, Effect, Fault, Reason, Target};
use crate::golf::{Action, Card, HouseRule, Source, View};
use crate::words::{action, effect, fault, tempting};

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
    let words = Words(view);
    match *reason {
        Reason::Plain(effect) => words.effect(effect),
        Reason::Tempting(deed, fault) => words.fault(&words.deed(deed), false, fault),
        Reason::Played(deed, fault) => words.fault(&words.deed(deed), true, fault),
    }
}

struct Words<'a>(&'a View);

impl Words<'_> {
    /// Its rank, unless that would mislead about its value.
    fn card(&self, card: Card) -> String {
        match self.0.rules.rule_for(card) {
            Some(HouseRule::OneEyedJacks) => effect::ONE_EYED_JACK.say(),
            _ => spelled(card.rank),
        }
    }

    fn name(&self, seat: usize) -> String {
        isolated(&self.0.players[seat].name)
    }

    fn effect(&self, effect: Effect) -> String {
        match effect {
            Effect::OpensOneColumn => effect::OPENS_ONE_COLUMN.say(),
            Effect::OpensTwoColumns => effect::OPENS_TWO_COLUMNS.say(),
            Effect::OpensAnyCard => effect::OPENS_ANY_CARD.say(),
            Effect::Blackjack => effect::BLACKJACK.say(),
            Effect::CompletesSet(rule, saves) => {
                effect::Set { rule: &rule.name(), points: saves.into() }.say()
            }
            Effect::Pairs(rank, saves) => effect::Pairs { rank: &spelled(rank), points: saves.into() }.say(),
            Effect::PairsFree(rank) => effect::PairsFree { rank: &spelled(rank) }.say(),
            Effect::Replaces(card, old, saves) => {
                effect::Replaces { rank: &self.card(card), old: &self.card(old), points: saves.into() }.say()
            }
            Effect::Covers(card) => effect::Covers { rank: &self.card(card) }.say(),
            Effect::GoesOutAhead(swaps) => effect::GoesOutAhead { swaps }.say(),
            Effect::Discards(card) => effect::Discards { rank: &self.card(card) }.say(),
            Effect::Declines(card) => effect::Declines { rank: &self.card(card) }.say(),
            Effect::DeckSavesMore(card) => effect::DeckSavesMore { rank: &self.card(card) }.say(),
            Effect::PileIsEmpty => effect::PILE_IS_EMPTY.say(),
            Effect::Flips(Some(rank)) => effect::FlipsBeside { rank: &spelled(rank) }.say(),
            Effect::Flips(None) => effect::OPENS_COLUMN.say(),
            Effect::FlipsOnlyCard => effect::FLIPS_ONLY_CARD.say(),
            Effect::LastTurn => effect::LAST_TURN.say(),
        }
    }

    /// The subject of a sentence, such as "Replacing your ten".
    fn deed(&self, deed: Deed) -> String {
        let target = |target| match target {
            Target::FaceUp(card) => tempting::FaceUp { rank: &self.card(card) }.say(),
            Target::FaceDown => tempting::FACE_DOWN.say(),
            Target::LastFaceDown => tempting::LAST_FACE_DOWN.say(),
        };
        match deed {
            Deed::Draw => tempting::DRAW.say(),
            Deed::PutBack(card) => tempting::PutBack { rank: &self.card(card) }.say(),
            Deed::Discard(card) => tempting::Discard { rank: &self.card(card) }.say(),
            Deed::DiscardAndFlip(card) => tempting::DiscardAndFlip { rank: &self.card(card) }.say(),
            Deed::Pair(rank) => tempting::Pair { rank: &spelled(rank) }.say(),
            Deed::Swap(it) => tempting::Swap { card: &target(it) }.say(),
            Deed::Take(card, it) => tempting::Take { rank: &self.card(card), card: &target(it) }.say(),
            Deed::TakeAny(card) => tempting::TakeAny { rank: &self.card(card) }.say(),
            Deed::GoOutWith(card) => tempting::GoOutWith { rank: &self.card(card) }.say(),
            Deed::FlipLast => tempting::FLIP_LAST.say(),
            Deed::Flip => tempting::FLIP.say(),
            Deed::SkipFlip => tempting::SKIP_FLIP.say(),
            Deed::Knock => tempting::KNOCK.say(),
        }
    }

    /// `past` is for a move that was played.
    fn fault(&self, other: &str, past: bool, fault: Fault) -> String {
        match fault {
            Fault::Gift(seat, card, pairs) => {
                fault::Gift { other, past, pairs, name: &self.name(seat), rank: &self.card(card) }.say()
            }
            Fault::BlindGift(seat) => fault::BlindGift { other, past, name: &self.name(seat) }.say(),
            Fault::Standings => fault::Standings { other, past }.say(),
            Fault::LongHole => fault::LongHole { other, past }.say(),
            Fault::Close => fault::Close { other, past }.say(),
            Fault::Diffuse => fault::Diffuse { other }.say(),
            Fault::MissesBonus(rule) => fault::MissesBonus { other, past, rule: &rule.name() }.say(),
            Fault::MissesPair(rank) => fault::MissesPair { other, past, rank: &spelled(rank) }.say(),
            Fault::MissesSwap(card, old) => {
                fault::MissesSwap { other, past, rank: &self.card(card), old: &self.card(old) }.say()
            }
            Fault::MissesCover(card) => fault::MissesCover { other, past, rank: &self.card(card) }.say(),
            Fault::SavesLessThanDeck => fault::SavesLess { other }.say(),
            Fault::BreaksPair => fault::BreaksPair { other, past }.say(),
            Fault::CancelsMinus => fault::CancelsMinus { other, past }.say(),
            Fault::Adds(points) => fault::Adds { other, past, points: points.into() }.say(),
            Fault::CoversWithHigh(card) => {
                fault::CoversWithHigh { other, past, rank: &self.card(card) }.say()
            }
            Fault::LosesLowCard => fault::LosesLowCard { other, past }.say(),
            Fault::SpoilsBlackjack => fault::SpoilsBlackjack { other, past }.say(),
            Fault::OutBehind(seat) => fault::OutBehind { other, past, name: &self.name(seat) }.say(),
            Fault::OutIntoPenalty => fault::OutIntoPenalty { other, past }.say(),
            Fault::OutWith(card) => fault::OutWith { other, past, rank: &self.card(card) }.say(),
            Fault::OutEarly => fault::OutEarly { other, past }.say(),
            Fault::StaysIn => fault::StaysIn { other, past }.say(),
            Fault::FurtherFromSet(rule) => fault::FurtherFromSet { other, past, rule: &rule.name() }.say(),
            Fault::Awaited(rank, seat) => {
                fault::Awaited { other, past, name: &self.name(seat), rank: &spelled(rank) }.say()
            }
            Fault::PairOdds(rank, kept) => {
                fault::PairOdds { other, past, rank: &spelled(rank), kept: &spelled(kept) }.say()
            }
            Fault::Blocks(rank) => fault::Blocks { other, past, rank: &spelled(rank) }.say(),
            Fault::GivesUp(rank) => fault::GivesUp { other, past, rank: &spelled(rank) }.say(),
            Fault::CanWait => fault::CanWait { other, past }.say(),
            Fault::Settles(card) => fault::Settles { other, past, rank: &self.card(card) }.say(),
            Fault::PassesUp(card) => fault::PassesUp { other, past, rank: &self.card(card) }.say(),
            Fault::LessRoom => fault::LessRoom { other, past }.say(),
            Fault::Blinder => fault::Blinder { other, past }.say(),
            Fault::Slower => fault::Slower { other, past }.say(),
            Fault::Hastier => fault::Hastier { other, past }.say(),
        }
    }
}
