//! How a hole is expected to end.

use std::ops::{Add, Mul, Sub};

use super::encoding::POINTS;
use super::features::{Features, Situation};
use super::network::{Network, Primed};
use super::odds::Odds;
use super::table_state::TableState;

/// The network's judgement of one table state, for one player.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub margin: f32,
    pub score: f32,
    pub win: f32,
    /// The mean distance of the final score from `score`.
    pub spread: f32,
    /// The same for a rival who has cards face down.
    pub rival_spread: f32,
}

impl Forecast {
    pub fn new(network: &Primed, features: &Features) -> Self {
        let [margin, score, win, spread, rival_spread] = network.judge(&features.inputs);
        let [margin, score] = if features.is_exact { [0.0; 2] } else { [margin, score] };
        Self {
            margin: features.margin + margin * POINTS,
            score: features.score + score * POINTS,
            win,
            spread: spread * POINTS,
            rival_spread: rival_spread * POINTS,
        }
    }

    pub fn of(state: &TableState, seat: usize, odds: &Odds) -> Self {
        let situation = Situation::new(odds.clone(), state, seat);
        let network = Network::trained().primed(&situation.inputs);
        Self::new(&network, &situation.describe(&state.hands[seat], state.top, false))
    }
}

/// What a move leads to, averaged over the cards that could come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub margin: f32,
    pub score: f32,
    /// The chance of winning the hole.
    pub win: f32,
    /// The chance of winning the game, where the standings are minded.
    pub game: f32,
    /// What the standings, a long hole or a personality add to the margin.
    pub bias: f32,
}

impl From<Forecast> for Outlook {
    fn from(Forecast { margin, score, win, .. }: Forecast) -> Self {
        Self { margin, score, win, ..Self::default() }
    }
}

impl Outlook {
    /// What moves are ranked by, in points.
    pub fn worth(&self) -> f32 {
        self.margin + self.bias
    }

    pub(super) fn better(self, other: Self) -> Self {
        if other.worth() > self.worth() { other } else { self }
    }

    pub(super) fn biased(self, extra: f32) -> Self {
        Self { bias: self.bias + extra, ..self }
    }
}

impl Add for Outlook {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            margin: self.margin + other.margin,
            score: self.score + other.score,
            win: self.win + other.win,
            game: self.game + other.game,
            bias: self.bias + other.bias,
        }
    }
}

impl Sub for Outlook {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Outlook {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self {
            margin: self.margin * by,
            score: self.score * by,
            win: self.win * by,
            game: self.game * by,
            bias: self.bias * by,
        }
    }
}

pub(super) fn average(outlooks: impl Iterator<Item = (Outlook, f32)>) -> Outlook {
    outlooks.fold(Outlook::default(), |sum, (outlook, chance)| sum + outlook * chance)
}
