//! The advice as a page gets it.

use serde::Serialize;
use tsify::Tsify;

use super::reasons::{reason, title};
use crate::advice::{CLOSE_CALL, Choice, Recommendation};
use crate::decimals::{rounded, rounded_option};
use crate::golf::{Action, View};

/// Moves that are nearer than this are the same move in all but name, such as two untouched columns.
const SAME: f32 = 1e-4;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Alternative {
    pub action: Action,
    pub title: String,
    /// The figure that moves are ranked by, in points. It is `expectedMargin`, but for the last hole
    /// of a game and very long holes, where more than the margin counts. An obvious move that is advised
    /// over a slightly better one is given that one's figure.
    #[serde(serialize_with = "rounded")]
    pub worth: f32,
    /// The viewer's expected score for the hole.
    #[serde(serialize_with = "rounded")]
    pub expected_score: f32,
    /// The opponents' mean expected score, less the viewer's.
    #[serde(serialize_with = "rounded")]
    pub expected_margin: f32,
    /// The chance of winning the hole, from 0 to 1.
    #[serde(serialize_with = "rounded")]
    pub win_chance: f32,
    /// The chance of winning the game, on the holes where the advice plays for it.
    #[serde(serialize_with = "rounded_option")]
    pub game_chance: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The message to send.
    pub action: Action,
    /// The move in a few words, such as "Draw from the deck".
    pub title: String,
    /// One sentence with no full stop, and with one whole number at most.
    pub reason: String,
    /// Every legal move, best first.
    pub alternatives: Vec<Alternative>,
    /// The best move that is really a different one.
    pub runner_up: Option<Alternative>,
    /// By how many points the runner-up falls short. 0 without one.
    #[serde(serialize_with = "rounded")]
    pub gap: f32,
    /// The gap is within the model's error.
    pub close_call: bool,
}

impl From<Choice> for Alternative {
    fn from(Choice { action, worth, margin, score, win, game }: Choice) -> Self {
        Self {
            title: title(&action),
            action,
            worth,
            expected_score: score,
            expected_margin: margin,
            win_chance: win,
            game_chance: game,
        }
    }
}

impl Advice {
    pub fn new(view: &View, recommendation: Recommendation) -> Self {
        let alternatives: Vec<Alternative> = recommendation.choices.into_iter().map(Into::into).collect();
        let behind = |other: &Alternative| alternatives[0].worth - other.worth;
        let differs = |other: &&Alternative| {
            behind(other) > SAME || (alternatives[0].expected_margin - other.expected_margin).abs() > SAME
        };
        let runner_up = alternatives.iter().find(differs).cloned();
        let gap = runner_up.as_ref().map_or(0.0, behind);
        let close_call = runner_up.is_some() && gap < CLOSE_CALL;
        Self {
            title: title(&recommendation.action),
            action: recommendation.action,
            reason: reason(view, &recommendation.reason),
            alternatives,
            runner_up,
            gap,
            close_call,
        }
    }
}
