//! Why a move, a message, a saved game or a record is refused.

use std::fmt::{self, Display};

use crate::golf::Illegal;
use crate::journal::{RECORD_VERSION, RecordError};
use crate::table::{Damage, Refusal, SAVE_VERSION, SaveError};

impl Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HoleOver => "The hole is over.",
            Self::OthersOpening => "Others have yet to turn up their opening cards.",
            Self::OutOfTurn => "It is not your turn.",
            Self::OpeningOwed => "Turn up your opening cards first.",
            Self::BadOpening { count: 1 } => "Turn up exactly one card.",
            Self::BadOpening { .. } => "Turn up exactly two different cards.",
            Self::DrawOwed => "Draw a card first.",
            Self::EmptyPile => "The discard pile is empty.",
            Self::NoFlipAsAction => "Flipping instead of drawing needs Flip as Action, and a face-down card.",
            Self::NoKnock => "Knocking needs Early Knock, and one or two cards face down.",
            Self::CardHeld => "Play the card that you hold first.",
            Self::PileCardDiscarded => "A card from the pile must be swapped in or put back.",
            Self::DeckCardPutBack => "Only a card from the pile can be put back.",
            Self::FlipOwed { optional: true } => "Turn up a card, or skip the flip.",
            Self::FlipOwed { .. } => "You must turn up a card.",
            Self::AlreadyUp => "That card is face up already.",
            Self::WrongCard => "The cards do not fit the move.",
        })
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed(error) => return error.fmt(f),
            Self::Illegal(why) => return why.fmt(f),
            Self::BadPlayerCount => "A game needs 2 to 6 players.",
            Self::GameOver => "The game is over.",
            Self::HoleNotOver => "The hole is not over yet.",
            Self::NoCpu => "There is no CPU to remove.",
            Self::Offline => "This table is offline: create a room instead.",
            Self::RoomOpen => "Leave this room before you create another.",
            Self::NoRoom => "Create a room first.",
            Self::Started => "The game has started.",
            Self::NotStarted => "No game has started.",
            Self::TableFull => "The table is full.",
            Self::CpuSeated => "That CPU is at the table already.",
        })
    }
}

fn newer(f: &mut fmt::Formatter<'_>, version: impl Display, ours: impl Display) -> fmt::Result {
    write!(f, "it comes from a newer version (format {version}; this one reads {ours})")
}

impl Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause: &dyn Display = match self {
            Self::Newer { version } => return newer(f, version, SAVE_VERSION),
            Self::Damaged(Damage::Unreadable(cause)) => cause,
            Self::Damaged(Damage::Malformed(error)) => error,
            Self::Damaged(Damage::TooLong) => &"it is far too long",
            Self::Damaged(Damage::Seats) => &"the seats do not match the players",
            Self::Damaged(Damage::Scores) => &"the scores do not match the holes",
            Self::Damaged(Damage::Pack) => &"cards are missing or repeated",
            Self::Damaged(Damage::Phase) => &"the cards do not match the phase",
        };
        write!(f, "it is damaged ({cause})")
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer { version } => newer(f, version, RECORD_VERSION),
            Self::Malformed(error) => write!(f, "it is damaged ({error})"),
            Self::Impossible { entry, why } => {
                write!(f, "it is damaged (entry {entry} cannot be played: {why})")
            }
        }
    }
}

impl std::error::Error for Refusal {}
impl std::error::Error for SaveError {}
impl std::error::Error for RecordError {}
