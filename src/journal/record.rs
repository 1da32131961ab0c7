//! The journal as it is stored. `docs/api.md` describes the format.

use serde::Serialize;
use tsify::Tsify;

use super::{Entry, Journal};
use crate::golf::{Action, Card, PlayerId};
use crate::wire::GameState;

pub const RECORD_VERSION: i32 = 1;

/// A game so far, as JSON-safe data. It holds only what everyone at the table saw.
#[derive(Serialize, Tsify)]
#[tsify(rename = "GameRecord")]
pub struct Record<'a> {
    version: i32,
    #[tsify(type = "PlayerId | null")]
    viewer: Option<&'a PlayerId>,
    #[tsify(type = "RecordEntry[]")]
    entries: Vec<RecordEntry<'a>>,
    /// The game had a rule that this version does not know, so it gets no advice and no review.
    #[serde(rename = "unknownRule", skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    has_unknown_rule: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
enum RecordEntry<'a> {
    Deal {
        #[tsify(type = "Record<string, unknown>")]
        game_state: GameState<'a>,
    },
    /// What led here could not be read.
    Resync {
        #[tsify(type = "Record<string, unknown>")]
        game_state: GameState<'a>,
    },
    Move {
        seat: usize,
        action: &'a Action,
        /// The cards that it showed: a rank, a suit's initial and a deck, such as `10h0`.
        #[serde(skip_serializing_if = "Vec::is_empty", default)]
        faces: Vec<String>,
        /// The size of the new deck, if the move needed one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        refill: Option<u16>,
        /// A hint had just advised it.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[tsify(optional)]
        hinted: bool,
    },
    Left {
        seat: usize,
    },
    Scores {
        scores: &'a [i32],
    },
}

pub(super) fn spell(card: &Card) -> String {
    let mut face = String::from(card.rank.symbol());
    for character in [card.suit.key().chars().next(), char::from_digit(card.deck_id.into(), 16)] {
        face.push(character.unwrap_or_default());
    }
    face
}

impl Journal {
    pub fn record(&self) -> Record<'_> {
        self.record_with(&[])
    }

    pub fn record_with<'a>(&'a self, sequel: &'a [Entry]) -> Record<'a> {
        let entries = self.entries.iter().chain(sequel).map(|entry| match entry {
            Entry::Deal(view) => RecordEntry::Deal { game_state: GameState::of(view) },
            Entry::Resync(view) => RecordEntry::Resync { game_state: GameState::of(view) },
            Entry::Move { played, is_hinted } => RecordEntry::Move {
                seat: played.seat,
                action: &played.action,
                faces: played.faces.iter().map(spell).collect(),
                refill: played.refill,
                hinted: *is_hinted,
            },
            &Entry::Left { seat } => RecordEntry::Left { seat },
            Entry::Scores(scores) => RecordEntry::Scores { scores },
        });
        let (viewer, has_unknown_rule) = (self.viewer.as_ref(), self.has_unknown_rule);
        Record { version: RECORD_VERSION, viewer, entries: entries.collect(), has_unknown_rule }
    }
}
