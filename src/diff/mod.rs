//! Two views in, the events between them out.
//!
//! A guess is made at what happened, played onto the old view, and kept only if that gives the new
//! one. Anything else is a [`Event::Resync`].

mod event;
mod reading;
mod turn;

pub use event::{Event, Turned};
use reading::Reading;

use crate::golf::{Phase, View, score};

/// The events that lead from `old` to `new`. `new` inherits what `old` remembers of the hole.
pub fn diff(old: &View, new: &mut View) -> Vec<Event> {
    let mut events = match explain(old, new) {
        Some(Reading { events, view, .. }) => {
            if !view.pile.is_empty() {
                new.pile = view.pile;
            }
            new.memory = view.memory;
            new.flip_owed = view.flip_owed;
            events
        }
        None => {
            if new.hole == old.hole {
                new.memory.decks = new.memory.decks.max(old.memory.decks);
            }
            vec![Event::Resync]
        }
    };
    if new.phase == Phase::RoundOver && old.phase != Phase::RoundOver {
        events.push(Event::RoundOver { tallies: score::explain(new) });
    }
    if new.phase == Phase::GameOver && old.phase != Phase::GameOver {
        events.push(Event::GameOver);
    }
    events
}

/// The events of a hole's first snapshot.
pub fn deal(new: &View) -> Vec<Event> {
    let dealt = face_down(new);
    let mut reading = Reading::new(&dealt, new);
    reading.push(Event::Deal { hole: new.hole });
    match read_opening(&mut reading) {
        Some(()) if new.held.is_none() && !new.phase.is_over() => reading.events,
        _ => vec![Event::Resync],
    }
}

/// A view as it was before anyone turned a card up.
pub fn face_down(view: &View) -> View {
    let mut view = view.clone();
    for player in &mut view.players {
        player.hand.0 = player.hand.0.map(|slot| slot.turned_down());
    }
    view
}

fn explain<'a>(old: &View, new: &'a View) -> Option<Reading<'a>> {
    let mut reading = Reading::new(old, new);
    for player in old.players.iter().filter(|player| new.seat_of(&player.id).is_none()) {
        reading.push(Event::Left { player: player.id.clone() });
    }
    let ids = |view: &View| view.players.iter().map(|player| player.id.clone()).collect::<Vec<_>>();
    if old.hole != new.hole || ids(&reading.view) != ids(new) {
        return None;
    }
    match (old.phase, new.phase) {
        (Phase::InitialFlip, Phase::InitialFlip | Phase::Playing) => read_opening(&mut reading)?,
        (Phase::Playing | Phase::FinalTurn, _) => turn::read(&mut reading)?,
        (Phase::RoundOver, Phase::GameOver) => {}
        (from, to) if from == to => {}
        _ => return None,
    }
    reading.has_same_cards().then_some(reading)
}

fn read_opening(reading: &mut Reading) -> Option<()> {
    for seat in 0..reading.view.players.len() {
        if reading.target.players[seat].hand.shown().count() > reading.view.rules.opening_flips.into() {
            return None;
        }
        reading.flip_all(seat)?;
    }
    Some(())
}
