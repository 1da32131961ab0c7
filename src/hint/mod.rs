//! What a CPU is likely to do and how long it thinks, and what the viewer had best do.

#[cfg(feature = "advice")]
pub mod advice;
mod note;
mod personality;
mod pile;

pub use note::{CardNote, SwapPreview, card_note, swap_preview};
pub use personality::{Personality, thinking_time};
pub use pile::likely_pile;
