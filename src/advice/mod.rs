//! The best move, and why, as data. `docs/advice.md` describes the method.
//!
//! Cards are [`count`]ed into [`odds`]; each way to end the turn is described by [`features`] and judged
//! by a small [`network`]; and the [`Search`] averages those judgements over every card that could come.

pub mod count;
pub mod encoding;
mod explain;
pub mod features;
pub mod network;
pub mod odds;
mod outlook;
mod reason;
mod rival;
mod search;
mod standings;
mod table_state;
mod taste;

use network::Network;
pub use outlook::{Forecast, Outlook};
pub use reason::{Cause, Effect, PassedUp, Reason};
pub use search::Search;
use standings::Standings;
pub use table_state::TableState;
pub use taste::Taste;

use crate::golf::{Action, View};

/// Moves that are nearer than this, in points, are within the model's error of each other.
pub const CLOSE_CALL: f32 = 0.5;

/// A legal move, and what it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub action: Action,
    /// What moves are ranked by. It is `margin`, unless the standings or a very long hole count too:
    /// then it is the best move's margin, less the points by which this move falls short of it.
    pub worth: f32,
    pub margin: f32,
    pub score: f32,
    /// The chance of winning the hole.
    pub win: f32,
    /// The chance of winning the game, on the last holes.
    pub game: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recommendation {
    pub action: Action,
    pub reason: Reason,
    /// Best first.
    pub choices: Vec<Choice>,
}

/// `None` when the player in `seat` has nothing to decide.
pub fn advise(view: &View, seat: usize) -> Option<Recommendation> {
    advise_among(view, seat, &|_| true)
}

/// As [`advise`], with only some of the legal moves to choose from.
pub fn advise_among(view: &View, seat: usize, allows: &dyn Fn(&Action) -> bool) -> Option<Recommendation> {
    view.decision(seat)?;
    let standings = Standings::new(view, seat);
    let search = Search::new(view, seat, Network::trained(), Taste::default()).recounting();
    let for_the_hole = search.ranked();
    let search = search.minding(standings.as_ref());
    let mut ranked = if standings.is_some() { search.ranked() } else { for_the_hole.clone() };
    ranked.retain(|(action, _)| allows(action));

    // A move's figures for the hole assume that the rest of its turn is played for the hole too.
    let plain = |action: &Action| for_the_hole.iter().find(|(other, _)| other == action).map(|found| found.1);
    let (action, best) = ranked.first()?.clone();
    let excess = best.bias + (best.margin - plain(&action)?.margin);
    let choices = ranked.into_iter().filter_map(|(action, outlook)| {
        let Outlook { margin, score, win, .. } = plain(&action)?;
        let game = standings.as_ref().map(|_| outlook.game.clamp(0.0, 1.0));
        Some(Choice {
            action,
            worth: outlook.worth() - excess,
            margin,
            score,
            win: win.clamp(0.0, 1.0),
            game,
        })
    });
    let choices: Vec<Choice> = choices.collect();
    Some(Recommendation { action, reason: explain::explain(&search, &choices), choices })
}
