//! One hole, entry by entry.

use super::luck::{Onlooker, margin};
use super::repeats::mark_repeats;
use super::{Fortune, Grade, Verdict};
use crate::golf::{Action, PlayerId, Source, View};
use crate::journal::{Entry, Replayed};

/// What one entry of the journal meant for the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evaluation {
    pub entry: usize,
    pub mover: Option<PlayerId>,
    /// The expected margin after it.
    pub value: f32,
    pub fortunes: Vec<Fortune>,
    pub verdict: Option<Verdict>,
    /// The entry that is charged for the chance that this move also passed up.
    pub repeat_of: Option<usize>,
    /// A hint had just advised the move.
    pub is_hinted: bool,
    /// What led to it could not be read.
    pub unread: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    /// The table at the end.
    pub view: View,
    /// The player's own.
    pub score: i32,
    pub margin: f32,
    /// What the opponents' mistakes added to the player's margin: the mean of the points that their faults lost.
    pub opponents_lost: f32,
    /// Never empty.
    pub evaluations: Vec<Evaluation>,
}

impl Evaluation {
    pub fn luck(&self) -> f32 {
        self.fortunes.iter().fold(0.0, |sum, fortune| sum + fortune.luck)
    }

    pub fn lost(&self) -> f32 {
        self.verdict.as_ref().filter(|_| self.repeat_of.is_none()).map_or(0.0, |verdict| verdict.played.lost)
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
        let (score, margin) = (view.players[seat].score?, margin(&scores(&view)?, seat));

        let mut evaluations = grade(entries, first_entry, player);
        let mut previous = None;
        for (index, (evaluation, replayed)) in evaluations.iter_mut().zip(entries).enumerate() {
            evaluation.fortunes = fortunes(replayed, player);
            let carried = previous.map(|value: f32| value + evaluation.luck() - evaluation.lost());
            let after = &replayed.after;
            let is_mid_turn = after.held.is_some() || after.flip_owed;
            evaluation.value = match (carried, after.seat_of(player)) {
                _ if index >= end => margin,
                (Some(carried), _) if is_mid_turn && !evaluation.unread => carried,
                (_, Some(seat)) => Onlooker::new(after, seat).outlook(),
                (_, None) => 0.0,
            };
            previous = Some(evaluation.value);
        }

        let opponents = view.seats_from(seat).skip(1).map(|seat| &view.players[seat].id);
        let their_moves = opponents.flat_map(|opponent| grade(entries, first_entry, opponent));
        // A smaller loss is within the model's error, and those add up to more than the player ever gains.
        let faults =
            their_moves.filter(|it| it.verdict.as_ref().is_some_and(|it| it.played.grade > Grade::Good));
        let opponents_lost = faults.map(|it| it.lost()).sum::<f32>() / (view.players.len() - 1) as f32;
        Some(Self { view, score, margin, opponents_lost, evaluations })
    }

    pub fn opponents(&self) -> usize {
        self.view.players.len() - 1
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

/// An evaluation for each entry, with the player's moves graded and nothing said of the cards.
fn grade(entries: &[Replayed], first_entry: usize, player: &str) -> Vec<Evaluation> {
    let evaluate = |(index, replayed): (usize, &Replayed)| {
        let mut evaluation = Evaluation {
            entry: first_entry + index,
            unread: matches!(replayed.entry, Entry::Resync(_)),
            ..Evaluation::default()
        };
        if let (Entry::Move { played, is_hinted }, Some(before)) = (replayed.entry, &replayed.before) {
            let mover = &before.players[played.seat].id;
            if **mover == *player && stands(&played.action, &entries[index + 1..]) {
                let verdict = Verdict::new(before, played.seat, &played.action);
                evaluation.verdict = if *is_hinted { verdict.map(Verdict::excused) } else { verdict };
            }
            (evaluation.mover, evaluation.is_hinted) = (Some(mover.clone()), *is_hinted);
        }
        evaluation
    };
    let mut evaluations: Vec<Evaluation> = entries.iter().enumerate().map(evaluate).collect();
    mark_repeats(&mut evaluations);
    evaluations
}

fn fortunes(Replayed { entry, before, transitions, after }: &Replayed, player: &str) -> Vec<Fortune> {
    match (entry, before, after.seat_of(player)) {
        (Entry::Deal(_), _, Some(seat)) => Onlooker::new(after, seat).deal(),
        (Entry::Move { played, .. }, Some(before), Some(seat)) => {
            Onlooker::new(before, seat).watch(played, transitions, after)
        }
        _ => Vec::new(),
    }
}

/// A take that is put back costs nothing, so it counts only once its swap is seen.
fn stands(action: &Action, later: &[Replayed]) -> bool {
    let next = later.iter().map(|replayed| replayed.entry).find(|entry| !matches!(entry, Entry::Left { .. }));
    match action {
        Action::Draw { source: Source::Discard } => {
            matches!(next, Some(Entry::Move { played, .. }) if played.action != Action::CancelDraw)
        }
        action => *action != Action::CancelDraw,
    }
}
