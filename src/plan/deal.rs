use super::data::END;
use super::draft::Draft;
use super::flight::Path;
use super::{MarkState, Place, PlanKind, Sound};
use crate::golf::{Card, Position, Slot, View};
use crate::timing::{Curve, Duration};

/// How many cards stand for the whole pile in a reshuffle.
const RESHUFFLED_SHOWN: usize = 4;

/// Played over a committed table of face-down hands and an empty pile.
pub fn deal(draft: &mut Draft, view: &View) {
    let timing = draft.timing;
    let deck = draft.spot(&Place::Deck);
    let seats =
        || view.seats_from(view.dealer.map_or(0, |dealer| dealer + 1)).map(|seat| &view.players[seat]);
    draft.sound(0.0, Sound::Shuffle);

    let mut at = timing[Duration::Shuffle];
    let mut end = at;
    for position in Position::ALL {
        for player in seats() {
            let place = Place::slot(&player.id, position);
            let slot = draft.spot(&place);
            let mut flight = draft.flight(player.hand[position].turned_down(), deck, slot, at);
            end = flight.travel(timing[Duration::DealFlight], Curve::Move, Path::Straight).now();
            draft.mark(place, MarkState::Covered, 0.0, end);
            draft.add(flight.until(end));
            draft.sound(at, Sound::Deal);
            at += timing[Duration::DealStagger];
        }
        at += timing[Duration::DealPass];
    }

    if let Some(card) = view.pile_top() {
        let (pile, duration) = (draft.spot(&Place::Pile), timing[Duration::FirstDiscard]);
        let mut flight = draft.flight(Slot::Up(card), deck, pile, end);
        draft.sound(end, Sound::Flip);
        end = flight.turn_up(duration).travel(duration, Curve::Move, Path::Straight).now();
        draft.add(flight.until(END));
    }

    draft.finish(PlanKind::Deal, end);
    draft.plan.fit_within(timing[Duration::DealLimit]);
}

/// Played after the reshuffle is committed, so these cards have left the pile's fan.
pub fn reshuffle(draft: &mut Draft, cards: &[Card]) {
    let (pile, deck) = (draft.spot(&Place::Pile), draft.spot(&Place::Deck));
    let duration = draft.timing[Duration::Reshuffle];
    let (flying, stagger) = (duration * 0.55, duration * 0.45 / RESHUFFLED_SHOWN as f32);
    for (index, &card) in cards.iter().rev().take(RESHUFFLED_SHOWN).enumerate() {
        let mut flight = draft.flight(Slot::Up(card), pile, deck, stagger * index as f32);
        flight.turn_down(flying).travel(flying, Curve::Move, Path::Bowed(1.0));
        draft.add(flight.until(END));
    }
    draft.sound(0.0, Sound::Shuffle);
    draft.finish(PlanKind::Reshuffle, duration);
}
