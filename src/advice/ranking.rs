//! Puts a player's moves in order, each with its figures.

use super::network::Network;
use super::standings::Standings;
use super::{Outlook, Search, Taste};
use crate::golf::{Action, View};

/// A legal move, and what it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub action: Action,
    /// What moves are ranked by. It is `margin`, unless the game's last hole or a very long one asks for more:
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
    let new_search = || Search::new(view, seat, Network::trained(), Taste::default()).recounting();
    let for_the_hole = Ranking::new(new_search().reconsidering());
    let for_the_game =
        Standings::new(view, seat).map(|standings| Ranking::new(new_search().minding(standings)));
    // Before the last hole, playing for the standings wins no more games.
    let is_for_the_game = view.hole == view.holes;
    let deciding = for_the_game.as_ref().filter(|_| is_for_the_game).unwrap_or(&for_the_hole);
    let allowed = || deciding.moves.iter().filter(|(action, _)| allows(action));

    // A move's figures for the hole assume that the rest of its turn is played for the hole too.
    let (action, best) = allowed().next()?;
    let excess = best.bias + (best.margin - for_the_hole.of(action)?.margin);
    let choices = allowed().filter_map(|(action, outlook)| {
        let Outlook { margin, score, win, .. } = for_the_hole.of(action)?;
        Some(Choice {
            action: action.clone(),
            worth: outlook.worth() - excess,
            margin,
            score,
            win: win.clamp(0.0, 1.0),
            game: for_the_game.as_ref().and_then(|ranking| Some(ranking.of(action)?.game.clamp(0.0, 1.0))),
        })
    });
    let choices = choices.collect();
    Some((for_the_game.filter(|_| is_for_the_game).unwrap_or(for_the_hole).search, choices))
}

struct Ranking<'a> {
    search: Search<'a>,
    moves: Vec<(Action, Outlook)>,
}

impl<'a> Ranking<'a> {
    fn new(search: Search<'a>) -> Self {
        Self { moves: search.ranked(), search }
    }

    fn of(&self, action: &Action) -> Option<Outlook> {
        self.moves.iter().find(|(other, _)| other == action).map(|&(_, outlook)| outlook)
    }
}
