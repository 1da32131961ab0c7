//! What the table says of itself: the prompt, the countdown, and the names that a screen reader gives its cards.

use super::names::face;
use super::text::{count, fill, isolated};
use super::{Named, Narrator};
use crate::golf::{Action, Card, Decision, Phase, PlayerId, Position};

pub const DEALING: &str = "Dealing…";
pub const STOPPED: &str = "The game has stopped";

/// Why a game cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// The server stops its CPUs when someone leaves, and only a person's move starts them again.
    CpuAfterLeaver,
    /// No person has a card left to turn up, and the server still waits for one.
    Opening,
    Disconnected,
}

pub fn stall(stall: Stall) -> &'static str {
    match stall {
        Stall::CpuAfterLeaver => {
            "The server stopped its CPUs when a player left. Leave, and start a new game."
        }
        Stall::Opening => "The server will not start this hole. Leave, and start a new game.",
        Stall::Disconnected => "The connection to the server is lost. Reload the page to play again.",
    }
}

pub fn turns_left(turns: usize) -> String {
    fill(if turns == 1 { "{} turn left" } else { "{} turns left" }, &[&count(turns)])
}

pub fn slot(card: Option<Card>, position: Position) -> String {
    fill("{}, {}", &[&card.map_or("face down".into(), face), position.name()])
}

pub fn deck(remaining: u16) -> String {
    fill(if remaining == 1 { "Deck, {} card" } else { "Deck, {} cards" }, &[&count(remaining.into())])
}

pub fn pile(top: Option<Card>) -> String {
    fill("Discard pile, {}", &[&top.map_or("empty".into(), face)])
}

pub fn held(card: Option<Card>) -> String {
    card.map_or("No card held".into(), |card| fill("Drawn card, {}", &[&face(card)]))
}

impl Narrator<'_> {
    /// "Your" or "Kenji's", in place of the template's first `{}`.
    pub fn owned(self, id: &PlayerId, template: &str) -> String {
        fill(template, &[&if self.is_you(id) { "Your".into() } else { fill("{}'s", &[&self.name(id)]) }])
    }

    pub fn hand(self, id: &PlayerId) -> String {
        self.owned(id, "{} hand")
    }

    pub fn revealing(self, id: &PlayerId) -> String {
        self.owned(id, "{} cards turn up")
    }

    /// For the player in `seat`, who may have something to decide.
    pub fn prompt(self, seat: Option<usize>) -> String {
        let view = self.view;
        let Some((seat, decision)) = seat.and_then(|seat| Some((seat, view.decision(seat)?))) else {
            return match (view.phase, view.mover()) {
                (_, Some(mover)) => return fill("{}'s turn", &[&isolated(&mover.name)]),
                (Phase::Waiting | Phase::InitialFlip, _) => "Waiting for the others",
                (Phase::RoundOver, _) => "Hole complete",
                (Phase::GameOver, _) => "Game over",
                _ => "Counting up",
            }
            .into();
        };
        let (id, actions) = (&view.players[seat].id, view.actions(seat));
        let request = match decision {
            Decision::Open { count: 1 } => "Turn up 1 card",
            Decision::Open { .. } => "Turn up 2 cards",
            Decision::Place if actions.contains(&Action::Discard) => "Swap it in, or discard it",
            Decision::Place => "Swap it in, or put it back",
            Decision::Flip { optional: true } => "Flip a card, or skip",
            Decision::Flip { .. } => "Flip a face-down card",
            Decision::Draw => {
                let may_flip = actions.iter().any(|action| matches!(action, Action::FlipAsAction { .. }));
                let choices = match (may_flip, actions.contains(&Action::KnockEarly)) {
                    (true, true) => "draw, flip or knock",
                    (true, false) => "draw or flip",
                    (false, true) => "draw or knock",
                    (false, false) => "draw a card",
                };
                let turn = if view.phase == Phase::FinalTurn { "{} last turn" } else { "{} turn" };
                return fill("{}: {}", &[&self.owned(id, turn), choices]);
            }
        };
        if self.is_you(id) { request.into() } else { fill("{}: {}", &[&self.name(id), request]) }
    }
}
