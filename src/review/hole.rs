//! One hole, entry by entry.

use super::luck::{Onlooker, margin};
use super::{Fortune, Verdict};
use crate::golf::{Action, PlayerId, Source, View};
use crate::journal::{Entry, Replayed};

/// What one entry of the journal meant for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    pub entry: usize,
    pub mover: Option<PlayerId>,
    /// The expected margin after it.
    pub value: f32,
    pub fortunes: Vec<Fortune>,
    pub verdict: Option<Verdict>,
    /// What led to it could not be read.
    pub unread: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    /// The table at the end.
    pub view: View,
    pub margin: f32,
    /// Never empty.
    pub evaluations: Vec<Evaluation>,
}

impl Evaluation {
    pub fn luck(&self) -> f32 {
        self.fortunes.iter().fold(0.0, |sum, fortune| sum + fortune.luck)
    }

    pub fn lost(&self) -> f32 {
        self.verdict.as_ref().map_or(0.0, |verdict| verdict.played.lost)
    }
}

impl Hole {
    /// `None` unless the hole was scored, with the player and a rival still at the table.
    pub(super) fn review(entries: &[Replayed], first_entry: usize, player: &str) -> Option<Self> {
        let scores = |view: &View| -> Option<Vec<i32>> {
            view.phase.is_over().then(|| view.players.iter().map(|player| player.score).collect())?
        };
        let end = entries.iter().position(|replayed| scores(&replayed.after).is_some())?;
        // The server's scores follow the last move, and overrule ours.
        let is_scored = entries.get(end + 1).is_some_and(|next| matches!(next.entry, Entry::Scores(_)));
        let entries = &entries[..=end + usize::from(is_scored)];
        let view = entries.last()?.after.clone();
        let seat = view.seat_of(player).filter(|_| view.players.len() > 1)?;
        let margin = margin(&scores(&view)?, seat);

        let mut evaluations: Vec<Evaluation> = Vec::with_capacity(entries.len());
        for (index, replayed) in entries.iter().enumerate() {
            let mut evaluation = read(replayed, &entries[index + 1..], first_entry + index, player);
            let carried = evaluations.last().map(|last| last.value + evaluation.luck() - evaluation.lost());
            let after = &replayed.after;
            let is_mid_turn = after.held.is_some() || after.flip_owed;
            evaluation.value = match (carried, after.seat_of(player)) {
                _ if index >= end => margin,
                (Some(carried), _) if is_mid_turn && !evaluation.unread => carried,
                (_, Some(seat)) => Onlooker::new(after, seat).outlook(),
                (_, None) => 0.0,
            };
            evaluations.push(evaluation);
        }
        Some(Self { view, margin, evaluations })
    }

    pub fn luck(&self) -> f32 {
        self.evaluations.iter().map(Evaluation::luck).sum()
    }

    pub fn lost(&self) -> f32 {
        self.evaluations.iter().map(Evaluation::lost).sum()
    }

    /// What best play would have made of average cards, against these opponents as they played.
    pub fn expected(&self) -> f32 {
        self.margin - self.luck() + self.lost()
    }
}

fn read(replayed: &Replayed, later: &[Replayed], entry: usize, player: &str) -> Evaluation {
    let Replayed { before, transitions, after, .. } = replayed;
    let unread = matches!(replayed.entry, Entry::Resync(_));
    let mut evaluation =
        Evaluation { entry, mover: None, value: 0.0, fortunes: Vec::new(), verdict: None, unread };
    match (replayed.entry, before, after.seat_of(player)) {
        (Entry::Deal(_), _, Some(seat)) => evaluation.fortunes = Onlooker::new(after, seat).deal(),
        (Entry::Move(played), Some(before), Some(seat)) => {
            evaluation.mover = Some(before.players[played.seat].id.clone());
            evaluation.fortunes = Onlooker::new(before, seat).watch(played, transitions, after);
            if played.seat == seat && stands(&played.action, later) {
                evaluation.verdict = Verdict::new(before, seat, &played.action);
            }
        }
        _ => {}
    }
    evaluation
}

/// A take that is put back costs nothing, so it counts only once its swap is seen.
fn stands(action: &Action, later: &[Replayed]) -> bool {
    let next = later.iter().map(|replayed| replayed.entry).find(|entry| !matches!(entry, Entry::Left { .. }));
    match action {
        Action::Draw { source: Source::Discard } => {
            matches!(next, Some(Entry::Move(next)) if next.action != Action::CancelDraw)
        }
        action => *action != Action::CancelDraw,
    }
}
