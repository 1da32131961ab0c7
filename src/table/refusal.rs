use crate::golf::Illegal;
use crate::wire::InputError;

/// Why a message was refused. The table is as it was before.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Malformed(InputError),
    Illegal(Illegal),
    BadPlayerCount,
    GameOver,
    HoleNotOver,
    NoCpu,
    Offline,
    RoomOpen,
    NoRoom,
    Started,
    NotStarted,
    TableFull,
    CpuSeated,
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::Malformed(error)
    }
}

impl From<Illegal> for Refusal {
    fn from(why: Illegal) -> Self {
        Self::Illegal(why)
    }
}
