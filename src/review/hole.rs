//! One hole, entry by entry.

use super::luck::{Onlooker, margin};
use super::{Fortune, Verdict};
use crate::golf::{Action, PlayerId, Source, View};
use crate::journal::{Entry, Replayed};

/// What one entry of the journal meant for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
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
    pub steps: Vec<Step>,
}

impl Step {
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

        let mut steps: Vec<Step> = Vec::with_capacity(entries.len());
        for (index, replayed) in entries.iter().enumerate() {
            let mut step = read(replayed, &entries[index + 1..], first_entry + index, player);
            let carried = steps.last().map(|last| last.value + step.luck() - step.lost());
            let after = &replayed.after;
            let is_mid_turn = after.held.is_some() || after.flip_owed;
            step.value = match (carried, after.seat_of(player)) {
                _ if index >= end => margin,
                (Some(carried), _) if is_mid_turn && !step.unread => carried,
                (_, Some(seat)) => Onlooker::new(after, seat).outlook(),
                (_, None) => 0.0,
            };
            steps.push(step);
        }
        Some(Self { view, margin, steps })
    }

    pub fn luck(&self) -> f32 {
        self.steps.iter().map(Step::luck).sum()
    }

    pub fn lost(&self) -> f32 {
        self.steps.iter().map(Step::lost).sum()
    }

    /// What best play would have made of average cards, against these opponents as they played.
    pub fn expected(&self) -> f32 {
        self.margin - self.luck() + self.lost()
    }
}

fn read(replayed: &Replayed, later: &[Replayed], entry: usize, player: &str) -> Step {
    let Replayed { before, moments, after, .. } = replayed;
    let unread = matches!(replayed.entry, Entry::Resync(_));
    let mut step = Step { entry, mover: None, value: 0.0, fortunes: Vec::new(), verdict: None, unread };
    match (replayed.entry, before, after.seat_of(player)) {
        (Entry::Deal(_), _, Some(seat)) => step.fortunes = Onlooker::new(after, seat).deal(),
        (Entry::Move(played), Some(before), Some(seat)) => {
            step.mover = Some(before.players[played.seat].id.clone());
            step.fortunes = Onlooker::new(before, seat).watch(played, moments, after);
            if played.seat == seat && stands(&played.action, later) {
                step.verdict = Verdict::new(before, seat, &played.action);
            }
        }
        _ => {}
    }
    step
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
