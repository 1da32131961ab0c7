use serde::Serialize;
use tsify::Tsify;

use crate::golf::score::Tally;
use crate::golf::{Card, Column, Held, Phase, PlayerId, Position, Rank, Source, View};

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

impl Event {
    /// Moves the cards that this event moves. Whose turn it is, and scores, come from snapshots.
    pub fn apply(&self, view: &mut View) {
        match self {
            &Self::Draw { source, card, .. } => {
                view.held = Some(Held { card, source });
                view.flip_owed = false;
                view.memory.draws = view.memory.draws.saturating_add(1);
                match source {
                    Source::Discard => drop(view.pile.pop()),
                    Source::Deck => {
                        view.deck.remaining = view.deck.remaining.saturating_sub(1);
                        view.memory.recycled.retain(|&recycled| recycled != card);
                    }
                }
            }
            Self::Swap { player, position, placed, discarded, .. } => {
                put(view, player, *position, *placed);
                view.held = None;
                view.pile.push(*discarded);
            }
            Self::Discard { card, .. } | Self::PutBack { card, .. } => {
                view.held = None;
                view.pile.push(*card);
            }
            Self::Flip { player, position, card } => put(view, player, *position, *card),
            Self::Reveal { player, cards } => {
                for turned in cards {
                    put(view, player, turned.position, turned.card);
                }
            }
            Self::Reshuffle => {
                let top = view.pile.pop();
                view.memory.recycled = std::mem::take(&mut view.pile);
                view.deck.remaining = view.memory.recycled.len() as u16;
                view.pile.extend(top);
            }
            Self::Knock { player, .. } => {
                view.finisher = Some(player.clone());
                view.phase = Phase::FinalTurn;
            }
            Self::Left { player } => unseat(view, player),
            Self::Deal { .. }
            | Self::SkipFlip { .. }
            | Self::Pair { .. }
            | Self::RoundOver { .. }
            | Self::GameOver
            | Self::Resync => {}
        }
    }
}

fn put(view: &mut View, player: &str, position: Position, card: Card) {
    if let Some(hand) = view.hand_mut(player) {
        *hand = hand.with(position, card);
    }
}

/// If it was the leaver's turn, it passes to whoever moves up into their seat.
fn unseat(view: &mut View, player: &str) {
    let Some(seat) = view.seat_of(player) else { return };
    let leaver = view.players.remove(seat);
    view.memory.gone.extend(leaver.hand.shown().map(|(_, card)| card));
    view.flip_owed &= view.current != Some(seat);
    let count = view.players.len();
    for index in [&mut view.current, &mut view.dealer] {
        *index = index.and_then(|index| (index - usize::from(index > seat)).checked_rem(count));
    }
}
