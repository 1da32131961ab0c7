use super::draft::{Draft, END};
use super::{MarkState, Place, PlanKind, Sound};
use crate::diff::Turned;
use crate::golf::{PlayerId, Slot};
use crate::timing::Duration;

pub fn flip(draft: &mut Draft, player: &PlayerId, cards: &[Turned], stagger: Duration) {
    let end = turn_up(draft, player, cards, 0.0, stagger);
    draft.finish(PlanKind::Flip, end);
}

pub fn reveal(draft: &mut Draft, player: &PlayerId, cards: &[Turned], pause: Duration) {
    let lit = draft.linger(pause);
    draft.mark(Place::Area { player: player.clone() }, MarkState::Spotlit, lit, END);
    let end =
        turn_up(draft, player, cards, lit + draft.linger(Duration::RevealHighlight), Duration::RevealStagger);
    draft.finish(PlanKind::Reveal, end);
}

/// Gives the time at which the last card lies still. Each stays in its place until the plan's commit.
pub fn turn_up(draft: &mut Draft, player: &PlayerId, cards: &[Turned], start: f32, stagger: Duration) -> f32 {
    let (mut at, mut end) = (start, start);
    for turned in cards {
        let place = Place::slot(player, turned.position);
        let spot = draft.spot(&place);
        let mut flight = draft.flight(Slot::Up(turned.card), spot, spot, at);
        end = flight.flip_in_place(draft.timing[Duration::Flip]).now();
        draft.mark(place, MarkState::Covered, at, END);
        draft.add(flight.until(END));
        draft.sound(at, Sound::Flip);
        at += draft.timing[stagger];
    }
    end
}
