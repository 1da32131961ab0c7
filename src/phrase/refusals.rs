//! Why a move, a message, a saved game or a record is refused.

use std::fmt::{self, Display};

use crate::golf::Illegal;
use crate::journal::{RECORD_VERSION, RecordError};
use crate::table::{Damage, Refusal, SAVE_VERSION, SaveError};
use crate::words::{file, illegal, refusal};

impl Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = match self {
            Self::HoleOver => illegal::HOLE_OVER,
            Self::OthersOpening => illegal::OTHERS_OPENING,
            Self::OutOfTurn => illegal::OUT_OF_TURN,
            Self::OpeningOwed => illegal::OPENING_OWED,
            Self::BadOpening { count: 1 } => illegal::OPEN_ONE,
            Self::BadOpening { .. } => illegal::OPEN_TWO,
            Self::DrawOwed => illegal::DRAW_OWED,
            Self::EmptyPile => illegal::EMPTY_PILE,
            Self::NoFlipAsAction => illegal::NO_FLIP_AS_ACTION,
            Self::NoKnock => illegal::NO_KNOCK,
            Self::CardHeld => illegal::CARD_HELD,
            Self::PileCardDiscarded => illegal::PILE_CARD_DISCARDED,
            Self::DeckCardPutBack => illegal::DECK_CARD_PUT_BACK,
            Self::FlipOwed { optional: true } => illegal::FLIP_OR_SKIP,
            Self::FlipOwed { .. } => illegal::FLIP_OWED,
            Self::AlreadyUp => illegal::ALREADY_UP,
            Self::WrongCard => illegal::WRONG_CARD,
        };
        f.write_str(&why.say())
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = match self {
            Self::Malformed(error) => return error.fmt(f),
            Self::Illegal(why) => return why.fmt(f),
            Self::BadPlayerCount => refusal::BAD_PLAYER_COUNT,
            Self::GameOver => refusal::GAME_OVER,
            Self::HoleNotOver => refusal::HOLE_NOT_OVER,
            Self::NoCpu => refusal::NO_CPU,
            Self::Offline => refusal::OFFLINE,
            Self::RoomOpen => refusal::ROOM_OPEN,
            Self::NoRoom => refusal::NO_ROOM,
            Self::Started => refusal::STARTED,
            Self::NotStarted => refusal::NOT_STARTED,
            Self::TableFull => refusal::TABLE_FULL,
            Self::CpuSeated => refusal::CPU_SEATED,
        };
        f.write_str(&why.say())
    }
}

fn newer(f: &mut fmt::Formatter<'_>, version: impl Display, ours: impl Display) -> fmt::Result {
    f.write_str(&file::Newer { version: &version.to_string(), ours: &ours.to_string() }.say())
}

impl Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::Newer { version } => return newer(f, version, SAVE_VERSION),
            Self::Damaged(Damage::Unreadable(cause)) => cause.clone(),
            Self::Damaged(Damage::Malformed(error)) => error.to_string(),
            Self::Damaged(Damage::TooLong) => file::TOO_LONG.say(),
            Self::Damaged(Damage::Seats) => file::SEATS.say(),
            Self::Damaged(Damage::Scores) => file::SCORES.say(),
            Self::Damaged(Damage::Pack) => file::PACK.say(),
            Self::Damaged(Damage::Phase) => file::PHASE.say(),
        };
        f.write_str(&file::Damaged { cause: &cause }.say())
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::Newer { version } => return newer(f, version, RECORD_VERSION),
            Self::Malformed(error) => error.to_string(),
            Self::Impossible { entry, why } => {
                file::Impossible { entry: *entry as f64, cause: &why.to_string() }.say()
            }
        };
        f.write_str(&file::Damaged { cause: &cause }.say())
    }
}

impl std::error::Error for Refusal {}
impl std::error::Error for SaveError {}
impl std::error::Error for RecordError {}
