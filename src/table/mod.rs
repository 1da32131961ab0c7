//! An offline referee for people and CPUs at one device, speaking the server's protocol.
//!
//! ```
//! use golf_director::table::Table;
//! use serde_json::json;
//!
//! let mut table = Table::new(7);
//! table.send(&json!({ "type": "create_room", "player_name": "Ada" }))?;
//! table.send(&json!({ "type": "add_cpu", "profile_name": "Maya" }))?;
//! let replies = table.send(&json!({ "type": "start_game", "rounds": 1 }))?;
//! assert_eq!(replies[0]["type"], "game_started");
//!
//! let refusal = table.send(&json!({ "type": "discard" })).unwrap_err();
//! assert_eq!(refusal.to_string(), "Turn up your opening cards first.");
//! # Ok::<(), golf_director::table::Refusal>(())
//! ```

mod client_message;
mod game;
mod placings;
pub mod protocol;
mod refusal;
mod room;
mod save;
pub mod server_message;
mod setup;
mod sitting;

pub use client_message::{ClientMessage, RoomRequest};
pub use game::{Game, Seat};
pub use placings::{Placing, placings};
pub use refusal::Refusal;
pub use room::Table;
pub use server_message::ServerMessage;
pub use setup::{DECKS, Entrant, HOLES, OPENING_FLIPS, SEATS, Setup};
