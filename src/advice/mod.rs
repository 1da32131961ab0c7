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

pub use explain::{criticise, explain};
pub use outlook::{Forecast, Outlook};
pub use ranking::Choice;
pub use reason::{Deed, Effect, Fault, Reason, Target};
pub use search::Search;
pub use table_state::TableState;
pub use taste::Taste;

use crate::golf::{Action, Move, Source, View};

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
    let (search, choices) = weigh(view, seat, &|_| true)?;
    Some(Recommendation { action: choices[0].action.clone(), reason: explain(&search, &choices), choices })
}

/// The allowed moves, with the advised one first and the rest best first, and the search that judged them.
pub fn weigh<'a>(
    view: &'a View,
    seat: usize,
    allows: &dyn Fn(&Action) -> bool,
) -> Option<(Search<'a>, Vec<Choice>)> {
    view.decision(seat)?;
    let (search, mut choices) = ranking::rank(view, seat, allows)?;
    let moves: Vec<_> = choices.iter().map(|choice| (choice.action.clone(), choice.worth)).collect();
    let is_futile = moves.len() > 1 && moves[0].0 == Action::CancelDraw && would_take_again(view, seat);
    let first = usize::from(is_futile);
    let preferred = first + glance::Glance::new(&search).preferred(&moves[first..]);
    // It counts as level with the best move, so that no figure and no review holds it against the player.
    choices[preferred].worth = choices[0].worth;
    choices[..=preferred].rotate_right(1);
    Some((search, choices))
}

/// A take and a put-back are judged a little differently, and hints must not go round between them.
fn would_take_again(view: &View, seat: usize) -> bool {
    let put_back = view.repeat(&Move { seat, action: Action::CancelDraw, faces: Vec::new(), refill: None });
    let advice = put_back.ok().and_then(|outcome| advise(&outcome.view, seat));
    advice.is_some_and(|advice| advice.action == Action::Draw { source: Source::Discard })
}
