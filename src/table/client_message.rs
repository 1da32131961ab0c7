//! All that a client may send, checked. `docs/messages.md` shows each.

use tsify::Tsify;

use super::Setup;
use crate::cpu::{Personality, Strength};
use crate::golf::{Action, HouseRule};
use crate::wire::{Field, Json, Result, read_action};

#[derive(Clone, Debug, PartialEq, Eq, Tsify)]
#[serde(untagged)]
pub enum ClientMessage {
    Move(Action),
    Room(RoomRequest),
}

/// A message that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomRequest {
    CreateRoom {
        #[tsify(optional)]
        player_name: String,
    },
    JoinRoom {
        room_code: String,
        #[tsify(optional)]
        player_name: String,
    },
    QueueJoin,
    QueueLeave,
    GetCpuProfiles,
    AddCpu {
        #[tsify(type = "Capitalize<Personality>", optional)]
        profile_name: Option<Personality>,
        #[tsify(optional)]
        strength: Strength,
        #[tsify(optional)]
        seat: usize,
    },
    AddPlayer {
        #[tsify(optional)]
        player_name: String,
        #[tsify(optional)]
        seat: usize,
    },
    RemoveCpu,
    StartGame(#[tsify(type = "StartOptions")] Setup),
    NextRound,
    LeaveRoom,
    LeaveGame,
    EndGame,
}

impl ClientMessage {
    /// A newcomer sits in the `seat` asked for, which moves the others along, or else after the `seated`.
    pub fn read<J: Json>(message: &Field<J>, seated: usize) -> Result<Self> {
        message.object()?;
        let kind = message.get("type").text()?;
        let unknown_type = || message.get("type").expected("a message of the Golf protocol");
        let fields = fields(&kind).ok_or_else(unknown_type)?;
        let is_rule = |key: &str| kind == "start_game" && HouseRule::ALL.iter().any(|rule| rule.key() == key);
        message.only(&|key| key == "type" || fields.contains(&key) || is_rule(key))?;
        if let Some(action) = read_action(message)? {
            return Ok(Self::Move(action));
        }
        let name =
            || Ok(message.get("player_name").optional(Field::text)?.unwrap_or_else(|| "Player".into()));
        let seat = || Ok(message.get("seat").integer_or(seated as i32, 0..=seated as i32)? as usize);
        Ok(Self::Room(match kind.as_str() {
            "create_room" => RoomRequest::CreateRoom { player_name: name()? },
            "join_room" => {
                let room_code = message.get("room_code").optional(Field::text)?.unwrap_or_default();
                RoomRequest::JoinRoom { room_code, player_name: name()? }
            }
            "queue_join" => RoomRequest::QueueJoin,
            "queue_leave" => RoomRequest::QueueLeave,
            "get_cpu_profiles" => RoomRequest::GetCpuProfiles,
            "add_cpu" => {
                let (profile, strength) = (message.get("profile_name"), message.get("strength"));
                let strength = strength.optional(|name| name.one_of(&Strength::ALL, Strength::name))?;
                RoomRequest::AddCpu {
                    profile_name: profile
                        .optional(|name| name.one_of(&Personality::ALL, Personality::name))?,
                    strength: strength.unwrap_or(Strength::Skilled),
                    seat: seat()?,
                }
            }
            "add_player" => RoomRequest::AddPlayer { player_name: name()?, seat: seat()? },
            "remove_cpu" => RoomRequest::RemoveCpu,
            "start_game" => RoomRequest::StartGame(Setup::read(message)?),
            "next_round" => RoomRequest::NextRound,
            "leave_room" => RoomRequest::LeaveRoom,
            "leave_game" => RoomRequest::LeaveGame,
            "end_game" => RoomRequest::EndGame,
            _ => return Err(unknown_type()),
        }))
    }
}

/// The fields that a message of this type may have, besides house rules. `None` if there is no such type.
fn fields(kind: &str) -> Option<&'static [&'static str]> {
    Some(match kind {
        "create_room" => &["player_name"],
        "join_room" => &["room_code", "player_name"],
        "add_cpu" => &["profile_name", "strength", "seat"],
        "add_player" => &["player_name", "seat"],
        "start_game" => &["rounds", "decks", "deck_colors", "initial_flips", "flip_mode"],
        "flip_initial" => &["positions"],
        "draw" => &["source"],
        "swap" | "flip_card" | "flip_as_action" => &["position"],
        "queue_join" | "queue_leave" | "get_cpu_profiles" | "remove_cpu" | "next_round" | "leave_room"
        | "leave_game" | "end_game" | "discard" | "cancel_draw" | "skip_flip" | "knock_early" => &[],
        _ => return None,
    })
}
