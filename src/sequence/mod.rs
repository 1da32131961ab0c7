//! One queue for every message, and what is displayed kept apart from what is known.
//!
//! A message is read into events, which the [`script`] turns into beats: acts to play, and states to
//! commit between them. The [`queue`] hands them out as fast as the viewer needs. There is no clock
//! here: every call is told the time.

mod board;
mod director;
mod note;
mod notices;
mod queue;
mod roster;
mod script;
mod words;

pub use board::{Board, FinalTurn, PairMark, SeatView, SlotView, Thinking, ThinkingState};
pub use director::{Commit, Director, Settings, Step};
pub use note::{CardNote, SwapPreview, card_note, swap_preview};
pub use queue::MAX_QUEUED;
