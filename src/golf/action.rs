use serde::Serialize;
use tsify::Tsify;

use super::{FlipMode, Hand, HouseRule, Phase, Position, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[cfg_attr(feature = "table", derive(serde::Deserialize))]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Deck,
    Discard,
}

/// A move, as the message that a client sends to make it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    FlipInitial { positions: Vec<Position> },
    Draw { source: Source },
    Swap { position: Position },
    Discard,
    CancelDraw,
    FlipCard { position: Position },
    SkipFlip,
    FlipAsAction { position: Position },
    KnockEarly,
}

impl Action {
    /// How many cards of `hand` are face down once this move is made, before any last turn's reveal.
    pub fn face_down_after(&self, hand: &Hand) -> usize {
        match self {
            Self::KnockEarly => 0,
            Self::FlipInitial { positions } => hand.hidden().filter(|at| !positions.contains(at)).count(),
            Self::Swap { position } | Self::FlipCard { position } | Self::FlipAsAction { position } => {
                hand.hidden().filter(|at| at != position).count()
            }
            Self::Draw { .. } | Self::Discard | Self::CancelDraw | Self::SkipFlip => hand.hidden_count(),
        }
    }
}

/// What a player has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Decision {
    /// Turn up this many more cards to open the hole.
    Open {
        count: usize,
    },
    Draw,
    Place,
    Flip {
        optional: bool,
    },
}

impl View {
    pub fn decision(&self, seat: usize) -> Option<Decision> {
        if self.phase == Phase::InitialFlip {
            let shown = self.players.get(seat)?.hand.shown().count();
            let count = usize::from(self.rules.opening_flips).saturating_sub(shown);
            return (count > 0).then_some(Decision::Open { count });
        }
        self.mover().filter(|_| self.current == Some(seat))?;
        Some(match self.held {
            Some(_) => Decision::Place,
            None if self.flip_owed => Decision::Flip { optional: self.rules.flip_mode == FlipMode::Endgame },
            None => Decision::Draw,
        })
    }

    /// Every move that is worth offering to the player in `seat`: all that [`View::check`] allows, but for
    /// a knock on a last turn, which would give nobody a turn.
    pub fn actions(&self, seat: usize) -> Vec<Action> {
        let Some(decision) = self.decision(seat) else { return Vec::new() };
        let hand = &self.players[seat].hand;
        let mut actions = Vec::new();
        match decision {
            Decision::Open { count } => {
                for first in hand.hidden() {
                    if count == 1 {
                        actions.push(Action::FlipInitial { positions: vec![first] });
                    }
                    for second in hand.hidden().filter(|&second| count > 1 && second > first) {
                        actions.push(Action::FlipInitial { positions: vec![first, second] });
                    }
                }
            }
            Decision::Draw => {
                actions.push(Action::Draw { source: Source::Deck });
                if !self.pile.is_empty() {
                    actions.push(Action::Draw { source: Source::Discard });
                }
                for position in hand.hidden().filter(|_| self.rules.has(HouseRule::FlipAsAction)) {
                    actions.push(Action::FlipAsAction { position });
                }
                let is_first_out = self.phase == Phase::Playing && matches!(hand.hidden_count(), 1 | 2);
                if self.rules.has(HouseRule::KnockEarly) && is_first_out {
                    actions.push(Action::KnockEarly);
                }
            }
            Decision::Place => {
                actions.extend(Position::ALL.iter().map(|&position| Action::Swap { position }));
                let from_deck = self.held.is_some_and(|held| held.source == Source::Deck);
                actions.push(if from_deck { Action::Discard } else { Action::CancelDraw });
            }
            Decision::Flip { optional } => {
                for position in hand.hidden() {
                    actions.push(Action::FlipCard { position });
                }
                if optional {
                    actions.push(Action::SkipFlip);
                }
            }
        }
        actions
    }
}
