use super::data::END;
use super::draft::Draft;
use super::flight::Path;
use super::{MarkState, Place, PlanKind, Sound};
use crate::golf::{Card, Slot};
use crate::timing::{Curve, Duration};

pub fn swap(draft: &mut Draft, slot: Place, placed: Card, discarded: Card, face_down: bool) {
    let timing = draft.timing;
    let (hand, held, pile) = (draft.spot(&slot), draft.spot(&Place::Held), draft.spot(&Place::Pile));

    let mut leaving = draft.flight(Slot::Up(discarded), hand, pile, 0.0);
    if face_down {
        draft.sound(0.0, Sound::Flip);
        leaving.turn_up(timing[Duration::SwapLift] + timing[Duration::SwapTravel]);
    }
    let mut arriving = draft.flight(Slot::Up(placed), held, hand, 0.0);

    // The arriving card bows toward the pile's side. The other bows the same way round, which is the
    // far side for a card going the other way, so the two paths must cross.
    let toward_pile = (hand.x - held.x) * (pile.y - held.y) - (hand.y - held.y) * (pile.x - held.x);
    let path = Path::Bowed(if toward_pile < 0.0 { -1.0 } else { 1.0 });
    for flight in [&mut leaving, &mut arriving] {
        flight.lift(timing[Duration::SwapLift]).travel(timing[Duration::SwapTravel], Curve::Arc, path);
        flight.settle(timing[Duration::SwapSettle]);
    }

    let end = arriving.now();
    draft.mark(slot, MarkState::Covered, 0.0, END);
    draft.mark(Place::Held, MarkState::Covered, 0.0, END);
    draft.add(leaving.until(END));
    draft.add(arriving.until(END));
    draft.sound(timing[Duration::SwapLift], Sound::Slide);
    draft.land_on_pile(end - timing[Duration::SwapSettle]);
    draft.finish(PlanKind::Swap, end);
}
