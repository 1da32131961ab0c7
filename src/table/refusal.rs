use std::fmt;

use crate::golf::Illegal;
use crate::wire::InputError;
use crate::words::Phrase;

/// Why a message was refused. The table is as it was before.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Malformed(InputError),
    Illegal(Illegal),
    /// The room or the game is in no state for it.
    Untimely(Phrase),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Malformed(error) => error.fmt(f),
            Self::Illegal(why) => why.fmt(f),
            Self::Untimely(why) => f.write_str(&why.say()),
        }
    }
}

impl std::error::Error for Refusal {}
