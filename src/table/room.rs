//! The lobby and the CPUs' turns, around a [`Game`].

use serde_json::{Value, json};

use super::setup::MAX_SEATS;
use super::{Entrant, Game, Refusal, Setup, protocol};
use crate::cpu::{Personality, thinking_time};
use crate::cpu::{Strength, choose};
use crate::golf::{Action, Phase, Source};
use crate::timing::Timing;
use crate::wire::{Field, Json, Wanted, read_action};

/// The person always has the first seat.
const VIEWER: usize = 0;
const VIEWER_ID: &str = "you";

type Replies = Result<Vec<Value>, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Room {
    Closed,
    Lobby(Vec<Entrant>),
    Playing(Box<Game>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) seed: u32,
    pub(super) room: Room,
}

impl Table {
    pub fn new(seed: u32) -> Self {
        Self { seed, room: Room::Closed }
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.room {
            Room::Playing(game) => Some(game),
            _ => None,
        }
    }

    /// Takes a client's message and gives the server's replies.
    pub fn send<J: Json>(&mut self, message: J) -> Replies {
        let message = Field::root("message", message);
        if let Some(action) = read_action(&message)? {
            return play(self.game_mut()?, VIEWER, &action);
        }
        match message.get("type").text()?.as_str() {
            "create_room" => self.open(&message),
            "get_cpu_profiles" => {
                let profiles =
                    Personality::ALL.map(|who| json!({ "name": who.name(), "style": who.style() }));
                Ok(vec![json!({ "type": "cpu_profiles", "profiles": profiles })])
            }
            "add_cpu" => add_cpu(self.lobby()?, &message),
            "remove_cpu" => {
                let entrants = self.lobby()?;
                entrants.pop_if(|last| last.cpu.is_some()).ok_or(Refusal::NoCpu)?;
                Ok(vec![protocol::roster("player_joined", entrants)])
            }
            "start_game" => {
                let mut game = Game::new(Setup::read(&message)?, self.lobby()?.clone(), self.seed)?;
                let replies = begin_hole("game_started", &mut game);
                self.room = Room::Playing(Box::new(game));
                replies
            }
            "next_round" => {
                let game = self.game_mut()?;
                game.next_hole()?;
                begin_hole(
                    if game.state.phase == Phase::GameOver { "game_state" } else { "round_started" },
                    game,
                )
            }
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
        let entrants = match &self.room {
            Room::Closed => return Vec::new(),
            Room::Lobby(entrants) => entrants,
            Room::Playing(game) => &game.entrants,
        };
        let seated = json!({ "type": "room_created", "room_code": "SOLO", "player_id": entrants[VIEWER].id });
        let mut messages = vec![seated, protocol::roster("player_joined", entrants)];
        messages
            .extend(self.game().into_iter().flat_map(|game| protocol::broadcast("game_state", game, VIEWER)));
        messages
    }

    /// How long the CPU whose turn it is thinks about its next move. `None` if it is no CPU's turn.
    pub fn cpu_pause(&self, timing: &Timing) -> Option<f32> {
        let game = self.game()?;
        let seat = game.state.current;
        let (personality, _) = game.entrants[seat].cpu?;
        Some(thinking_time(Some(personality), &cpu_move(game, seat)?, timing, &mut game.chance(u8::MAX - 1)))
    }

    /// Makes that move, and gives the messages that show it.
    pub fn step(&mut self) -> Replies {
        let Room::Playing(game) = &mut self.room else { return Ok(Vec::new()) };
        let seat = game.state.current;
        cpu_move(game, seat).map_or(Ok(Vec::new()), |action| play(game, seat, &action))
    }

    fn open<J: Json>(&mut self, message: &Field<J>) -> Replies {
        if self.room != Room::Closed {
            return Err(Refusal::RoomOpen);
        }
        let name = message.get("player_name").optional(Field::text)?;
        self.room = Room::Lobby(vec![Entrant::person(VIEWER_ID, name.as_deref().unwrap_or("Player"))]);
        Ok(self.greeting())
    }

    fn lobby(&mut self) -> Result<&mut Vec<Entrant>, Refusal> {
        match &mut self.room {
            Room::Lobby(entrants) => Ok(entrants),
            Room::Closed => Err(Refusal::NoRoom),
            Room::Playing(_) => Err(Refusal::Started),
        }
    }

    fn game_mut(&mut self) -> Result<&mut Game, Refusal> {
        match &mut self.room {
            Room::Playing(game) => Ok(game),
            _ => Err(Refusal::NotStarted),
        }
    }
}

fn add_cpu<J: Json>(entrants: &mut Vec<Entrant>, message: &Field<J>) -> Replies {
    let wanted =
        message.get("profile_name").optional(|name| name.one_of(&Personality::ALL, Personality::name))?;
    let strength = message.get("strength").optional(|name| name.one_of(&Strength::ALL, Strength::name))?;
    if entrants.len() == MAX_SEATS {
        return Err(Refusal::TableFull);
    }
    let is_seated = |who| entrants.iter().any(|entrant| entrant.cpu.is_some_and(|(seated, _)| seated == who));
    let free = Personality::ALL
        .into_iter()
        .find(|&who| wanted.is_none_or(|wanted| wanted == who) && !is_seated(who));
    let personality = free.ok_or(Refusal::CpuSeated)?;
    entrants.push(Entrant::cpu(personality, strength.unwrap_or(Strength::Skilled)));
    Ok(vec![protocol::roster("player_joined", entrants)])
}

fn cpu_move(game: &Game, seat: usize) -> Option<Action> {
    choose(&game.view(), seat, game.entrants[seat].cpu?, &mut game.chance(seat as u8))
}

/// CPUs make their opening flips before anyone sees the hole.
fn begin_hole(kind: &str, game: &mut Game) -> Replies {
    for seat in 0..game.entrants.len() {
        if let (Phase::InitialFlip, Some(opening)) = (game.state.phase, cpu_move(game, seat)) {
            game.play(seat, &opening)?;
        }
    }
    Ok(protocol::broadcast(kind, game, VIEWER))
}

fn play(game: &mut Game, seat: usize, action: &Action) -> Replies {
    let before = game.seats()[seat].clone();
    game.play(seat, action)?;
    let forewarning = match (action, game.state.held) {
        (&Action::Draw { source }, Some(held)) if seat == VIEWER => {
            let card = protocol::card(held.card, source == Source::Discard);
            Some(json!({ "type": "card_drawn", "card": card, "source": source }))
        }
        (&Action::Swap { position }, _) if seat != VIEWER && !before.face_up[position.index()] => {
            let (id, card) = (&game.entrants[seat].id, before.cards[position.index()]);
            let card = json!({ "rank": card.rank, "suit": card.suit });
            Some(json!({ "type": "card_revealed", "player_id": id, "position": position, "card": card }))
        }
        _ => None,
    };
    Ok(forewarning.into_iter().chain(protocol::broadcast("game_state", game, VIEWER)).collect())
}
