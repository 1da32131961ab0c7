//! Cards, hands, rules, scoring, the legal moves, and [`View::play`]: the one function that plays a move.
//!
//! Nothing here can hold the face of a face-down card, so nothing built on it can use one.

mod action;
mod card;
mod chance;
mod event;
mod hand;
mod house_rules;
mod legality;
mod play;
mod revise;
mod rules;
pub mod score;
mod skill;
mod turns;
mod view;

pub use action::{Action, Decision, Source};
pub use card::{Card, Rank, Suit};
pub use chance::Chance;
pub use event::{Event, Turned};
pub use hand::{Column, Hand, Position, Slot};
pub use house_rules::{Faces, Flag, HouseRule, RuleOptions, Scoring, Standing};
pub use legality::Illegal;
pub use play::{Hidden, Move, Outcome, Transition, Unseen};
pub use rules::{FlipMode, Rules};
pub use skill::{Skill, Strength};
pub use turns::Turns;
pub use view::{Deck, Flaw, Held, Memory, Phase, Player, PlayerId, View, ViewParts};
