//! The lobby, and the messages that a client may send.

use serde_json::{Value, json};

use super::sitting::{Replies, Sitting};
use super::{Entrant, Game, Refusal, SEATS, Setup, protocol};
use crate::cpu::{Personality, Strength};
use crate::timing::Timing;
use crate::wire::{Field, Json, Wanted, read_action};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Room {
    Closed,
    Lobby(Vec<Entrant>),
    Playing(Box<Sitting>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) seed: u32,
    pub(super) room: Room,
    pub(super) is_lazy: bool,
}

impl Table {
    pub fn new(seed: u32) -> Self {
        Self { seed, room: Room::Closed, is_lazy: false }
    }

    /// From now on a CPU decides only in [`Table::think`], [`Table::cpu_pause`] or [`Table::step`].
    pub fn make_lazy(&mut self) {
        self.is_lazy = true;
        if let Room::Playing(sitting) = &mut self.room {
            sitting.is_lazy = true;
        }
    }

    /// Lets a lazy table's CPU decide, and gives any messages that say what it has in mind.
    pub fn think(&self) -> Vec<Value> {
        self.sitting().map_or(Vec::new(), Sitting::think)
    }

    pub fn game(&self) -> Option<&Game> {
        self.sitting().map(Sitting::game)
    }

    pub(super) fn sitting(&self) -> Option<&Sitting> {
        match &self.room {
            Room::Playing(sitting) => Some(sitting),
            _ => None,
        }
    }

    /// Takes a client's message and gives the server's replies.
    pub fn send<J: Json>(&mut self, message: J) -> Replies {
        let message = Field::root("message", message);
        if let Some(action) = read_action(&message)? {
            let sitting = self.sitting_mut()?;
            return sitting.play(sitting.viewer(), &action);
        }
        match message.get("type").text()?.as_str() {
            "create_room" => self.open(&message),
            "get_cpu_profiles" => {
                let profiles =
                    Personality::ALL.map(|who| json!({ "name": who.name(), "style": who.style() }));
                Ok(vec![json!({ "type": "cpu_profiles", "profiles": profiles })])
            }
            "add_cpu" => add_cpu(self.lobby()?, &message),
            "add_player" => add_player(self.lobby()?, &message),
            "remove_cpu" => {
                let entrants = self.lobby()?;
                entrants.remove(entrants.iter().rposition(|it| it.cpu.is_some()).ok_or(Refusal::NoCpu)?);
                Ok(vec![protocol::roster("player_joined", entrants)])
            }
            "start_game" => {
                let game = Game::new(Setup::read(&message)?, self.lobby()?.clone(), self.seed)?;
                let host = host_seat(&game.entrants);
                let mut sitting = Sitting::new(game, host);
                sitting.is_lazy = self.is_lazy;
                let replies = sitting.begin_hole("game_started");
                self.room = Room::Playing(Box::new(sitting));
                replies
            }
            "next_round" => self.sitting_mut()?.next_hole(),
            kind @ ("leave_room" | "leave_game" | "end_game") => {
                self.room = Room::Closed;
                // The next game on this table must not repeat the deals of the last.
                self.seed = self.seed.wrapping_add(1);
                Ok(Vec::from_iter((kind == "end_game").then(|| json!({ "type": "game_ended" }))))
            }
            "join_room" | "queue_join" => Err(Refusal::Offline),
            _ => Err(message.get("type").expected(Wanted::ClientMessage).into()),
        }
    }

    /// The messages that bring a client with no memory up to date.
    pub fn greeting(&self) -> Vec<Value> {
        let (entrants, viewer) = match &self.room {
            Room::Closed => return Vec::new(),
            Room::Lobby(entrants) => (entrants, host_seat(entrants)),
            Room::Playing(sitting) => (&sitting.game().entrants, sitting.viewer()),
        };
        let seated = json!({ "type": "room_created", "room_code": "SOLO", "player_id": entrants[viewer].id });
        let mut messages = vec![seated, protocol::roster("player_joined", entrants)];
        messages.extend(self.sitting().into_iter().flat_map(|sitting| sitting.broadcast("game_state")));
        messages
    }

    /// How long to wait before [`Table::step`]. `None` if it has nothing to do.
    pub fn cpu_pause(&self, timing: &Timing) -> Option<f32> {
        self.sitting()?.pause(timing)
    }

    /// Makes a CPU's move, or hands the device to the person whose turn it is, and gives the messages that show it.
    pub fn step(&mut self) -> Replies {
        self.sitting_mut().map_or(Ok(Vec::new()), Sitting::step)
    }

    fn open<J: Json>(&mut self, message: &Field<J>) -> Replies {
        if self.room != Room::Closed {
            return Err(Refusal::RoomOpen);
        }
        let name = read_name(message)?;
        self.room = Room::Lobby(vec![Entrant::host(&name)]);
        Ok(self.greeting())
    }

    fn lobby(&mut self) -> Result<&mut Vec<Entrant>, Refusal> {
        match &mut self.room {
            Room::Lobby(entrants) => Ok(entrants),
            Room::Closed => Err(Refusal::NoRoom),
            Room::Playing(_) => Err(Refusal::Started),
        }
    }

    fn sitting_mut(&mut self) -> Result<&mut Sitting, Refusal> {
        match &mut self.room {
            Room::Playing(sitting) => Ok(sitting),
            _ => Err(Refusal::NotStarted),
        }
    }
}

fn add_cpu<J: Json>(entrants: &mut Vec<Entrant>, message: &Field<J>) -> Replies {
    let wanted =
        message.get("profile_name").optional(|name| name.one_of(&Personality::ALL, Personality::name))?;
    let strength = message.get("strength").optional(|name| name.one_of(&Strength::ALL, Strength::name))?;
    let seat = free_seat(entrants, message)?;
    let is_seated = |who| entrants.iter().any(|entrant| entrant.cpu.is_some_and(|(seated, _)| seated == who));
    let free = Personality::ALL
        .into_iter()
        .find(|&who| wanted.is_none_or(|wanted| wanted == who) && !is_seated(who));
    let personality = free.ok_or(Refusal::CpuSeated)?;
    entrants.insert(seat, Entrant::cpu(personality, strength.unwrap_or(Strength::Skilled)));
    Ok(vec![protocol::roster("player_joined", entrants)])
}

fn add_player<J: Json>(entrants: &mut Vec<Entrant>, message: &Field<J>) -> Replies {
    let (name, seat) = (read_name(message)?, free_seat(entrants, message)?);
    // People never leave the lobby, so their number makes an id that is new.
    let number = 1 + entrants.iter().filter(|entrant| entrant.cpu.is_none()).count();
    entrants.insert(seat, Entrant::person(&format!("person_{number}"), &name));
    Ok(vec![protocol::roster("player_joined", entrants)])
}

fn read_name<J: Json>(message: &Field<J>) -> Result<String, Refusal> {
    Ok(message.get("player_name").optional(Field::text)?.unwrap_or_else(|| "Player".into()))
}

/// Where a newcomer sits: in the `seat` asked for, which moves the others along, or else last.
fn free_seat<J: Json>(entrants: &[Entrant], message: &Field<J>) -> Result<usize, Refusal> {
    if entrants.len() == *SEATS.end() {
        return Err(Refusal::TableFull);
    }
    let last = entrants.len() as i32;
    Ok(message.get("seat").integer_or(last, 0..=last)? as usize)
}

fn host_seat(entrants: &[Entrant]) -> usize {
    entrants.iter().position(Entrant::is_host).unwrap_or(0)
}
