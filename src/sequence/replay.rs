//! A hole of a record, written out as the server messages that show it again.

use serde::Serialize;
use tsify::Tsify;

use super::input::places;
use crate::golf::{Action, FlipMode, Player, PlayerId, View};
use crate::journal::{Entry, Journal, Replayed};
use crate::phrase::captions::caption;
use crate::plan::Place;
use crate::table::server_message::RosterPlayer;
use crate::table::{ServerMessage, protocol};
use crate::wire::is_cpu_id;

#[derive(Debug, Serialize, Tsify)]
pub struct ReplayScript {
    /// Every hole that the record has some of.
    pub holes: Vec<u16>,
    /// Everyone in the record who is not a CPU.
    pub people: Vec<Person>,
    pub hole: u16,
    pub steps: Vec<ScriptedStep>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}

/// A deal, a move, a leaver or a gap.
#[derive(Debug, Serialize, Tsify)]
pub struct ReplayStep {
    /// The last of the record's entries that it shows. A hole's scores come with its last move.
    pub entry: usize,
    /// What happens in it.
    pub text: String,
    /// What led here could not be read.
    pub unread: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ScriptedStep {
    pub step: ReplayStep,
    /// These play it, from the step before.
    pub forward: Vec<ServerMessage>,
    /// These show its result to a director that knows nothing.
    pub jump: Vec<ServerMessage>,
}

/// What was asked for, and is not in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absent {
    Hole,
    Player,
}

impl ReplayScript {
    /// By default the last hole, as the record's own viewer saw it.
    pub fn write(journal: &Journal, hole: Option<u16>, player: Option<&PlayerId>) -> Result<Self, Absent> {
        let entries: Vec<Replayed> = journal.replay().collect();
        let mut holes: Vec<u16> = entries.iter().map(|it| it.after.hole).collect();
        holes.dedup();
        let hole = hole.or(holes.last().copied()).filter(|hole| holes.contains(hole)).ok_or(Absent::Hole)?;
        if player.is_some_and(|id| entries.iter().all(|it| it.after.player(id).is_none())) {
            return Err(Absent::Player);
        }
        let viewer = player.or(journal.viewer.as_ref());

        let (mut steps, mut next) = (Vec::new(), 0);
        for group in entries.chunk_by(|_, later| matches!(later.entry, Entry::Scores(_))) {
            next += group.len();
            let table = &group[group.len() - 1].after;
            if table.hole == hole {
                steps.push(scripted(&group[0], table, next - 1, viewer));
            }
        }
        Ok(Self { holes, people: people(&entries), hole, steps })
    }
}

fn scripted(first: &Replayed, table: &View, entry: usize, viewer: Option<&PlayerId>) -> ScriptedStep {
    let state = || ServerMessage::GameState { game_state: protocol::snapshot(table).into() };
    let forward = match first.entry {
        Entry::Deal(_) => ServerMessage::GameStarted { game_state: protocol::snapshot(table).into() },
        _ => state(),
    };
    // Nobody is a CPU here: a replay has no thinking to show, and no server that could stall.
    let person = |Player { id, name, .. }: &Player| RosterPlayer {
        id: id.clone(),
        name: name.clone(),
        ..RosterPlayer::default()
    };
    let seated =
        viewer.map(|id| ServerMessage::RoomJoined { room_code: String::new(), player_id: id.clone() });
    let mut jump = Vec::from_iter(seated);
    jump.extend([
        ServerMessage::PlayerJoined { players: table.players.iter().map(person).collect() },
        state(),
    ]);
    if table.flip_owed && table.mover().map(|mover| &mover.id) == viewer {
        jump.push(ServerMessage::CanFlip { optional: table.rules.flip_mode == FlipMode::Endgame });
    }
    let (text, unread) = (caption(first, table, viewer), matches!(first.entry, Entry::Resync(_)));
    ScriptedStep { step: ReplayStep { entry, text, unread }, forward: vec![forward], jump }
}

fn people(entries: &[Replayed]) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    let seatings = entries.iter().filter(|it| matches!(it.entry, Entry::Deal(_) | Entry::Resync(_)));
    for player in seatings.flat_map(|it| &it.after.players) {
        if !is_cpu_id(&player.id) && people.iter().all(|known| known.id != player.id) {
            people.push(Person { id: player.id.clone(), name: player.name.to_string() });
        }
    }
    people
}

/// Each way to make a move, as the places to press. The first is the one to point at.
pub fn ways_to_make(action: &Action, player: &PlayerId) -> Vec<Vec<Place>> {
    let places = places(action, player);
    match action {
        Action::FlipInitial { .. } => vec![places],
        _ => places.into_iter().map(|place| vec![place]).collect(),
    }
}
