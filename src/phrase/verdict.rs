//! What a review opens with: the result, and its causes.

use super::text::{listed, total};
use crate::review::{Account, Cause, Hole};
use crate::words::{join, verdict};

/// Such as "You came second with a score of 14. You finished 6 points behind your opponent: the cards cost you 4,
/// your opponent's moves gave you 3, and your own moves cost you 5."
pub fn of_hole(hole: &Hole) -> String {
    let (own, duel) = (hole.scores[hole.seat], hole.scores.len() == 2);
    let place = 1 + hole.scores.iter().filter(|&&score| score < own).count();
    let shared = hole.scores.iter().filter(|&&score| score == own).count() > 1;
    let first = &match (place, shared) {
        (1, false) => verdict::Won { score: &total(own) }.say(),
        _ => verdict::Placed { place: place as f64, shared, score: &total(own) }.say(),
    };
    let account = hole.account.rounded(1.0);
    let (side, points) = sided(account.total());
    let next = &with_causes(&verdict::Hole { side, points, duel }.say(), &account, duel);
    join::Sentences { first, next }.say()
}

pub fn of_game(holes: &[Hole]) -> String {
    if holes.is_empty() {
        return verdict::NONE.say();
    }
    let account = holes.iter().map(|hole| hole.account).sum::<Account>().rounded(1.0);
    let ((side, points), duel) = (sided(account.total()), holes.iter().all(|hole| hole.scores.len() == 2));
    with_causes(&verdict::Game { holes: holes.len() as f64, side, points, duel }.say(), &account, duel)
}

/// `account` is in whole points.
fn with_causes(result: &str, account: &Account, duel: bool) -> String {
    let clause = |cause| {
        let (side, points) = sided(account[cause]);
        match cause {
            Cause::Cards => Some(verdict::Cards { side, points }.say()),
            Cause::OwnMoves if points == 0.0 => Some(verdict::NO_MISTAKES.say()),
            _ if points == 0.0 => None,
            Cause::OwnMoves => Some(verdict::OwnMoves { points }.say()),
            Cause::Edge => Some(verdict::Edge { side, points }.say()),
            Cause::Opponents => Some(verdict::Opponents { duel, side, points }.say()),
            Cause::Unread => Some(verdict::Unread { side, points }.say()),
        }
    };
    let causes =
        &listed([Cause::Edge, Cause::Cards, Cause::Opponents, Cause::Unread].into_iter().filter_map(clause));
    verdict::Causes { result, causes, moves: &clause(Cause::OwnMoves).unwrap_or_default() }.say()
}

/// Which way some whole points of margin went for the player, and how many there are.
fn sided(margin: f32) -> (&'static str, f64) {
    let side = match margin as i32 {
        0 => "level",
        1.. => "ahead",
        _ => "behind",
    };
    (side, margin.abs().into())
}
