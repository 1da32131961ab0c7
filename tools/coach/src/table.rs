//! The tables at which the advice is measured.

use std::fmt;

use golf_director::advice::network::Network;
use golf_director::golf::{Action, Chance, Rules, Strength, View};
use golf_director::table::Setup;

use super::{Baseline, Played, Player, Playout, deal, play_out, random_rules};

#[derive(Clone, Copy)]
pub enum Company {
    Baselines,
    Cpus(Strength),
    People,
}

impl Company {
    pub fn player<'a>(self, network: &'a Network, chance: &mut Chance) -> Player<'a> {
        match self {
            Self::Baselines => Player::Baseline(Baseline::new(chance)),
            Self::Cpus(strength) => Player::any_cpu(network, strength, chance),
            Self::People => Player::Good(network),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub company: Company,
    pub seats: usize,
    pub has_house_rules: bool,
}

/// A hole that is ready to play.
pub struct Seated {
    pub hole: Playout,
    pub players: Vec<Player<'static>>,
    /// The seat that is measured. It goes round with the seed.
    pub own: usize,
    pub chance: Chance,
}

impl Table {
    pub const fn of(seats: usize, company: Company) -> Self {
        Self { company, seats, has_house_rules: false }
    }

    pub const fn with_house_rules(self) -> Self {
        Self { has_house_rules: true, ..self }
    }

    pub fn seat(self, seed: u32) -> Seated {
        let (mut chance, own) = (Chance::new(seed.into()), seed as usize % self.seats);
        let rules = if self.has_house_rules { random_rules(0.4, &mut chance) } else { Rules::default() };
        let network = Network::trained();
        let mut players: Vec<_> =
            (0..self.seats).map(|_| self.company.player(network, &mut chance)).collect();
        players[own] = Player::Good(network);
        Seated { hole: deal(Setup::new(rules, 1, 1), &players, seed), players, own, chance }
    }
}

impl Seated {
    /// Plays the hole with `choose` in the measured seat.
    pub fn play(mut self, mut choose: impl FnMut(&View, usize) -> Option<Action>) -> Played {
        let overrule = |view: &View, seat| if seat == self.own { choose(view, seat) } else { None };
        play_out(self.hole, &self.players, &mut self.chance, overrule)
    }
}

/// The opponents, such as "3 casual, house rules".
impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.company {
            Company::Baselines => "baseline",
            Company::Cpus(strength) => strength.name(),
            Company::People => "good",
        };
        write!(out, "{} {kind}{}", self.seats - 1, if self.has_house_rules { ", house rules" } else { "" })
    }
}
