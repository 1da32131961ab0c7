//! What the table says of itself: the prompt, the countdown, and the names that a screen reader gives its cards.

use super::text::isolated;
use super::{Named, Narrator};
use crate::golf::{Action, Card, Decision, Phase, PlayerId, Position};
use crate::words::{label, prompt, stall};

/// Why a game cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// The server stops its CPUs when someone leaves, and they could not be started again.
    CpuAfterLeaver,
    /// No person has a card left to turn up, and the server still waits for one.
    Opening,
    /// The host has left, and the server has made a CPU the host. It will never deal.
    NoHost,
    Disconnected,
}

pub fn stall(stall: Stall) -> String {
    match stall {
        Stall::CpuAfterLeaver => stall::CPU_AFTER_LEAVER,
        Stall::Opening => stall::OPENING,
        Stall::NoHost => stall::NO_HOST,
        Stall::Disconnected => stall::DISCONNECTED,
    }
    .say()
}

pub fn turns_left(turns: usize) -> String {
    prompt::TurnsLeft { turns: turns as f64 }.say()
}

pub fn slot(card: Option<Card>, position: Position) -> String {
    let place = &position.name();
    match card {
        Some(card) => label::FaceUp { card: &card.name(), place }.say(),
        None => label::FaceDown { place }.say(),
    }
}

pub fn deck(remaining: u16) -> String {
    label::Deck { cards: remaining.into() }.say()
}

pub fn pile(top: Option<Card>) -> String {
    top.map_or_else(|| label::EMPTY_PILE.say(), |card| label::Pile { card: &card.name() }.say())
}

pub fn held(card: Option<Card>) -> String {
    card.map_or_else(|| label::NONE_HELD.say(), |card| label::Held { card: &card.name() }.say())
}

impl Narrator<'_> {
    pub fn hand(self, id: &PlayerId) -> String {
        let (you, ref name) = self.who(id);
        label::Hand { you, name }.say()
    }

    pub fn revealing(self, id: &PlayerId) -> String {
        let (you, ref name) = self.who(id);
        prompt::Revealing { you, name }.say()
    }

    /// For the player in `seat`, who may have something to decide.
    pub fn prompt(self, seat: Option<usize>) -> String {
        let view = self.view;
        let Some((seat, decision)) = seat.and_then(|seat| Some((seat, view.decision(seat)?))) else {
            return match (view.phase, view.mover()) {
                (_, Some(mover)) => return prompt::OthersTurn { name: &isolated(&mover.name) }.say(),
                (Phase::Waiting | Phase::InitialFlip, _) => prompt::WAITING,
                (Phase::RoundOver, _) => prompt::HOLE_COMPLETE,
                (Phase::GameOver, _) => prompt::GAME_OVER,
                _ => prompt::COUNTING,
            }
            .say();
        };
        let ((you, ref name), actions) = (self.who(&view.players[seat].id), view.actions(seat));
        let request = match decision {
            Decision::Open { count } => prompt::Open { cards: count as f64 }.say(),
            Decision::Place if actions.contains(&Action::Discard) => prompt::SWAP_OR_DISCARD.say(),
            Decision::Place => prompt::SWAP_OR_PUT_BACK.say(),
            Decision::Flip { optional: true } => prompt::FLIP_OR_SKIP.say(),
            Decision::Flip { .. } => prompt::FLIP.say(),
            Decision::Draw if view.phase == Phase::FinalTurn => {
                return prompt::LastTurn { you, name, choices: &choices(&actions) }.say();
            }
            Decision::Draw => return prompt::Turn { you, name, choices: &choices(&actions) }.say(),
        };
        if you { request } else { prompt::Named { name, request: &request }.say() }
    }
}

/// The ways to begin a turn.
fn choices(actions: &[Action]) -> String {
    let may_flip = actions.iter().any(|action| matches!(action, Action::FlipAsAction { .. }));
    match (may_flip, actions.contains(&Action::KnockEarly)) {
        (true, true) => prompt::DRAW_FLIP_OR_KNOCK,
        (true, false) => prompt::DRAW_OR_FLIP,
        (false, true) => prompt::DRAW_OR_KNOCK,
        (false, false) => prompt::DRAW,
    }
    .say()
}
