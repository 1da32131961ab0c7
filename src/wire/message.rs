use super::action::read_source;
use super::{Field, Json, MAX_PLAYERS, Result, read_card, read_position, read_view};
use crate::golf::{Card, Held, PlayerId, Position, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterEntry {
    pub id: PlayerId,
    pub is_cpu: bool,
    /// Only the offline table gives its CPUs a `strength`.
    pub has_strength: bool,
}

/// A message from the server, reduced to what the director acts on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// `room_created` or `room_joined`.
    Seated {
        viewer: PlayerId,
    },
    /// `player_joined` or `player_left`.
    Roster(Vec<RosterEntry>),
    /// `game_started` or `round_started`.
    Dealt(View),
    Snapshot(View),
    /// The viewer has drawn. The snapshot that shows it follows.
    CardDrawn(Held),
    /// The face-down card that a CPU is about to swap out.
    CardRevealed {
        player: PlayerId,
        position: Position,
        card: Card,
    },
    CanFlip,
    GameEnded,
    Error,
    Other,
}

impl Message {
    pub fn read<J: Json>(value: J) -> Result<Self> {
        let message = Field::root("message", value);
        message.object()?;
        Ok(match message.get("type").text()?.as_str() {
            "room_created" | "room_joined" => {
                Self::Seated { viewer: message.get("player_id").text()?.into() }
            }
            "player_joined" | "player_left" => Self::Roster(read_roster(&message.get("players"))?),
            "game_started" | "round_started" => Self::Dealt(read_view(&message.get("game_state"))?),
            "game_state" => Self::Snapshot(read_view(&message.get("game_state"))?),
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
            "game_ended" => Self::GameEnded,
            "error" => Self::Error,
            _ => Self::Other,
        })
    }
}

fn read_roster<J: Json>(list: &Field<J>) -> Result<Vec<RosterEntry>> {
    let mut roster = Vec::new();
    for entry in list.items(0..=MAX_PLAYERS)? {
        entry.object()?;
        let id = entry.get("id").text()?;
        roster.push(RosterEntry {
            is_cpu: entry.get("is_cpu").flag_or(id.starts_with("cpu_"))?,
            has_strength: !entry.get("strength").is_null(),
            id: id.into(),
        });
    }
    Ok(roster)
}
