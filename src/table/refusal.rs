use std::fmt;

use crate::golf::{Action, Decision, Phase, View};
use crate::wire::InputError;

/// Why a message was refused. The table is as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Malformed(InputError),
    Illegal(&'static str),
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::Malformed(error)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Malformed(error) => error.fmt(f),
            Self::Illegal(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Refusal {}

/// Allows exactly the moves that [`View::actions`] lists, with opening flips in either order.
pub fn check(view: &View, seat: usize, action: &Action) -> Result<(), Refusal> {
    let mut action = action.clone();
    if let Action::FlipInitial { positions } = &mut action {
        positions.sort_unstable();
    }
    if view.actions(seat).contains(&action) {
        return Ok(());
    }
    Err(Refusal::Illegal(match (view.decision(seat), action) {
        (None, _) if view.phase.is_over() => "The hole is over.",
        (None, _) if view.phase == Phase::InitialFlip => "Others have yet to turn up their opening cards.",
        (None, _) => "It is not your turn.",
        (Some(Decision::Open { count: 1 }), Action::FlipInitial { .. }) => "Turn up exactly one card.",
        (Some(Decision::Open { .. }), Action::FlipInitial { .. }) => "Turn up exactly two different cards.",
        (Some(Decision::Open { .. }), _) => "Turn up your opening cards first.",
        (Some(Decision::Draw), Action::Draw { .. }) => "The discard pile is empty.",
        (Some(Decision::Draw), Action::FlipAsAction { .. }) => {
            "Flipping instead of drawing needs Flip as Action, and a face-down card."
        }
        (Some(Decision::Draw), Action::KnockEarly) => {
            "Knocking needs Early Knock, and one or two cards face down."
        }
        (Some(Decision::Draw), _) => "Draw a card first.",
        (Some(Decision::Place), Action::Discard) => "A card from the pile must be swapped in or put back.",
        (Some(Decision::Place), Action::CancelDraw) => "Only a card from the pile can be put back.",
        (Some(Decision::Place), _) => "Play the card that you hold first.",
        (Some(Decision::Flip { .. }), Action::FlipCard { .. }) => "That card is face up already.",
        (Some(Decision::Flip { optional: true }), _) => "Turn up a card, or skip the flip.",
        (Some(Decision::Flip { .. }), _) => "You must turn up a card.",
    }))
}
