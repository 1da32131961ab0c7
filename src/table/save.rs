//! A game in progress as text. It holds the state itself, so it does not depend on how CPUs play.

use serde::Deserialize;
use serde_json::{Value, json};

use super::game::State;
use super::room::Room;
use super::sitting::Sitting;
use super::{Entrant, Game, SEATS, Setup, Table};
use crate::cpu::{Personality, Strength};
use crate::golf::Phase;
use crate::wire::{Field, FileError, InputError, check_version};
use crate::words::{Phrase, file};

const SAVE_VERSION: i32 = 1;
const LONGEST_SAVE: usize = 1 << 20;

impl Table {
    /// `None` until a game has started.
    pub fn save(&self) -> Option<String> {
        let (game, viewer) = (self.game()?, self.sitting()?.viewer());
        let player = |entrant: &Entrant| json!({ "id": entrant.id, "name": entrant.name, "strength": entrant.cpu.map(|(_, strength)| strength.name()) });
        let mut save = json!({
            "version": SAVE_VERSION,
            "seed": game.seed,
            "options": game.setup.options(),
            "players": game.entrants.iter().map(player).collect::<Vec<_>>(),
            "state": game.state,
        });
        if viewer > 0 {
            save["viewer"] = viewer.into();
        }
        Some(save.to_string())
    }

    pub fn restore(text: &str) -> Result<Self, FileError> {
        if text.len() > LONGEST_SAVE {
            return Err(FileError::Damaged(file::TOO_LONG.say()));
        }
        let value: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(FileError::damaged)?;
        let save = Field::root("save", &value);
        check_version(&save, SAVE_VERSION)?;
        save.get("options").object()?;
        let game = Game {
            setup: Setup::read(&save.get("options"))?,
            entrants: read_entrants(&save.get("players"))?,
            seed: u32::deserialize(&value["seed"]).map_err(FileError::damaged)?,
            state: State::deserialize(&value["state"]).map_err(FileError::damaged)?,
        };
        let viewer = save.get("viewer").integer_or(0, 0..=game.entrants.len() as i32 - 1)? as usize;
        match flaw(&game, viewer) {
            Some(flaw) => Err(FileError::Damaged(flaw.say())),
            None => Ok(Self {
                seed: game.seed,
                is_lazy: false,
                room: Room::Playing(Box::new(Sitting::new(game, viewer))),
            }),
        }
    }
}

fn read_entrants(list: &Field<&Value>) -> Result<Vec<Entrant>, InputError> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for player in list.items(SEATS)? {
        let mut entrant = Entrant::person(&player.get("id").text()?, &player.get("name").text()?);
        if entrants.iter().any(|earlier| earlier.id == entrant.id) {
            return Err(player.get("id").expected("an id that no other player has"));
        }
        if !player.get("strength").is_null() {
            let personality = player.get("name").one_of(&Personality::ALL, Personality::name)?;
            entrant.cpu = Some((personality, player.get("strength").one_of(&Strength::ALL, Strength::name)?));
        }
        entrants.push(entrant);
    }
    Ok(entrants)
}

/// What makes this a state that play cannot reach, and so could not go on from.
fn flaw(game: &Game, viewer: usize) -> Option<Phrase> {
    let (state, setup) = (&game.state, &game.setup);
    let seats = state.seats.len();
    if seats != game.entrants.len()
        || game.entrants[viewer].cpu.is_some()
        || state.current >= seats
        || state.finisher.is_some_and(|seat| seat >= seats)
    {
        return Some(file::SEATS);
    }
    let scored = usize::from(state.hole).checked_sub(usize::from(!state.phase.is_over()));
    let is_scored =
        |scores: &[i32]| Some(scores.len()) == scored && scores.iter().all(|n| (-999..999).contains(n));
    if !(1..=setup.holes).contains(&state.hole) || !state.seats.iter().all(|seat| is_scored(&seat.scores)) {
        return Some(file::SCORES);
    }
    let (mut cards, mut pack) = (game.cards(), setup.rules.pack(setup.decks));
    cards.sort_unstable();
    pack.sort_unstable();
    if cards != pack {
        return Some(file::PACK);
    }
    let Ok(view) = game.checked_view() else { return Some(file::PHASE) };
    let hidden = |seat: usize| view.players[seat].hand.hidden_count();
    let at_rest = state.held.is_none() && !state.flip_owed;
    let consistent = match state.phase {
        Phase::InitialFlip => {
            let opened = |seat| hidden(seat) + usize::from(setup.rules.opening_flips) == 6;
            let is_awaited =
                |seat: usize| game.entrants[seat].cpu.is_none() && hidden(seat) == 6 && !opened(seat);
            let is_sound = (0..seats).all(|seat| opened(seat) || is_awaited(seat));
            at_rest && state.finisher.is_none() && is_sound && (0..seats).any(is_awaited)
        }
        Phase::Playing => state.finisher.is_none() && (0..seats).all(|seat| hidden(seat) > 0),
        Phase::FinalTurn => state.finisher.is_some_and(|seat| hidden(seat) == 0) && hidden(state.current) > 0,
        Phase::RoundOver | Phase::GameOver => at_rest && (0..seats).all(|seat| hidden(seat) == 0),
        Phase::Waiting => false,
    };
    (!consistent).then_some(file::PHASE)
}
