//! Puts a player's moves in order, each with its figures.

use super::network::Network;
use super::standings::Standings;
use super::{Outlook, Search, Taste};
use crate::golf::{Action, View};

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

/// The allowed moves, best first, and the search that judged them. `None` if there are none.
pub fn rank<'a>(
    view: &'a View,
    seat: usize,
    allows: &dyn Fn(&Action) -> bool,
) -> Option<(Search<'a>, Vec<Choice>)> {
    let search = Search::new(view, seat, Network::trained(), Taste::default()).recounting().reconsidering();
    let for_the_hole = search.ranked();
    let search = search.minding(Standings::new(view, seat));
    let mut ranked = if search.minds_standings() { search.ranked() } else { for_the_hole.clone() };
    ranked.retain(|(action, _)| allows(action));

    // A move's figures for the hole assume that the rest of its turn is played for the hole too.
    let plain = |action: &Action| for_the_hole.iter().find(|(other, _)| other == action).map(|found| found.1);
    let (action, best) = ranked.first()?.clone();
    let excess = best.bias + (best.margin - plain(&action)?.margin);
    let choices = ranked.into_iter().filter_map(|(action, outlook)| {
        let Outlook { margin, score, win, .. } = plain(&action)?;
        let game = search.minds_standings().then(|| outlook.game.clamp(0.0, 1.0));
        Some(Choice {
            action,
            worth: outlook.worth() - excess,
            margin,
            score,
            win: win.clamp(0.0, 1.0),
            game,
        })
    });
    let choices = choices.collect();
    Some((search, choices))
}
