//! The protocol: untrusted JSON, checked once into typed values.
//!
//! Input is read field by field and not deserialised whole. So an error names its path, a limit
//! refuses a value before it is copied, and a face-down card's face is never read at all.

mod action;
mod field;
mod file;
mod message;
mod rules;
mod snapshot;
mod write;

pub use action::read_action;
pub use field::{Field, InputError, Json, Result};
pub use file::{FileError, check_version};
pub use message::{Beginning, Message, RosterEntry};
pub use snapshot::{MAX_PLAYERS, SCORES, Unknowns, is_cpu_id, read_card, read_position, read_view};
pub use write::{GameState, WireCard};
