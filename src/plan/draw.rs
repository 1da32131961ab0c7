use super::data::END;
use super::draft::Draft;
use super::flight::Path;
use super::{MarkState, Place, PlanKind, Sound};
use crate::golf::{Card, Slot, Source};
use crate::timing::{Curve, Duration};

/// Played after the draw is committed, so that the pile already shows the card beneath.
pub fn draw(draft: &mut Draft, source: Source, card: Card) {
    let timing = draft.timing;
    let from = draft.spot(if source == Source::Deck { &Place::Deck } else { &Place::Pile });
    let to = draft.spot(&Place::Held);
    let mut flight = draft.flight(Slot::Up(card), from, to, 0.0);
    match source {
        Source::Deck => {
            draft.sound(0.0, Sound::DrawDeck);
            flight.lift(timing[Duration::DeckLift]).travel(
                timing[Duration::DeckTravel],
                Curve::Move,
                Path::Straight,
            );
            flight.wait(timing[Duration::DeckBeat]);
            flight.turn_up(timing[Duration::DeckFlip]).settle(timing[Duration::DeckFlip]);
        }
        Source::Discard => {
            draft.sound(0.0, Sound::DrawDiscard);
            flight.lift(timing[Duration::PileLift]).travel(
                timing[Duration::PileTravel],
                Curve::Move,
                Path::Straight,
            );
            flight.settle(timing[Duration::PileSettle]);
        }
    }
    let end = flight.now() + if source == Source::Deck { draft.linger(Duration::DeckView) } else { 0.0 };
    draft.mark(Place::Held, MarkState::Covered, 0.0, END);
    draft.add(flight.until(END));
    draft.finish(PlanKind::Draw, end);
}
