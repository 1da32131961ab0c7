//! What a review opens with: the result, and its causes.

use crate::review::{Evaluation, Grade, Hole};
use crate::words::{join, verdict};

/// If the causes miss the result by this many points, a reader who adds them up is told why.
const UNEXPLAINED: f64 = 4.0;

/// Such as "You lost by 6 points: the cards cost you 4, and your two mistakes cost you 5."
pub fn of_hole(hole: &Hole) -> String {
    let (side, points) = sided(hole.margin);
    let result = match hole.opponents() {
        1 => verdict::Duel { side, points }.say(),
        _ => verdict::Table { side, points }.say(),
    };
    with_causes(&result, std::slice::from_ref(hole))
}

pub fn of_game(holes: &[Hole]) -> String {
    if holes.is_empty() {
        return verdict::NONE.say();
    }
    let (side, points) = sided(holes.iter().map(|hole| hole.margin).sum());
    let result = verdict::Game { holes: holes.len() as f64, side, points, duel: is_duel(holes) }.say();
    with_causes(&result, holes)
}

fn with_causes(result: &str, holes: &[Hole]) -> String {
    let evaluations = || holes.iter().flat_map(|hole| &hole.evaluations);
    let partial = evaluations().any(|evaluation| evaluation.unread);
    let (side, points) = sided(evaluations().map(Evaluation::luck).sum());
    let (cards, moves) = (&verdict::Cards { side, points }.say(), &moves(evaluations()));
    let sentence = match sided(holes.iter().map(|hole| hole.opponents_lost).sum()) {
        ("ahead", points) => {
            let gifts = &verdict::Gifts { duel: is_duel(holes), points }.say();
            verdict::ThreeCauses { result, partial, cards, gifts, moves }.say()
        }
        _ => verdict::TwoCauses { result, partial, cards, moves }.say(),
    };
    let (side, points) = sided(holes.iter().map(|hole| hole.expected() - hole.opponents_lost).sum());
    if partial || points < UNEXPLAINED {
        return sentence;
    }
    join::Sentences { first: &sentence, next: &verdict::Rest { side, points }.say() }.say()
}

/// Only a move that is graded a mistake or worse is called one.
fn moves<'a>(evaluations: impl Iterator<Item = &'a Evaluation> + Clone) -> String {
    let is_mistake = |evaluation: &&Evaluation| {
        evaluation.repeat_of.is_none()
            && evaluation.verdict.as_ref().is_some_and(|verdict| verdict.played.grade >= Grade::Mistake)
    };
    let mistakes = evaluations.clone().filter(is_mistake);
    let (_, points) = sided(evaluations.map(Evaluation::lost).sum());
    let (_, by_mistakes) = sided(mistakes.clone().map(Evaluation::lost).sum());
    match (mistakes.count(), points > by_mistakes) {
        (0, false) => verdict::NO_MISTAKES.say(),
        (0, true) => verdict::Slips { points }.say(),
        (count, slips) => verdict::Mistakes { mistakes: count as f64, slips, points }.say(),
    }
}

fn is_duel(holes: &[Hole]) -> bool {
    holes.iter().all(|hole| hole.opponents() == 1)
}

/// Which way some points of margin went for the player, and how many whole ones there are.
fn sided(margin: f32) -> (&'static str, f64) {
    let side = match margin.round() as i32 {
        0 => "level",
        1.. => "ahead",
        _ => "behind",
    };
    (side, margin.round().abs().into())
}
