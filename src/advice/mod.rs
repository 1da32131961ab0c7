//! The best move, and why. `docs/advice.md` describes the method.
//!
//! Cards are counted into [`odds`]; each way to end the turn is described by [`features`] and judged
//! by a small [`network`]; and the [`search`] averages those judgements over every card that could come.

pub mod features;
pub mod network;
mod odds;
mod reason;
mod search;
mod taste;

use network::Network;
pub use search::{Outlook, Search};
use serde::Serialize;
pub use taste::Taste;
use tsify::Tsify;

use crate::golf::{Action, View};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Alternative {
    pub action: Action,
    /// The viewer's expected score for the hole.
    pub expected_score: f32,
    /// The opponents' mean expected score, less the viewer's.
    pub expected_margin: f32,
    /// The chance of winning the hole, from 0 to 1.
    pub win_chance: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Advice {
    /// The message to send.
    pub action: Action,
    /// The move in a few words, such as "Draw from the deck".
    pub title: String,
    pub reason: String,
    /// Every legal move, best first.
    pub alternatives: Vec<Alternative>,
}

/// `None` when the player in `seat` has nothing to decide.
pub fn advise(view: &View, seat: usize) -> Option<Advice> {
    view.decision(seat)?;
    let search = Search::new(view, seat, Network::trained(), Taste::default()).recounting();
    let ranked = search.ranked();
    let action = ranked.first()?.0.clone();
    let reason = reason::explain(&search, &action);
    let alternatives = ranked.into_iter().map(|(action, outlook)| Alternative {
        action,
        expected_score: outlook.score,
        expected_margin: outlook.margin,
        win_chance: outlook.win.clamp(0.0, 1.0),
    });
    Some(Advice { title: reason::title(&action), action, reason, alternatives: alternatives.collect() })
}
