use super::draft::{Draft, END};
use super::flight::Path;
use super::{MarkState, Place, PlanKind, Sound};
use crate::golf::{Card, Slot, Source};
use crate::timing::{Curve, Ms};

/// Played after the draw is committed, so that the pile already shows the card beneath.
pub fn draw(draft: &mut Draft, source: Source, card: Option<Card>) {
    let timing = draft.timing;
    let from = draft.spot(if source == Source::Deck { &Place::Deck } else { &Place::Pile });
    let to = draft.spot(&Place::Held);
    let mut flight = draft.flight(card.map_or(Slot::Down { deck_id: 0 }, Slot::Up), from, to, 0.0);
    match source {
        Source::Deck => {
            draft.sound(0.0, Sound::DrawDeck);
            flight.lift(timing[Ms::DeckLift]).travel(timing[Ms::DeckTravel], Curve::Move, Path::Straight);
            flight.wait(timing[Ms::DeckBeat]);
            if card.is_some() {
                flight.turn_up(timing[Ms::DeckFlip]);
            }
            flight.settle(timing[Ms::DeckFlip]);
        }
        Source::Discard => {
            draft.sound(0.0, Sound::DrawDiscard);
            flight.lift(timing[Ms::PileLift]).travel(timing[Ms::PileTravel], Curve::Move, Path::Straight);
            flight.settle(timing[Ms::PileSettle]);
        }
    }
    let end = flight.now();
    draft.mark(Place::Held, MarkState::Covered, 0.0, END);
    draft.add(flight.until(END));
    draft.finish(PlanKind::Draw, end);
}
