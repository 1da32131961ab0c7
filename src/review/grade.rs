//! Judges a move on what its player could know.

use serde::Serialize;
use tsify::Tsify;

use crate::advice::{Choice, Reason, criticise, explain, weigh};
use crate::golf::{Action, Decision, Phase, View};
use crate::journal::follows;

/// About how many points the model is out by, in the gap between two moves.
const MODEL_ERROR: f32 = 0.6;

/// Each grade but the last, with the loss in points that it stays under. No move is faulted for a
/// loss that the model's error could account for.
const LIMITS: [(Grade, f32); 4] =
    [(Grade::Best, 0.05), (Grade::Good, 2.0 * MODEL_ERROR), (Grade::Inaccuracy, 2.5), (Grade::Mistake, 5.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn is_fault(self) -> bool {
        self > Self::Good
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    pub choice: Choice,
    pub lost: f32,
    pub grade: Grade,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The table on which the move was chosen.
    pub view: View,
    pub played: Graded,
    /// Best first.
    pub options: Vec<Graded>,
    /// What was wrong with the move that was played, or else why the first is best.
    pub reason: Reason,
}

impl Verdict {
    /// `None` for a forced move, and where all moves come to the same.
    pub fn new(before: &View, seat: usize, action: &Action) -> Option<Self> {
        let view = before.owing_flip(matches!(action, Action::FlipCard { .. } | Action::SkipFlip));
        if view.phase == Phase::FinalTurn && matches!(view.decision(seat)?, Decision::Flip { .. }) {
            return None;
        }
        // A take is judged by itself. Judging the swap against a put-back would count its loss again.
        let (search, choices) = weigh(&view, seat, &|action| *action != Action::CancelDraw)?;
        let best_worth = choices.first()?.worth;
        choices.iter().find(|choice| choice.worth < best_worth)?;

        // Where the advice plays for the game, playing for the hole is no mistake either.
        let best_margin = choices.iter().map(|choice| choice.margin).fold(f32::MIN, f32::max);
        let graded = choices.iter().cloned().map(|choice| {
            let lost = (best_worth - choice.worth).min(best_margin - choice.margin);
            let grade =
                LIMITS.iter().find(|&&(_, limit)| lost < limit).map_or(Grade::Blunder, |limit| limit.0);
            Graded { choice, lost: if grade == Grade::Best { 0.0 } else { lost }, grade }
        });
        let options: Vec<Graded> = graded.collect();
        let played = options.iter().find(|option| follows(&option.choice.action, action))?.clone();
        let reason = match played.grade {
            Grade::Best => explain(&search, &choices),
            _ => criticise(&search, &choices, &played.choice),
        };
        Some(Self { view: view.clone(), played, options, reason })
    }

    /// For a move that a hint advised. The hint may have come from another version, which valued it otherwise.
    pub(super) fn excused(self) -> Self {
        Self {
            played: Graded { lost: 0.0, grade: self.played.grade.min(Grade::Good), ..self.played },
            ..self
        }
    }
}
