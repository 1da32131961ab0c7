//! What the director hands to a page.

use serde::Serialize;
use tsify::Tsify;

use super::{Board, Original, Settings};
use crate::golf::Event;
use crate::plan::Plan;
use crate::wire::Message;

/// The next thing for a page to do: apply the commit if there is one, then play the plan.
#[derive(Debug, Serialize, Tsify)]
pub struct Step {
    pub commit: Option<Commit>,
    pub plan: Plan,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Commit {
    /// Null while the table is not known.
    pub board: Option<Board>,
    /// False if only badges differ from the last commit.
    pub changed: bool,
    /// What has happened on the way from the last commit to this one, in order.
    #[tsify(type = "GolfEvent[]")]
    pub events: Vec<Event>,
    /// How many of the queued messages, counted from the first ever, the display has reached.
    pub delivered: u32,
    /// Those that it has reached since the last commit, if they were given with their originals.
    #[serde(skip)]
    pub messages: Vec<Original>,
}

/// When a host is to be given a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Delivery {
    /// With the commit that shows it.
    InTurn,
    AtOnce,
    /// At once, and nothing of the game is left to show.
    AtTheEnd,
}

impl Delivery {
    pub fn of(message: &Message, settings: &Settings) -> Self {
        match message {
            Message::GameEnded => Self::AtTheEnd,
            Message::Error { .. } => Self::AtOnce,
            Message::Other { kind } if settings.wait_for.as_ref().is_some_and(|it| !it.contains(kind)) => {
                Self::AtOnce
            }
            _ => Self::InTurn,
        }
    }
}
