//! Reads, paces and choreographs games of 6-card Golf. Rust decides; the page measures and executes.
//!
//! ```
//! use golf_director::golf::Event;
//! use golf_director::wire::Message;
//! use golf_director::sequence::{Director, Settings};
//! use golf_director::table::Table;
//! use serde_json::json;
//!
//! let mut table = Table::new(1);
//! let mut director = Director::new(1, Settings::default());
//! let mut events = Vec::new();
//! for kind in ["create_room", "add_cpu", "start_game"] {
//!     for reply in table.send(&json!({ "type": kind }))? {
//!         events = director.receive(Message::read(&reply)?, 0.0);
//!     }
//! }
//! assert_eq!(events[0], Event::Deal { hole: 1 });
//! assert!(director.known.advise().is_some_and(|advice| advice.title.starts_with("Turn up")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "advice")]
pub mod advice;
pub mod cpu;
mod decimals;
pub mod diff;
pub mod golf;
pub mod golfgame;
pub mod journal;
pub mod phrase;
pub mod plan;
#[cfg(feature = "advice")]
pub mod review;
pub mod sequence;
#[cfg(feature = "table")]
pub mod table;
pub mod timing;
#[cfg(target_arch = "wasm32")]
pub mod web;
pub mod wire;
mod words;
