//! What a hole was: how much of its result came from the cards, and how much from each side's moves.
//! `docs/review.md` describes the method.

mod account;
mod grade;
mod hole;
mod luck;
mod meaning;
mod repeats;

pub use account::{Account, Cause};
pub use grade::{Grade, Graded, Verdict};
pub use hole::{Evaluation, Hole};
pub use luck::{Arrival, Fortune};
pub use meaning::CardMeaning;

use crate::golf::{Player, View};
use crate::journal::{Entry, Journal, Replayed};

/// Reviews each finished hole that `player` saw out, or only the one numbered `only`.
pub fn review(journal: &Journal, player: &str, only: Option<u16>) -> Vec<Hole> {
    let entries: Vec<Replayed> = journal.replay().collect();
    let mut next_entry = 0;
    let holes = entries.chunk_by(|_, next| !begins_hole(next)).filter_map(|entries| {
        let first_entry = next_entry;
        next_entry += entries.len();
        let is_wanted = only.is_none_or(|hole| hole == entries[0].after.hole);
        is_wanted.then(|| Hole::review(entries, first_entry, player))?
    });
    holes.collect()
}

/// The player with this id, if they were ever at the table.
pub fn player(journal: &Journal, id: &str) -> Option<Player> {
    journal.replay().find_map(|replayed| replayed.after.player(id).cloned())
}

/// A deal does, and so does a gap in which one was missed.
fn begins_hole(Replayed { entry, before, after, .. }: &Replayed) -> bool {
    let was_another =
        |before: &View| before.hole != after.hole || before.phase.is_over() && !after.phase.is_over();
    matches!(entry, Entry::Deal(_)) || before.as_ref().is_none_or(was_another)
}
