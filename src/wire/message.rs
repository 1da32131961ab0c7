use super::action::read_source;
use super::snapshot::{is_cpu_id, read_live_view};
use super::{Field, Json, MAX_PLAYERS, Result, Unknowns, read_card, read_position};
use crate::golf::{Card, Held, PlayerId, Position, Source, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterEntry {
    pub id: PlayerId,
    pub is_cpu: bool,
    pub is_host: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beginning {
    Game,
    Hole,
}

/// A message from the server, reduced to what the director acts on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// `room_created` or `room_joined`.
    Seated {
        viewer: PlayerId,
    },
    /// `viewer_changed`: the device has been passed to another person at the table.
    HandedOver {
        viewer: PlayerId,
    },
    /// `player_joined` or `player_left`.
    Roster {
        entries: Vec<RosterEntry>,
        someone_left: bool,
    },
    /// `game_started`, `round_started`, `game_state`, or a message of a new type that carries a table.
    Snapshot {
        view: View,
        /// Only the offline table says which pile its CPU has in mind.
        considering: Option<Source>,
        /// Only the offline table says that several people take turns at this screen.
        is_shared: bool,
        begins: Option<Beginning>,
        unknowns: Unknowns,
    },
    /// The viewer has drawn. The snapshot that shows it follows.
    CardDrawn(Held),
    /// The face-down card that a CPU is about to swap out.
    CardRevealed {
        player: PlayerId,
        position: Position,
        card: Card,
    },
    CanFlip,
    /// `game_ended` or `room_expired`.
    GameEnded,
    Error {
        reason: Option<String>,
    },
    /// It says nothing new to us, but speaks of the snapshot before it.
    Sequel,
    Other {
        kind: String,
    },
}

impl Message {
    pub fn read<J: Json>(value: J) -> Result<Self> {
        let message = Field::root("message", value);
        message.object()?;
        Ok(match message.get("type").text()?.as_str() {
            "room_created" | "room_joined" => {
                Self::Seated { viewer: message.get("player_id").text()?.into() }
            }
            "viewer_changed" => Self::HandedOver { viewer: message.get("player_id").text()?.into() },
            kind @ ("player_joined" | "player_left") => Self::Roster {
                entries: read_roster(&message.get("players"))?,
                someone_left: kind == "player_left",
            },
            "game_started" => read_snapshot(&message, Some(Beginning::Game))?,
            "round_started" => read_snapshot(&message, Some(Beginning::Hole))?,
            "game_state" => read_snapshot(&message, None)?,
            "card_drawn" => Self::CardDrawn(Held {
                card: read_card(&message.get("card"))?,
                source: read_source(&message.get("source"))?,
            }),
            "card_revealed" => Self::CardRevealed {
                player: message.get("player_id").text()?.into(),
                position: read_position(&message.get("position"))?,
                card: read_card(&message.get("card"))?,
            },
            "can_flip" => Self::CanFlip,
            "game_ended" | "room_expired" => Self::GameEnded,
            "error" => Self::Error { reason: message.get("message").text().ok() },
            "your_turn" | "round_over" | "game_over" => Self::Sequel,
            kind => read_snapshot(&message, None).unwrap_or_else(|_| Self::Other { kind: kind.into() }),
        })
    }
}

fn read_snapshot<J: Json>(message: &Field<J>, begins: Option<Beginning>) -> Result<Message> {
    let state = message.get("game_state");
    let (view, unknowns) = read_live_view(&state)?;
    let considering = state.get("considering").optional(read_source)?;
    let is_shared = state.get("shared_screen").flag_or(false)?;
    Ok(Message::Snapshot { view, considering, is_shared, begins, unknowns })
}

fn read_roster<J: Json>(list: &Field<J>) -> Result<Vec<RosterEntry>> {
    let mut roster = Vec::new();
    for entry in list.items(0..=MAX_PLAYERS)? {
        entry.object()?;
        let id = entry.get("id").text()?;
        let is_cpu = entry.get("is_cpu").flag_or(is_cpu_id(&id))?;
        roster.push(RosterEntry { id: id.into(), is_cpu, is_host: entry.get("is_host").flag_or(false)? });
    }
    Ok(roster)
}
