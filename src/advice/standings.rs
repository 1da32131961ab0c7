//! The chance of winning the game, which is what counts on its last hole.

use super::features::Situation;
use super::network::Network;
use super::odds::Odds;
use super::outlook::{Forecast, Outlook};
use super::table_state::TableState;
use crate::golf::View;

/// Earlier than this, no move changes the chance by much, and none is given.
const LAST_HOLES: u16 = 3;
/// Of one player's score in a hole that is yet to be dealt.
const HOLE_VARIANCE: f32 = 60.0;
/// A normal distribution's standard deviation, over its mean distance from the middle.
const DEVIATION: f32 = 1.25;
/// The logistic curve that is nearest to the normal one.
const STEEPNESS: f32 = 1.7;
/// What a point of margin counts for by itself, as a chance. It decides once the game is as good as over.
const PRIDE: f32 = 0.002;

pub struct Standings {
    /// How far the player is ahead of each seat.
    leads: Vec<f32>,
    holes_to_come: f32,
    /// What a point is worth here, as a chance.
    point: f32,
}

impl Standings {
    /// `None` until the last holes, and in the first hole, when there are no standings.
    pub fn new(view: &View, seat: usize) -> Option<Self> {
        let holes_to_come = view.holes.checked_sub(view.hole).filter(|&n| n < LAST_HOLES && view.hole > 1)?;
        let own = view.players[seat].total as f32;
        let leads = view.players.iter().map(|player| player.total as f32 - own).collect();
        let standings = Self { leads, holes_to_come: holes_to_come.into(), point: 0.0 };

        let state = TableState::of(view);
        let situation = Situation::new(Odds::new(view), &state, seat);
        let network = Network::trained().primed(&situation.inputs);
        let now = Forecast::new(&network, &situation.describe(&state.hands[seat], state.top, false));
        let saving = |points| Forecast { margin: now.margin + points, score: now.score - points, ..now };
        let point = standings.chance(&saving(0.5), &situation) - standings.chance(&saving(-0.5), &situation);
        Some(Self { point, ..standings })
    }

    /// The chance is turned into points at today's rate, so that gaps between moves read as they always do.
    pub fn weigh(&self, forecast: &Forecast, situation: &Situation) -> Outlook {
        let game = self.chance(forecast, situation);
        let worth = (game + PRIDE * forecast.margin) / (self.point + PRIDE);
        Outlook { game, bias: worth - forecast.margin, ..Outlook::from(*forecast) }
    }

    fn chance(&self, forecast: &Forecast, situation: &Situation) -> f32 {
        let variance = |spread: f32| (DEVIATION * spread).powi(2);
        let shared = 0.5 + variance(forecast.spread) + 2.0 * HOLE_VARIANCE * self.holes_to_come;
        let odds_against = situation.rival_scores(forecast.margin + forecast.score).map(|(rival, score)| {
            let theirs = if rival.hidden > 0 { variance(forecast.rival_spread) } else { 0.0 };
            let lead = self.leads[rival.seat] + score - forecast.score;
            (-STEEPNESS * lead / (shared + theirs).sqrt()).exp()
        });
        1.0 / (1.0 + odds_against.sum::<f32>())
    }
}
