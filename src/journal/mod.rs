//! What has happened in a game, as far as anyone at the table could see it.
//!
//! The current [`View`] is the journal played through, so the card count and the pile's history come from it.
//! [`Journal::record`] is its stored form, which also hands a game from one wasm to another.

#[cfg(feature = "advice")]
mod open;
mod record;

pub use record::{RECORD_VERSION, Record};

use crate::diff::{self, Reading};
use crate::golf::{Action, Illegal, Move, Phase, PlayerId, Transition, View, score};

/// Several times what 18 holes take. Past it, the oldest hole is dropped.
pub const MAX_ENTRIES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A hole begins, with every card face down.
    Deal(View),
    /// What led here could not be read.
    Resync(View),
    Move {
        played: Move,
        /// A hint had just advised it.
        is_hinted: bool,
    },
    Left {
        seat: usize,
    },
    /// What the server scored for the hole, by seat.
    Scores(Vec<i32>),
}

/// An entry, with the table before and after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replayed<'a> {
    pub entry: &'a Entry,
    /// `None` for the first entry.
    pub before: Option<View>,
    /// What a move set off. Empty for other entries.
    pub transitions: Vec<Transition>,
    pub after: View,
}

impl Entry {
    /// `before` is `None` at the start of a journal, where only a whole view can stand.
    pub fn replay(&self, before: Option<&View>) -> Result<Replayed<'_>, Illegal> {
        let (after, transitions) = match (self, before) {
            (Self::Resync(view), Some(before)) => (view.after_gap(before), Vec::new()),
            (Self::Deal(view) | Self::Resync(view), _) => (view.clone(), Vec::new()),
            (_, None) => return Err(Illegal::OutOfTurn),
            (Self::Move { played, .. }, Some(before)) => {
                before.repeat(played).map(|it| (it.view, it.transitions))?
            }
            (&Self::Left { seat }, Some(before)) => (before.without(seat), Vec::new()),
            (Self::Scores(scores), Some(before)) => (before.scored(scores), Vec::new()),
        };
        Ok(Replayed { entry: self, before: before.cloned(), transitions, after })
    }

    fn is_view(&self) -> bool {
        matches!(self, Self::Deal(_) | Self::Resync(_))
    }
}

/// Whether `played` is the move that is named. Opening cards can come in either order, and a hint that is
/// given after the first of them names only the second.
pub(crate) fn follows(named: &Action, played: &Action) -> bool {
    match (named, played) {
        (Action::FlipInitial { positions: named }, Action::FlipInitial { positions }) => {
            named.iter().all(|position| positions.contains(position))
        }
        _ => named == played,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// Whose game this is.
    pub viewer: Option<PlayerId>,
    /// The game is played or scored in some way that we do not know, so it cannot be judged.
    pub has_unknown_rule: bool,
    entries: Vec<Entry>,
    /// Where the entries lead.
    last: Option<View>,
    /// Messages may have been missed since.
    is_stale: bool,
    /// The move that a player was last shown as a hint, until they move.
    hint: Option<(PlayerId, Action)>,
}

impl Journal {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The table as it is now, if that is known.
    pub fn view(&self) -> Option<&View> {
        self.last.as_ref().filter(|_| !self.is_stale)
    }

    /// Every entry in order.
    pub fn replay(&self) -> impl Iterator<Item = Replayed<'_>> {
        self.entries.iter().scan(None, |view: &mut Option<View>, entry| {
            let replayed = entry.replay(view.as_ref()).ok()?;
            *view = Some(replayed.after.clone());
            Some(replayed)
        })
    }

    /// A new game begins.
    pub fn clear(&mut self) {
        *self = Self { viewer: self.viewer.take(), ..Self::default() };
    }

    /// The table is unknown until the next snapshot. If nothing was missed after all, the story goes on.
    pub fn lose_track(&mut self) {
        self.is_stale = true;
    }

    pub fn deal(&mut self, view: &View) -> Reading {
        self.hint = None;
        let reading = diff::deal(view);
        if !reading.is_resync() {
            self.entries.push(Entry::Deal(view.face_down()));
        }
        self.write(reading)
    }

    pub fn snapshot(&mut self, view: &View) -> Reading {
        let was_stale = self.is_stale;
        let reading = match &self.last {
            Some(last) => diff::diff(last, view),
            None => Reading::resync(view.clone()),
        };
        let reading = self.write(reading);
        if was_stale { Reading::resync(reading.view) } else { reading }
    }

    /// The entries that this snapshot would add.
    pub fn sequel(&self, view: &View) -> Vec<Entry> {
        let mut sequel = Self { last: self.last.clone(), ..Self::default() };
        sequel.snapshot(view);
        sequel.entries
    }

    /// No snapshot follows a leaver, so the roster is the only word of it.
    pub fn unseat(&mut self, stays: impl Fn(&str) -> bool) -> Option<Reading> {
        let mut reading = Reading::still(self.view()?.clone());
        reading.unseat(stays);
        (!reading.leavers.is_empty()).then(|| self.write(reading))
    }

    /// The server says that a flip is owed. That is news only if we did not see the discard.
    pub fn owe_flip(&mut self) {
        self.last = self.last.as_ref().map(|view| view.owing_flip(true));
    }

    /// If this is the player's next move, it is marked as made on a hint.
    pub fn note_hint(&mut self, player: PlayerId, action: Action) {
        self.hint = Some((player, action));
    }

    fn write(&mut self, reading: Reading) -> Reading {
        self.make_room();
        let view = &reading.view;
        self.entries.extend(reading.leavers.iter().map(|&seat| Entry::Left { seat }));
        self.write_moves(&reading);
        if view.phase == Phase::RoundOver && !reading.moves.is_empty() {
            let scores: Vec<_> = view.players.iter().filter_map(|player| player.score).collect();
            if scores.len() == view.players.len() {
                self.has_unknown_rule |= !score::tally(view).iter().map(|tally| &tally.score).eq(&scores);
                self.entries.push(Entry::Scores(scores));
            }
        }
        if reading.has_gap {
            self.entries.push(Entry::Resync(view.clone()));
        }
        (self.last, self.is_stale) = (Some(view.clone()), false);
        reading
    }

    fn write_moves(&mut self, reading: &Reading) {
        let hint =
            self.hint.as_ref().and_then(|(player, action)| Some((reading.view.seat_of(player)?, action)));
        let mut is_spent = reading.has_gap;
        for played in &reading.moves {
            let advised = hint.filter(|&(seat, _)| seat == played.seat);
            let is_hinted = advised.is_some_and(|(_, action)| follows(action, &played.action));
            is_spent |= advised.is_some();
            self.entries.push(Entry::Move { played: played.clone(), is_hinted });
        }
        if is_spent {
            self.hint = None;
        }
    }

    fn make_room(&mut self) {
        if self.entries.len() >= MAX_ENTRIES {
            match self.entries.iter().skip(1).position(Entry::is_view) {
                Some(before_next) => self.entries = self.entries.split_off(before_next + 1),
                None => self.entries = self.last.iter().cloned().map(Entry::Resync).collect(),
            }
        }
    }
}
