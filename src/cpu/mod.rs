//! CPU players: their personalities and pace, the pile that they will likely take, and their moves.

#[cfg(feature = "advice")]
mod character;
mod personality;
mod pile;

#[cfg(feature = "advice")]
pub use character::{choose, choose_by, taste_of};
pub use personality::{Personality, thinking_time};
pub use pile::likely_pile;

pub use crate::golf::Strength;
