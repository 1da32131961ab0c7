use serde::Serialize;
use tsify::Tsify;

use super::score::Tally;
use super::{Card, Column, PlayerId, Position, Rank, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Turned {
    pub position: Position,
    pub card: Card,
}

/// Something that happened at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
#[tsify(rename = "GolfEvent")]
pub enum Event {
    /// A hole begins. Opening flips that were made already follow.
    Deal {
        hole: u16,
    },
    Draw {
        player: PlayerId,
        source: Source,
        card: Card,
    },
    #[serde(rename_all = "camelCase")]
    Swap {
        player: PlayerId,
        position: Position,
        placed: Card,
        discarded: Card,
        was_face_up: bool,
    },
    Discard {
        player: PlayerId,
        card: Card,
    },
    PutBack {
        player: PlayerId,
        card: Card,
    },
    /// A card that its owner chose to turn up.
    Flip {
        player: PlayerId,
        position: Position,
        card: Card,
    },
    /// An optional flip was declined.
    SkipFlip {
        player: PlayerId,
    },
    /// The pile, but for its top card, becomes the deck.
    Reshuffle,
    /// The first player with every card face up: by an early knock, or in the course of play.
    Knock {
        player: PlayerId,
        early: bool,
    },
    /// Cards that turn up because their owner has no turn left.
    Reveal {
        player: PlayerId,
        cards: Vec<Turned>,
    },
    Pair {
        player: PlayerId,
        column: Column,
        rank: Rank,
        points: i32,
    },
    Left {
        player: PlayerId,
    },
    /// The finisher's tally comes first, then the others clockwise.
    RoundOver {
        tallies: Vec<Tally>,
    },
    GameOver,
    /// No legal move explains the change. The new state is shown as it is.
    Resync,
}
