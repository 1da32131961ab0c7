//! Puts the core's data into words: it chooses each message of the catalogue, and fills in its placeholders.

#[cfg(feature = "advice")]
pub mod advice;
#[cfg(feature = "table")]
pub mod captions;
#[cfg(feature = "advice")]
mod luck;
#[cfg(feature = "advice")]
pub mod moments;
mod names;
mod narration;
pub mod notes;
mod notices;
pub mod prompts;
#[cfg(feature = "advice")]
mod reasons;
#[cfg(feature = "table")]
mod recap;
#[cfg(feature = "advice")]
pub mod review;
pub mod score;
pub mod text;
#[cfg(feature = "advice")]
mod verdict;

pub use names::{Named, flip_summary, summary};
pub use narration::Narrator;
pub use notices::Notice;
#[cfg(feature = "table")]
pub use recap::{Recap, recap};
