//! The lobby, and the answer to each message.

use serde_json::{Value, json};

use super::Refusal::Untimely;
use super::server_message::CpuProfile;
use super::sitting::Sitting;
use super::{ClientMessage, Entrant, Game, Refusal, RoomRequest, SEATS, ServerMessage, protocol};
use crate::cpu::{Personality, Strength};
use crate::timing::Timing;
use crate::wire::{Beginning, Field, Json};
use crate::words::refusal;

type Replies = Result<Vec<ServerMessage>, Refusal>;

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
        as_json(self.sitting().map_or(Vec::new(), Sitting::think))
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
    pub fn send<J: Json>(&mut self, message: J) -> Result<Vec<Value>, Refusal> {
        let seated = if let Room::Lobby(entrants) = &self.room { entrants.len() } else { *SEATS.end() };
        let replies = match ClientMessage::read(&Field::root("message", message), seated)
            .map_err(Refusal::Malformed)?
        {
            ClientMessage::Move(action) => self.sitting_mut().and_then(|it| it.play(it.viewer(), &action)),
            ClientMessage::Room(request) => self.answer(request),
        };
        replies.map(as_json)
    }

    /// The messages that bring a client with no memory up to date.
    pub fn greeting(&self) -> Vec<Value> {
        as_json(self.greet())
    }

    /// How long to wait before [`Table::step`]. `None` if it has nothing to do.
    pub fn cpu_pause(&self, timing: &Timing) -> Option<f32> {
        self.sitting()?.pause(timing)
    }

    /// Makes a CPU's move, or hands the device to the person whose turn it is, and gives the messages that show it.
    pub fn step(&mut self) -> Result<Vec<Value>, Refusal> {
        self.sitting_mut().map_or(Ok(Vec::new()), Sitting::step).map(as_json)
    }

    fn answer(&mut self, request: RoomRequest) -> Replies {
        use RoomRequest::*;
        match request {
            CreateRoom { .. } if self.room != Room::Closed => Err(Untimely(refusal::ROOM_OPEN)),
            CreateRoom { player_name } => {
                self.room = Room::Lobby(vec![Entrant::host(&player_name)]);
                Ok(self.greet())
            }
            JoinRoom { .. } | QueueJoin | QueueLeave => Err(Untimely(refusal::OFFLINE)),
            GetCpuProfiles => {
                let profiles =
                    Personality::ALL.map(|who| CpuProfile { name: who.name(), style: who.style() });
                Ok(vec![ServerMessage::CpuProfiles { profiles: profiles.into() }])
            }
            AddCpu { profile_name, strength, seat } => {
                self.seat(seat, |seated| cpu(seated, profile_name, strength))
            }
            AddPlayer { player_name, seat } => self.seat(seat, |seated| Ok(person(seated, &player_name))),
            RemoveCpu => {
                let entrants = self.lobby()?;
                entrants.remove(
                    entrants.iter().rposition(|it| it.cpu.is_some()).ok_or(Untimely(refusal::NO_CPU))?,
                );
                Ok(vec![protocol::roster(entrants)])
            }
            StartGame(setup) => {
                let game = Game::new(setup, self.lobby()?.clone(), self.seed)?;
                let host = host_seat(&game.entrants);
                let mut sitting = Sitting::new(game, host);
                sitting.is_lazy = self.is_lazy;
                let replies = sitting.begin_hole(Some(Beginning::Game));
                self.room = Room::Playing(Box::new(sitting));
                replies
            }
            NextRound => self.sitting_mut()?.next_hole(),
            LeaveRoom | LeaveGame | EndGame => {
                self.room = Room::Closed;
                // The next game on this table must not repeat the deals of the last.
                self.seed = self.seed.wrapping_add(1);
                Ok(Vec::from_iter((request == EndGame).then_some(ServerMessage::GameEnded { reason: None })))
            }
        }
    }

    fn greet(&self) -> Vec<ServerMessage> {
        let (entrants, viewer) = match &self.room {
            Room::Closed => return Vec::new(),
            Room::Lobby(entrants) => (entrants, host_seat(entrants)),
            Room::Playing(sitting) => (&sitting.game().entrants, sitting.viewer()),
        };
        let seated =
            ServerMessage::RoomCreated { room_code: "SOLO".into(), player_id: entrants[viewer].id.clone() };
        let mut messages = vec![seated, protocol::roster(entrants)];
        messages.extend(self.sitting().into_iter().flat_map(|sitting| sitting.broadcast(None)));
        messages
    }

    fn seat(&mut self, seat: usize, newcomer: impl Fn(&[Entrant]) -> Result<Entrant, Refusal>) -> Replies {
        let entrants = self.lobby()?;
        if entrants.len() == *SEATS.end() {
            return Err(Untimely(refusal::TABLE_FULL));
        }
        entrants.insert(seat, newcomer(entrants)?);
        Ok(vec![protocol::roster(entrants)])
    }

    fn lobby(&mut self) -> Result<&mut Vec<Entrant>, Refusal> {
        match &mut self.room {
            Room::Lobby(entrants) => Ok(entrants),
            Room::Closed => Err(Untimely(refusal::NO_ROOM)),
            Room::Playing(_) => Err(Untimely(refusal::STARTED)),
        }
    }

    fn sitting_mut(&mut self) -> Result<&mut Sitting, Refusal> {
        match &mut self.room {
            Room::Playing(sitting) => Ok(sitting),
            _ => Err(Untimely(refusal::NOT_STARTED)),
        }
    }
}

fn cpu(seated: &[Entrant], wanted: Option<Personality>, strength: Strength) -> Result<Entrant, Refusal> {
    let is_free = |who| seated.iter().all(|entrant| entrant.cpu.is_none_or(|(taken, _)| taken != who));
    let mut choices = Personality::ALL.into_iter().filter(|&who| wanted.is_none_or(|wanted| wanted == who));
    Ok(Entrant::cpu(choices.find(|&who| is_free(who)).ok_or(Untimely(refusal::CPU_SEATED))?, strength))
}

/// People never leave the lobby, so their number makes an id that is new.
fn person(seated: &[Entrant], name: &str) -> Entrant {
    let number = 1 + seated.iter().filter(|entrant| entrant.cpu.is_none()).count();
    Entrant::person(&format!("person_{number}"), name)
}

fn as_json(messages: Vec<ServerMessage>) -> Vec<Value> {
    messages.iter().map(|message| json!(message)).collect()
}

fn host_seat(entrants: &[Entrant]) -> usize {
    entrants.iter().position(Entrant::is_host).unwrap_or(0)
}
