//! The review as a page gets it. All points are points of margin, where more is better.

use serde::Serialize;
use tsify::Tsify;

use super::moments::{Moment, moments};
use super::reasons::{reason, title};
use super::verdict;
use crate::decimals::rounded;
use crate::golf::{Action, Player, PlayerId};
use crate::review::{Account, Cause, Evaluation, Grade, Graded, Hole};
use crate::words;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Review {
    pub player: PlayerId,
    pub name: String,
    pub holes: Vec<HoleReview>,
    pub totals: ReviewTotals,
}

/// `expected + luck − pointsLost` is `margin`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewFigures {
    /// What best play would have made of average cards, against these opponents as they played.
    #[serde(serialize_with = "rounded")]
    pub expected: f32,
    /// The part of `expected` that the opponents gave away, beyond what was expected of them.
    #[serde(serialize_with = "rounded")]
    pub opponents_lost: f32,
    #[serde(serialize_with = "rounded")]
    pub luck: f32,
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    /// The opponents' mean score, less the player's.
    #[serde(serialize_with = "rounded")]
    pub margin: f32,
    pub account: ShownAccount,
    pub summary: String,
}

/// The causes of a result in tenths of a point, rounded so that they add up to `lead`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct ShownAccount {
    pub edge: i32,
    pub cards: i32,
    pub opponents: i32,
    pub own: i32,
    pub unread: i32,
    pub lead: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ReviewTotals {
    #[serde(flatten)]
    pub figures: ReviewFigures,
    /// How many moves had each grade, best first. A repeat is not counted.
    pub grades: Vec<(Grade, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct HoleReview {
    pub hole: u16,
    #[serde(flatten)]
    pub figures: ReviewFigures,
    /// The player's own score.
    pub score: i32,
    /// The moves that were not forced.
    pub decisions: Vec<GradedMove>,
    /// What is worth a look, in the order of play.
    pub moments: Vec<Moment>,
    /// A point for each of the hole's entries in the record.
    pub graph: Vec<GraphPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct GraphPoint {
    pub entry: usize,
    /// The expected margin after the entry.
    #[serde(serialize_with = "rounded")]
    pub value: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradedMove {
    /// The move was chosen on the table before this entry.
    pub entry: usize,
    pub action: Action,
    /// 0 for a repeat, whatever its grade.
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    pub grade: Grade,
    /// A chance that is passed up several times counts once. This is the entry of the move that is charged for it.
    pub repeat_of: Option<usize>,
    /// What was wrong with the move beside the best one, or else why that is best.
    pub reason: String,
    /// Every legal move but a put-back, best first.
    pub alternatives: Vec<GradedOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradedOption {
    pub action: Action,
    pub title: String,
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    pub is_fault: bool,
}

impl Review {
    pub fn new(player: &Player, holes: &[Hole]) -> Self {
        let figures = ReviewFigures::new(holes, verdict::of_game(holes));
        let holes: Vec<HoleReview> = holes.iter().map(HoleReview::new).collect();
        let moves = || holes.iter().flat_map(|hole| &hole.decisions).filter(|it| it.repeat_of.is_none());
        let grades = Grade::ALL.map(|grade| (grade, moves().filter(|it| it.grade == grade).count())).into();
        Self {
            player: player.id.clone(),
            name: player.name.to_string(),
            holes,
            totals: ReviewTotals { figures, grades },
        }
    }

    /// It has no holes, and its summary says why.
    pub fn of_unknown_rules(player: &Player) -> Self {
        let mut review = Self::new(player, &[]);
        review.totals.figures.summary = words::verdict::UNKNOWN_RULE.say();
        review
    }
}

impl ReviewFigures {
    fn new(holes: &[Hole], summary: String) -> Self {
        let exact: Account = holes.iter().map(|hole| hole.account).sum();
        // Each hole is rounded first, so that a table of holes adds up down its columns too.
        let shown: Account = holes.iter().map(|hole| hole.account.rounded(10.0)).sum();
        let tenths = |points: f32| (10.0 * points).round() as i32;
        Self {
            expected: exact[Cause::Edge] + exact[Cause::Opponents] + exact[Cause::Unread],
            opponents_lost: exact[Cause::Opponents],
            luck: exact[Cause::Cards],
            points_lost: -exact[Cause::OwnMoves],
            margin: exact.total(),
            account: ShownAccount {
                edge: tenths(shown[Cause::Edge]),
                cards: tenths(shown[Cause::Cards]),
                opponents: tenths(shown[Cause::Opponents]),
                own: tenths(shown[Cause::OwnMoves]),
                unread: tenths(shown[Cause::Unread]),
                lead: tenths(shown.total()),
            },
            summary,
        }
    }
}

impl HoleReview {
    fn new(hole: &Hole) -> Self {
        Self {
            hole: hole.view.hole,
            figures: ReviewFigures::new(std::slice::from_ref(hole), verdict::of_hole(hole)),
            score: hole.scores[hole.seat],
            decisions: hole.evaluations.iter().filter_map(GradedMove::new).collect(),
            moments: moments(hole),
            graph: hole
                .evaluations
                .iter()
                .map(|it| GraphPoint { entry: it.entry, value: it.value })
                .collect(),
        }
    }
}

impl GradedMove {
    fn new(evaluation: &Evaluation) -> Option<Self> {
        let verdict = evaluation.verdict.as_ref()?;
        let option = |Graded { choice, lost, grade }: &Graded| GradedOption {
            action: choice.action.clone(),
            title: title(&choice.action),
            points_lost: *lost,
            is_fault: grade.is_fault(),
        };

        Some(Self {
            entry: evaluation.entry,
            action: verdict.played.choice.action.clone(),
            points_lost: evaluation.lost(),
            grade: verdict.played.grade,
            repeat_of: evaluation.repeat_of,

            reason: reason(&verdict.view, &verdict.reason),
            alternatives: verdict.options.iter().map(option).collect(),
        })
    }
}
