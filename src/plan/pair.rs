use super::draft::Draft;
use super::{Effect, Place, PlanKind};
use crate::golf::{Column, PlayerId};
use crate::timing::Duration;

/// The glow runs by itself. The plan only keeps the next render from cutting it off.
pub fn pair(draft: &mut Draft, player: &PlayerId, column: Column) {
    let [top, bottom] = column.positions();
    let (top, bottom) = (Place::slot(player, top), Place::slot(player, bottom));
    let at = draft.timing[Duration::PairDelay];
    draft.cue(at, Effect::PairGlow { top, bottom, duration: draft.timing[Duration::PairGlow] });
    draft.finish(PlanKind::Pair, at + draft.linger(Duration::PairGlow));
}
