//! The kinds of player who can take a seat.

use golf_director::advice::network::Network;
use golf_director::advice::{Search, Taste};
use golf_director::cpu::{Personality, choose_by, taste_of};
use golf_director::golf::{Action, Chance, Skill, Strength, View};

use super::Baseline;

/// Turns each, after which a hole is taken to be stuck.
const STALEMATE: usize = 30;

#[derive(Clone, Copy)]
pub enum Player<'a> {
    /// Stands for one of golfgame's CPUs.
    Baseline(Baseline),
    /// One of the offline table's CPUs.
    Cpu(&'a Network, Personality, Strength),
    /// Stands for a person, and plays the best move that a quick search finds.
    Good(&'a Network),
}

impl<'a> Player<'a> {
    pub fn any_cpu(network: &'a Network, strength: Strength, chance: &mut Chance) -> Self {
        Self::Cpu(network, Personality::ALL[chance.below(Personality::ALL.len())], strength)
    }

    pub fn skill(&self) -> Skill {
        match *self {
            Self::Baseline(_) => Skill::ServerCpu,
            Self::Cpu(.., strength) => Skill::Cpu(strength),
            Self::Good(_) => Skill::Person,
        }
    }

    /// `None` for a player who does not search.
    pub fn search(&self, view: &'a View, seat: usize) -> Option<Search<'a>> {
        match *self {
            Self::Baseline(_) => None,
            Self::Cpu(network, who, _) => Some(Search::new(view, seat, network, taste_of(who, view, seat))),
            Self::Good(network) => Some(Search::new(view, seat, network, Taste::default())),
        }
    }

    /// `search` is what [`Player::search`] gave.
    pub fn choose(&self, view: &View, seat: usize, search: Option<&Search>, chance: &mut Chance) -> Action {
        let chosen = break_stalemate(view, seat).or_else(|| match *self {
            Self::Baseline(baseline) => Some(baseline.choose(view, seat, chance)),
            Self::Cpu(.., strength) => choose_by(search?, strength, chance),
            Self::Good(_) => choose_by(search?, Strength::Expert, chance),
        });
        chosen.expect("a decision")
    }
}

/// In a full one-deck game only high cards may be left, which nobody would ever keep.
pub fn break_stalemate(view: &View, seat: usize) -> Option<Action> {
    let is_stuck = view.held.is_some() && usize::from(view.memory.draws) > STALEMATE * view.players.len();
    view.players[seat].hand.hidden().next().filter(|_| is_stuck).map(|position| Action::Swap { position })
}
