//! What the table says of itself: the prompt, the countdown, and the names that a screen reader gives its cards.

use super::text::{counted, isolated};
use super::{Named, Narrator};
use crate::golf::{Action, Card, Decision, Phase, PlayerId, Position};

pub const DEALING: &str = "Dealing…";
pub const STOPPED: &str = "The game has stopped";

/// Why a game cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// The server stops its CPUs when someone leaves, and they could not be started again.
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
    format!("{} left", counted(turns, "turn"))
}

pub fn slot(card: Option<Card>, position: Position) -> String {
    let place = position.name();
    card.map_or_else(|| format!("face down, {place}"), |card| format!("{card}, {place}"))
}

pub fn deck(remaining: u16) -> String {
    format!("Deck, {}", counted(remaining.into(), "card"))
}

pub fn pile(top: Option<Card>) -> String {
    top.map_or("Discard pile, empty".into(), |card| format!("Discard pile, {card}"))
}

pub fn held(card: Option<Card>) -> String {
    card.map_or("No card held".into(), |card| format!("Drawn card, {card}"))
}

impl Narrator<'_> {
    /// "Your" or "Kenji's".
    fn whose(self, id: &PlayerId) -> String {
        if self.is_you(id) { "Your".into() } else { format!("{}'s", self.name(id)) }
    }

    pub fn hand(self, id: &PlayerId) -> String {
        format!("{} hand", self.whose(id))
    }

    pub fn revealing(self, id: &PlayerId) -> String {
        format!("{} cards turn up", self.whose(id))
    }

    /// For the player in `seat`, who may have something to decide.
    pub fn prompt(self, seat: Option<usize>) -> String {
        let view = self.view;
        let Some((seat, decision)) = seat.and_then(|seat| Some((seat, view.decision(seat)?))) else {
            return match (view.phase, view.mover()) {
                (_, Some(mover)) => return format!("{}'s turn", isolated(&mover.name)),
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
                let turn = if view.phase == Phase::FinalTurn { "last turn" } else { "turn" };
                return format!("{} {turn}: {choices}", self.whose(id));
            }
        };
        if self.is_you(id) { request.into() } else { format!("{}: {request}", self.name(id)) }
    }
}
