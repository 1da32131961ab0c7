//! What is particular to golfgame's own server and client. It stands above the sequencer, which knows none of it.

mod mirror;
mod scoring;
mod stalls;

pub use mirror::Mirror;
pub use scoring::{ScoreCheck, lines_missing_from_sheet};
pub use stalls::{WakeUp, Watch, missing_host};
