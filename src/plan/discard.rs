use super::data::END;
use super::draft::Draft;
use super::flight::Path;
use super::{MarkState, Place, PlanKind, Sound};
use crate::golf::{Card, Slot};
use crate::timing::{Curve, Duration};

pub fn discard(draft: &mut Draft, card: Card) {
    let (held, pile) = (draft.spot(&Place::Held), draft.spot(&Place::Pile));
    let (travel, settle) = (draft.timing[Duration::DiscardTravel], draft.timing[Duration::DiscardSettle]);
    let mut flight = draft.flight(Slot::Up(card), held, pile, 0.0);
    flight.lift(travel * 0.2).travel(travel * 0.8, Curve::Move, Path::Bowed(-1.0)).settle(settle);

    let end = flight.now();
    draft.mark(Place::Held, MarkState::Covered, 0.0, END);
    draft.add(flight.until(END));
    draft.sound(0.0, Sound::Slide);
    draft.land_on_pile(travel);
    draft.finish(PlanKind::Discard, end);
}
