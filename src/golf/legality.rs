use std::fmt::{self, Display};

use super::{Action, Decision, HouseRule, Phase, Position, Source, View};
use crate::words::illegal;

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    HoleOver,
    OthersOpening,
    OutOfTurn,
    OpeningOwed,
    /// The opening is this many different face-down cards.
    BadOpening {
        count: usize,
    },
    DrawOwed,
    EmptyPile,
    NoFlipAsAction,
    NoKnock,
    CardHeld,
    PileCardDiscarded,
    DeckCardPutBack,
    FlipOwed {
        optional: bool,
    },
    AlreadyUp,
    /// A card that the move turns up was not supplied, or cannot be the one that lay there.
    WrongCard,
}

impl Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = match self {
            Self::HoleOver => illegal::HOLE_OVER,
            Self::OthersOpening => illegal::OTHERS_OPENING,
            Self::OutOfTurn => illegal::OUT_OF_TURN,
            Self::OpeningOwed => illegal::OPENING_OWED,
            Self::BadOpening { count: 1 } => illegal::OPEN_ONE,
            Self::BadOpening { .. } => illegal::OPEN_TWO,
            Self::DrawOwed => illegal::DRAW_OWED,
            Self::EmptyPile => illegal::EMPTY_PILE,
            Self::NoFlipAsAction => illegal::NO_FLIP_AS_ACTION,
            Self::NoKnock => illegal::NO_KNOCK,
            Self::CardHeld => illegal::CARD_HELD,
            Self::PileCardDiscarded => illegal::PILE_CARD_DISCARDED,
            Self::DeckCardPutBack => illegal::DECK_CARD_PUT_BACK,
            Self::FlipOwed { optional: true } => illegal::FLIP_OR_SKIP,
            Self::FlipOwed { .. } => illegal::FLIP_OWED,
            Self::AlreadyUp => illegal::ALREADY_UP,
            Self::WrongCard => illegal::WRONG_CARD,
        };
        f.write_str(&why.say())
    }
}

impl View {
    /// Whether the player in `seat` may make this move now.
    pub fn check(&self, seat: usize, action: &Action) -> Result<(), Illegal> {
        let Some(decision) = self.decision(seat) else {
            return Err(match self.phase {
                Phase::RoundOver | Phase::GameOver => Illegal::HoleOver,
                Phase::InitialFlip => Illegal::OthersOpening,
                _ => Illegal::OutOfTurn,
            });
        };
        let (hand, rules) = (&self.players[seat].hand, &self.rules);
        let from_deck = self.held.is_some_and(|held| held.source == Source::Deck);
        let (allowed, otherwise) = match (decision, action) {
            (Decision::Open { count }, Action::FlipInitial { positions }) => {
                let chosen = |position: &Position| positions.contains(position);
                let is_exact = positions.len() == count && hand.hidden().filter(chosen).count() == count;
                (is_exact, Illegal::BadOpening { count })
            }
            (Decision::Open { .. }, _) => (false, Illegal::OpeningOwed),
            (Decision::Draw, &Action::Draw { source }) => {
                (source == Source::Deck || !self.pile.is_empty(), Illegal::EmptyPile)
            }
            (Decision::Draw, &Action::FlipAsAction { position }) => {
                (rules.has(HouseRule::FlipAsAction) && hand[position].is_down(), Illegal::NoFlipAsAction)
            }
            (Decision::Draw, Action::KnockEarly) => {
                (rules.has(HouseRule::KnockEarly) && matches!(hand.hidden_count(), 1 | 2), Illegal::NoKnock)
            }
            (Decision::Draw, _) => (false, Illegal::DrawOwed),
            (Decision::Place, Action::Discard) => (from_deck, Illegal::PileCardDiscarded),
            (Decision::Place, Action::CancelDraw) => (!from_deck, Illegal::DeckCardPutBack),
            (Decision::Place, _) => (matches!(action, Action::Swap { .. }), Illegal::CardHeld),
            (Decision::Flip { .. }, &Action::FlipCard { position }) => {
                (hand[position].is_down(), Illegal::AlreadyUp)
            }
            (Decision::Flip { optional }, _) => {
                (optional && *action == Action::SkipFlip, Illegal::FlipOwed { optional })
            }
        };
        if allowed { Ok(()) } else { Err(otherwise) }
    }
}
