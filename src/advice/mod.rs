//! The best move, and why, as data. `docs/advice.md` describes the method, and `docs/hints.md` the reasons.
//!
//! Cards are [`count`]ed into [`odds`]; each way to end the turn is described by [`features`] and judged
//! by a small [`network`]; and the [`Search`] averages those judgements over every card that could come.

pub mod count;
pub mod encoding;
mod explain;
pub mod features;
mod glance;
mod last_turns;
pub mod network;
mod objection;
pub mod odds;
mod outlook;
mod prospect;
mod ranking;
mod reason;
mod rival;
mod search;
mod standings;
mod table_state;
mod taste;

pub use explain::explain;
pub use outlook::{Forecast, Outlook};
pub use ranking::Choice;
pub use reason::{Cause, Effect, Reason, Target, Temptation};
pub use search::Search;
pub use table_state::TableState;
pub use taste::Taste;

use crate::golf::{Action, View};

/// Moves that are nearer than this, in points, are within the model's error of each other.
pub const CLOSE_CALL: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Recommendation {
    pub action: Action,
    pub reason: Reason,
    /// Best first. The first is the advised move.
    pub choices: Vec<Choice>,
}

/// `None` when the player in `seat` has nothing to decide.
pub fn advise(view: &View, seat: usize) -> Option<Recommendation> {
    advise_among(view, seat, &|_| true)
}

/// As [`advise`], with only some of the legal moves to choose from.
pub fn advise_among(view: &View, seat: usize, allows: &dyn Fn(&Action) -> bool) -> Option<Recommendation> {
    view.decision(seat)?;
    let (search, mut choices) = ranking::rank(view, seat, allows)?;
    let moves: Vec<_> = choices.iter().map(|choice| (choice.action.clone(), choice.worth)).collect();
    let preferred = glance::Glance::new(&search).preferred(&moves);
    // It counts as level with the best move, so that no figure and no review holds it against the player.
    choices[preferred].worth = choices[0].worth;
    choices[..=preferred].rotate_right(1);
    let action = choices[0].action.clone();
    Some(Recommendation { action, reason: explain(&search, &choices), choices })
}
