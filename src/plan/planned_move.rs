use serde::Serialize;
use tsify::Tsify;

use super::Animation;
use crate::golf::{Card, Column, PlayerId, Position, Source, Turned};

/// What a plan shows.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PlannedMove {
    Deal,
    Reshuffle,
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
        /// As it is shown. The server may have turned it up just before the swap.
        was_face_up: bool,
    },
    /// A put-back too.
    Discard {
        player: PlayerId,
        card: Card,
    },
    Flip {
        cards: Vec<TurnedBy>,
    },
    Reveal {
        cards: Vec<TurnedBy>,
    },
    Pair {
        player: PlayerId,
        column: Column,
    },
    Knock,
    Tally,
}

/// A card that turns face up in a player's hand.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TurnedBy {
    pub player: PlayerId,
    pub position: Position,
    pub card: Card,
}

fn turned_by(player: &PlayerId, cards: &[Turned]) -> Vec<TurnedBy> {
    cards
        .iter()
        .map(|&Turned { position, card }| TurnedBy { player: player.clone(), position, card })
        .collect()
}

impl PlannedMove {
    /// `None` for a pause.
    pub(super) fn of(animation: &Animation) -> Option<Self> {
        Some(match *animation {
            Animation::Deal(_) => Self::Deal,
            Animation::Reshuffle { .. } => Self::Reshuffle,
            Animation::Draw { ref player, source, card } => {
                Self::Draw { player: player.clone(), source, card }
            }
            Animation::Swap { ref player, position, placed, discarded, face_down } => {
                Self::Swap { player: player.clone(), position, placed, discarded, was_face_up: !face_down }
            }
            Animation::Discard { ref player, card } => Self::Discard { player: player.clone(), card },
            Animation::Openings(ref hands) => {
                let mut cards = Vec::new();
                hands.iter().for_each(|(player, turned)| cards.append(&mut turned_by(player, turned)));
                Self::Flip { cards }
            }
            Animation::Flip { ref player, ref cards, .. } => Self::Flip { cards: turned_by(player, cards) },
            Animation::Reveal { ref player, ref cards, .. } => {
                Self::Reveal { cards: turned_by(player, cards) }
            }
            Animation::Pair { ref player, column } => Self::Pair { player: player.clone(), column },
            Animation::Knock { .. } => Self::Knock,
            Animation::Tally(_) => Self::Tally,
            Animation::LastPlay => return None,
        })
    }
}
