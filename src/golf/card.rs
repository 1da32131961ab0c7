use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[cfg_attr(feature = "table", derive(serde::Deserialize))]
pub enum Rank {
    #[serde(rename = "A")]
    Ace,
    #[serde(rename = "2")]
    Two,
    #[serde(rename = "3")]
    Three,
    #[serde(rename = "4")]
    Four,
    #[serde(rename = "5")]
    Five,
    #[serde(rename = "6")]
    Six,
    #[serde(rename = "7")]
    Seven,
    #[serde(rename = "8")]
    Eight,
    #[serde(rename = "9")]
    Nine,
    #[serde(rename = "10")]
    Ten,
    #[serde(rename = "J")]
    Jack,
    #[serde(rename = "Q")]
    Queen,
    #[serde(rename = "K")]
    King,
    #[serde(rename = "★")]
    Joker,
}

impl Rank {
    pub const COUNT: usize = 14;
    pub const ALL: [Self; Self::COUNT] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Joker]
    };

    /// The rank as the server writes it.
    pub fn symbol(self) -> &'static str {
        const SYMBOLS: &[&str] = &["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "★"];
        SYMBOLS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[cfg_attr(feature = "table", derive(serde::Deserialize))]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    Hearts,
    Diamonds,
    Clubs,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Hearts, Self::Diamonds, Self::Clubs, Self::Spades];

    pub fn key(self) -> &'static str {
        ["hearts", "diamonds", "clubs", "spades"][self as usize]
    }
}

/// A card whose face is known. With several decks, only `deck_id` tells equal faces apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[cfg_attr(feature = "table", derive(serde::Deserialize))]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
    pub deck_id: u8,
}

impl Card {
    pub fn is_one_eyed_jack(self) -> bool {
        self.rank == Rank::Jack && matches!(self.suit, Suit::Hearts | Suit::Spades)
    }
}
