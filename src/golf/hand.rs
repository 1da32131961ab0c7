use std::ops::{Index, IndexMut};

use serde::Serialize;
use tsify::Tsify;

use super::Card;

/// A place in a hand: 0 to 2 along the top row, 3 to 5 along the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
pub struct Position(u8);

impl Position {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> Column {
        Column(self.0 % 3)
    }

    /// The other position in the same column.
    pub fn partner(self) -> Self {
        Self((self.0 + 3) % 6)
    }
}

/// A column of a hand: 0 to 2 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Column(u8);

impl Column {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    /// Top, then bottom.
    pub fn positions(self) -> [Position; 2] {
        [Position(self.0), Position(self.0 + 3)]
    }
}

/// What anyone at the table can see of one card in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Down { deck_id: u8 },
    Up(Card),
}

impl Slot {
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Up(card) => Some(card),
            Self::Down { .. } => None,
        }
    }

    pub fn is_down(self) -> bool {
        self.card().is_none()
    }

    pub fn deck_id(self) -> u8 {
        match self {
            Self::Up(Card { deck_id, .. }) | Self::Down { deck_id } => deck_id,
        }
    }

    pub fn turned_down(self) -> Self {
        Self::Down { deck_id: self.deck_id() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand(pub [Slot; 6]);

impl Hand {
    pub fn hidden(&self) -> impl Iterator<Item = Position> {
        Position::ALL.iter().copied().filter(|&position| self[position].is_down())
    }

    pub fn hidden_count(&self) -> usize {
        self.hidden().count()
    }

    pub fn shown(&self) -> impl Iterator<Item = (Position, Card)> {
        Position::ALL.iter().filter_map(|&position| Some((position, self[position].card()?)))
    }

    /// The two cards of a column, if they are face up and of one rank.
    pub fn pair(&self, column: Column) -> Option<[Card; 2]> {
        let [top, bottom] = column.positions();
        let (top, bottom) = (self[top].card()?, self[bottom].card()?);
        (top.rank == bottom.rank).then_some([top, bottom])
    }

    #[must_use]
    pub fn with(mut self, position: Position, card: Card) -> Self {
        self[position] = Slot::Up(card);
        self
    }
}

impl Index<Position> for Hand {
    type Output = Slot;

    fn index(&self, position: Position) -> &Slot {
        &self.0[position.index()]
    }
}

impl IndexMut<Position> for Hand {
    fn index_mut(&mut self, position: Position) -> &mut Slot {
        &mut self.0[position.index()]
    }
}
