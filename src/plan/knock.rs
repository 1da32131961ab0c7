use super::data::END;
use super::draft::Draft;
use super::{Effect, Place, PlanKind, Pose, Sound, Sprite, Subject};
use crate::timing::Duration;

/// Sideways, in pixels.
const SHAKE: [f32; 7] = [0.0, -7.0, 6.0, -4.0, 3.0, -1.0, 0.0];

/// What follows the flips of an early knock.
pub fn knock(draft: &mut Draft, banner: &str) {
    let (from, duration) = (draft.linger(Duration::KnockPause), draft.timing[Duration::Shake]);
    let step = duration / (SHAKE.len() - 1) as f32;
    let pose = |(index, &x)| Pose { at: from + step * index as f32, x, ..Pose::REST };
    let (spot, body) = (draft.spot(&Place::Table), SHAKE.iter().enumerate().map(pose).collect());
    draft.add(Sprite {
        subject: Subject::Table,
        spot,
        from,
        until: END,
        body,
        turn: Vec::new(),
        shadow: Vec::new(),
    });
    draft.sound(from, Sound::Knock);
    draft.cue(from, Effect::Banner { text: banner.into(), duration: draft.timing[Duration::Banner] });
    draft.finish(PlanKind::Knock, from + duration);
}
