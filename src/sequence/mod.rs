//! One queue for every message, and what is displayed kept apart from what is known.
//!
//! [`intake`] adds a message to what is [`known`], and the [`script`] turns that into tasks: animations to play, and states to
//! commit between them. The [`queue`] hands them out as fast as the viewer needs. The other way, [`input`]
//! turns a press into a move. There is no clock here: every call is told the time.

mod board;
mod director;
mod display;
mod input;
mod intake;
mod known;
mod queue;
#[cfg(feature = "table")]
pub mod replay;
mod roster;
mod script;
mod settings;
mod step;

pub use board::{Board, FinalTurn, PairMark, SeatView, SlotView, Thinking, ThinkingState};
pub use director::Director;
pub use display::{Activity, Displayed};
pub use input::{Input, Press, Relayed};
pub use known::Known;
pub use queue::{MAX_QUEUED, Original};
pub use roster::Roster;
pub use settings::{Part, Settings};
pub use step::{Commit, Delivery, Step};
