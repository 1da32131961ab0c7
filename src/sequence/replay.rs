//! A hole of a record, written out as the server messages that show it again.

use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::input::places;
use super::roster::Roster;
use crate::golf::{Action, PlayerId, View};
use crate::journal::{Entry, Journal, Replayed};
use crate::phrase::captions::caption;
use crate::plan::Place;
use crate::wire::GameState;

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
    #[tsify(type = "unknown[]")]
    pub forward: Vec<Sent>,
    /// These show its result to a director that knows nothing.
    #[tsify(type = "unknown[]")]
    pub jump: Vec<Sent>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Sent {
    RoomJoined { player_id: PlayerId },
    PlayerJoined { players: Vec<Seated> },
    GameStarted { game_state: Snapshot },
    GameState { game_state: Snapshot },
    CanFlip,
}

#[derive(Debug, Serialize)]
pub struct Seated {
    id: PlayerId,
    is_cpu: bool,
}

#[derive(Debug)]
pub struct Snapshot(View);

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameState::of(&self.0).serialize(serializer)
    }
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
    let state = || Sent::GameState { game_state: Snapshot(table.clone()) };
    let forward = match first.entry {
        Entry::Deal(_) => Sent::GameStarted { game_state: Snapshot(table.clone()) },
        _ => state(),
    };
    // Nobody is a CPU here: a replay has no thinking to show, and no server that could stall.
    let players =
        table.players.iter().map(|player| Seated { id: player.id.clone(), is_cpu: false }).collect();
    let mut jump = Vec::from_iter(viewer.map(|id| Sent::RoomJoined { player_id: id.clone() }));
    jump.extend([Sent::PlayerJoined { players }, state()]);
    if table.flip_owed && table.mover().map(|mover| &mover.id) == viewer {
        jump.push(Sent::CanFlip);
    }
    let (text, unread) = (caption(first, table, viewer), matches!(first.entry, Entry::Resync(_)));
    ScriptedStep { step: ReplayStep { entry, text, unread }, forward: vec![forward], jump }
}

fn people(entries: &[Replayed]) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    let seatings = entries.iter().filter(|it| matches!(it.entry, Entry::Deal(_) | Entry::Resync(_)));
    for player in seatings.flat_map(|it| &it.after.players) {
        if !Roster::default().is_cpu(&player.id) && people.iter().all(|known| known.id != player.id) {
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
