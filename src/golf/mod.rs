//! Cards, hands, rules and scoring, and the server's messages checked into a [`View`].
//!
//! Nothing here can hold the face of a face-down card, so nothing built on it can use one.

mod action;
mod card;
mod chance;
mod hand;
mod rules;
pub mod score;
pub mod text;
mod view;

pub use action::{Action, Decision, Source};
pub use card::{Card, Rank, Suit};
pub use chance::Chance;
pub use hand::{Column, Hand, Position, Slot};
pub use rules::{FlipMode, HouseRule, Rules};
pub use view::{Deck, Held, Memory, Phase, Player, PlayerId, View};
