//! The review as a page gets it. All points are points of margin, where more is better.

use serde::Serialize;
use tsify::Tsify;

use super::reasons::{reason, title};
use super::{luck, verdict};
use crate::decimals::rounded;
use crate::golf::{Action, Card, Player, PlayerId};
use crate::review::{Evaluation, Fortune, Grade, Graded, Hole, Verdict};
use crate::words;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Review {
    pub player: PlayerId,
    pub name: String,
    pub holes: Vec<HoleReview>,
    pub totals: ReviewTotals,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewTotals {
    #[serde(serialize_with = "rounded")]
    pub expected: f32,
    #[serde(serialize_with = "rounded")]
    pub opponents_lost: f32,
    #[serde(serialize_with = "rounded")]
    pub luck: f32,
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    #[serde(serialize_with = "rounded")]
    pub margin: f32,
    pub grades: GradeCounts,
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct GradeCounts {
    pub best: usize,
    pub good: usize,
    pub inaccuracy: usize,
    pub mistake: usize,
    pub blunder: usize,
}

/// `expected + luck − pointsLost` is `margin`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HoleReview {
    pub hole: u16,
    /// Where the hole begins among the record's entries.
    pub first_entry: usize,
    pub last_entry: usize,
    /// What best play would have made of average cards, against these opponents as they played.
    #[serde(serialize_with = "rounded")]
    pub expected: f32,
    /// The part of `expected` that came from the opponents' mistakes: the mean of the points that they lost
    /// by moves graded below `good`.
    #[serde(serialize_with = "rounded")]
    pub opponents_lost: f32,
    #[serde(serialize_with = "rounded")]
    pub luck: f32,
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    /// The opponents' mean score, less the player's.
    #[serde(serialize_with = "rounded")]
    pub margin: f32,
    /// The player's own score.
    pub score: i32,
    /// How many opponents saw the hole out.
    pub opponents: usize,
    pub summary: String,
    pub grades: GradeCounts,
    /// The moves that were not forced.
    pub decisions: Vec<GradedMove>,
    /// A point for each entry.
    pub graph: Vec<GraphPoint>,
    pub luckiest: Option<LuckyCard>,
    pub unluckiest: Option<LuckyCard>,
    /// Entries that follow a part that could not be read. That part is neither graded nor luck.
    pub unread: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphPoint {
    pub entry: usize,
    /// Who moved.
    pub player: Option<PlayerId>,
    /// The expected margin after the entry.
    #[serde(serialize_with = "rounded")]
    pub value: f32,
    #[serde(serialize_with = "rounded")]
    pub luck: f32,
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    /// An index into `decisions`.
    pub decision: Option<usize>,
    pub unread: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LuckyCard {
    pub entry: usize,
    /// Whose card it was.
    pub player: PlayerId,
    pub card: Card,
    #[serde(serialize_with = "rounded")]
    pub luck: f32,
    /// How the card came, and why it was lucky or unlucky.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradedMove {
    /// The move was chosen on the table before this entry.
    pub entry: usize,
    pub action: Action,
    pub title: String,
    /// 0 for a repeat, whatever its grade.
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    pub grade: Grade,
    /// A chance that is passed up several times counts once. This is the entry of the move that is charged for it.
    pub repeat_of: Option<usize>,
    /// A hint had just advised it.
    pub hinted: bool,
    pub best: Action,
    pub best_title: String,
    /// Why `best` is best.
    pub reason: String,
    /// Every legal move but a put-back, best first.
    pub alternatives: Vec<GradedOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradedOption {
    pub action: Action,
    pub title: String,
    /// The figure that moves are ranked by.
    #[serde(serialize_with = "rounded")]
    pub worth: f32,
    #[serde(serialize_with = "rounded")]
    pub points_lost: f32,
    pub grade: Grade,
}

impl Review {
    pub fn new(player: &Player, holes: &[Hole]) -> Self {
        let summary = verdict::of_game(holes);
        let holes: Vec<HoleReview> = holes.iter().map(|hole| HoleReview::new(&player.id, hole)).collect();
        let sum = |of: fn(&HoleReview) -> f32| holes.iter().fold(0.0, |sum, hole| sum + of(hole));
        let totals = ReviewTotals {
            expected: sum(|hole| hole.expected),
            opponents_lost: sum(|hole| hole.opponents_lost),
            luck: sum(|hole| hole.luck),
            points_lost: sum(|hole| hole.points_lost),
            margin: sum(|hole| hole.margin),
            grades: GradeCounts::of(&holes.iter().flat_map(|hole| &hole.decisions).collect::<Vec<_>>()),
            summary,
        };
        Self { player: player.id.clone(), name: player.name.to_string(), holes, totals }
    }

    /// It has no holes, and its summary says why.
    pub fn of_unknown_rules(player: &Player) -> Self {
        let mut review = Self::new(player, &[]);
        review.totals.summary = words::verdict::UNKNOWN_RULE.say();
        review
    }
}

impl GradeCounts {
    fn of(moves: &[&GradedMove]) -> Self {
        let count = |grade| moves.iter().filter(|it| it.grade == grade && it.repeat_of.is_none()).count();
        Self {
            best: count(Grade::Best),
            good: count(Grade::Good),
            inaccuracy: count(Grade::Inaccuracy),
            mistake: count(Grade::Mistake),
            blunder: count(Grade::Blunder),
        }
    }
}

impl HoleReview {
    fn new(you: &PlayerId, hole: &Hole) -> Self {
        let (mut decisions, mut graph) = (Vec::new(), Vec::new());
        for evaluation in &hole.evaluations {
            let Evaluation { entry, value, unread, .. } = *evaluation;
            let decision = evaluation.verdict.as_ref().map(|_| decisions.len());
            decisions.extend(evaluation.verdict.as_ref().map(|verdict| GradedMove::new(evaluation, verdict)));
            let (player, luck, points_lost) =
                (evaluation.mover.clone(), evaluation.luck(), evaluation.lost());
            graph.push(GraphPoint { entry, player, value, luck, points_lost, decision, unread });
        }
        let most = |sign: f32| {
            let cards = hole
                .evaluations
                .iter()
                .flat_map(|evaluation| evaluation.fortunes.iter().map(|card| (evaluation.entry, card)));
            let on_that_side = cards.filter(|(_, card)| sign * card.luck > 0.0);
            let (entry, fortune) = on_that_side.max_by(|a, b| a.1.luck.abs().total_cmp(&b.1.luck.abs()))?;
            let Fortune { player, card, luck, .. } = fortune.clone();
            Some(LuckyCard { entry, player, card, luck, text: luck::story(&hole.view, you, fortune) })
        };
        let unread: Vec<usize> = graph.iter().filter(|point| point.unread).map(|point| point.entry).collect();
        Self {
            hole: hole.view.hole,
            first_entry: graph[0].entry,
            last_entry: graph[graph.len() - 1].entry,
            expected: hole.expected(),
            opponents_lost: hole.opponents_lost,
            luck: hole.luck(),
            points_lost: hole.lost(),
            margin: hole.margin,
            score: hole.score,
            opponents: hole.opponents(),
            summary: verdict::of_hole(hole),
            grades: GradeCounts::of(&decisions.iter().collect::<Vec<_>>()),
            luckiest: most(1.0),
            unluckiest: most(-1.0),
            decisions,
            graph,
            unread,
        }
    }
}

impl GradedMove {
    fn new(evaluation: &Evaluation, verdict: &Verdict) -> Self {
        let option = |Graded { choice, lost, grade }: &Graded| GradedOption {
            action: choice.action.clone(),
            title: title(&choice.action),
            worth: choice.worth,
            points_lost: *lost,
            grade: *grade,
        };
        let (played, best) = (option(&verdict.played), option(&verdict.options[0]));
        Self {
            entry: evaluation.entry,
            action: played.action,
            title: played.title,
            points_lost: evaluation.lost(),
            grade: played.grade,
            repeat_of: evaluation.repeat_of,
            hinted: evaluation.is_hinted,
            best: best.action,
            best_title: best.title,
            reason: reason(&verdict.view, &verdict.reason),
            alternatives: verdict.options.iter().map(option).collect(),
        }
    }
}
