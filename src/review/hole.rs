//! One hole, entry by entry.

use super::luck::{Onlooker, margin};
use super::repeats::mark_repeats;
use super::{Account, Cause, Fortune, Verdict};
use crate::golf::{Action, Skill, Source, View};
use crate::journal::{Entry, Replayed};

/// What one entry of the journal meant for the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evaluation {
    pub entry: usize,
    /// The expected margin after it.
    pub value: f32,
    pub fortunes: Vec<Fortune>,
    pub verdict: Option<Verdict>,
    /// The entry that is charged for the chance that this move also passed up.
    pub repeat_of: Option<usize>,
    /// A hint had just advised the move.
    pub is_hinted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    /// The table at the end.
    pub view: View,
    pub seat: usize,
    pub scores: Vec<i32>,
    pub account: Account,
    /// Never empty.
    pub evaluations: Vec<Evaluation>,
}

impl Evaluation {
    pub fn lost(&self) -> f32 {
        self.verdict.as_ref().filter(|_| self.repeat_of.is_none()).map_or(0.0, |verdict| verdict.played.lost)
    }
}

impl Hole {
    /// `None` unless the hole was scored, with the player and a rival still at the table.
    pub(super) fn review(entries: &[Replayed], first_entry: usize, player: &str) -> Option<Self> {
        let end = entries.iter().position(|replayed| scores(&replayed.after).is_some())?;
        // The server's scores follow the last move, and overrule ours.
        let is_scored = entries.get(end + 1).is_some_and(|next| matches!(next.entry, Entry::Scores(_)));
        let entries = &entries[..=end + usize::from(is_scored)];
        let view = entries.last()?.after.clone();
        let seat = view.seat_of(player).filter(|_| view.players.len() > 1)?;

        let mut evaluations = grade(entries, first_entry, player);
        let others = entries[0].after.players.iter().filter(|other| *other.id != *player);
        let people = others.filter(|other| other.skill == Skill::Person);
        let theirs: Vec<_> = people.map(|person| grade(entries, first_entry, &person.id)).collect();
        let mut account = Account::default();
        for (index, (evaluation, replayed)) in evaluations.iter_mut().zip(entries).enumerate() {
            let after = &replayed.after;
            let Some(seat) = after.seat_of(player) else { continue };
            evaluation.fortunes = fortunes(replayed, seat);
            account.add(Cause::Cards, evaluation.fortunes.iter().map(|fortune| fortune.luck).sum());
            account.add(Cause::OwnMoves, -evaluation.lost());
            let given: f32 = theirs.iter().map(|moves| moves[index].lost()).sum();
            account.add(Cause::Opponents, given / (after.players.len() - 1).max(1) as f32);

            let cause = cause_of_surprise(replayed, seat);
            // The model judges the table only between turns, and the player's own turn is all luck and loss.
            let is_carried = match replayed.entry {
                Entry::Resync(_) => false,
                Entry::Move { played, .. } if played.seat == seat => true,
                _ => after.held.is_some() || after.flip_owed,
            };
            let value = match scores(after) {
                Some(scores) => margin(&scores, seat),
                None if cause == Cause::Edge => opening_value(after, seat),
                None if is_carried => account.total(),
                None => Onlooker::new(after, seat).outlook(),
            };
            account.add(cause, value - account.total());
            evaluation.value = value;
        }
        Some(Self { seat, scores: scores(&view)?, view, account, evaluations })
    }
}

fn scores(view: &View) -> Option<Vec<i32>> {
    view.phase.is_over().then(|| view.players.iter().map(|player| player.score).collect())?
}

/// Margins add up to zero, so among people whatever the model sees for every seat alike is its own error.
fn opening_value(view: &View, seat: usize) -> f32 {
    let outlook = |seat| Onlooker::new(view, seat).outlook();
    let are_people = view.players.iter().all(|player| player.skill == Skill::Person);
    let error: f32 = view.seats_from(0).filter(|_| are_people).map(outlook).sum();
    outlook(seat) - error / view.players.len() as f32
}

/// Who answers for a change in the expected margin that no card and no graded loss accounts for.
fn cause_of_surprise(Replayed { entry, after, .. }: &Replayed, seat: usize) -> Cause {
    match entry {
        Entry::Deal(_) => Cause::Edge,
        Entry::Resync(_) | Entry::Scores(_) => Cause::Unread,
        Entry::Left { .. } => Cause::Opponents,
        // The model expects a CPU's usual slips, so its turn counts by how far it departs from them.
        Entry::Move { played, .. }
            if played.seat != seat && after.players[played.seat].skill != Skill::Person =>
        {
            Cause::Opponents
        }
        // A person's moves have been graded, so this is the model's own noise.
        Entry::Move { .. } => Cause::Cards,
    }
}

/// An evaluation for each entry, with the player's moves graded and nothing said of the cards.
fn grade(entries: &[Replayed], first_entry: usize, player: &str) -> Vec<Evaluation> {
    let evaluate = |(index, replayed): (usize, &Replayed)| {
        let mut evaluation = Evaluation { entry: first_entry + index, ..Evaluation::default() };
        if let (Entry::Move { played, is_hinted }, Some(before)) = (replayed.entry, &replayed.before)
            && *before.players[played.seat].id == *player
            && stands(&played.action, &entries[index + 1..])
        {
            let verdict = Verdict::new(before, played.seat, &played.action);
            evaluation.verdict = if *is_hinted { verdict.map(Verdict::excused) } else { verdict };
            evaluation.is_hinted = *is_hinted;
        }
        evaluation
    };
    let mut evaluations: Vec<Evaluation> = entries.iter().enumerate().map(evaluate).collect();
    mark_repeats(&mut evaluations);
    evaluations
}

fn fortunes(Replayed { entry, before, transitions, after }: &Replayed, seat: usize) -> Vec<Fortune> {
    match (entry, before) {
        (Entry::Deal(_), _) => Onlooker::new(after, seat).deal(),
        (Entry::Move { played, .. }, Some(before)) => {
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
