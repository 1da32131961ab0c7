use super::data::END;
use super::draft::Draft;
use super::{MarkState, Place, PlanKind, Sound};
use crate::golf::Turned;
use crate::golf::{PlayerId, Slot};
use crate::timing::Duration;

pub fn flip(draft: &mut Draft, player: &PlayerId, cards: &[Turned], stagger: Duration) {
    let end = turn_up(draft, player, cards, 0.0, stagger);
    draft.finish(PlanKind::Flip, end);
}

/// The players begin at even steps through a window, and so overlap, as at a real table.
pub fn openings(draft: &mut Draft, hands: &[(PlayerId, Vec<Turned>)]) {
    let start = draft.linger(Duration::OpeningStart);
    let step = (draft.linger(Duration::OpeningEnd) - start).max(0.0) / hands.len() as f32;
    let mut end = start;
    for (index, (player, cards)) in hands.iter().enumerate() {
        end = end.max(turn_up(draft, player, cards, start + step * index as f32, Duration::OpeningStagger));
    }
    draft.finish(PlanKind::Flip, end);
}

/// Time to take in a hole's last move.
pub fn last_play(draft: &mut Draft) {
    draft.finish(PlanKind::Wait, draft.linger(Duration::LastPlay));
    draft.plan.skippable = true;
}

pub fn reveal(draft: &mut Draft, player: &PlayerId, cards: &[Turned], pause: Option<Duration>) {
    let lit = pause.map_or(0.0, |pause| draft.linger(pause));
    draft.mark(Place::Area { player: player.clone() }, MarkState::Spotlit, lit, END);
    let end =
        turn_up(draft, player, cards, lit + draft.linger(Duration::RevealHighlight), Duration::RevealStagger);
    draft.finish(PlanKind::Reveal, end);
}

/// Gives the time at which the last card lies still. Each stays in its place until the plan's commit.
fn turn_up(draft: &mut Draft, player: &PlayerId, cards: &[Turned], start: f32, stagger: Duration) -> f32 {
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
