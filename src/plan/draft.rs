use super::flight::Flight;
use super::{Cue, Effect, Layout, Mark, MarkState, Place, Plan, PlanKind, Sound, Spot, Sprite};
use crate::golf::Slot;
use crate::timing::{Duration, Timing};

/// Stands for the plan's last moment, before that is known.
pub const END: f32 = f32::INFINITY;

/// A plan being written.
pub struct Draft<'a> {
    pub plan: Plan,
    pub timing: &'a Timing,
    /// Some place could not be measured, so the plan cannot be played.
    pub blind: bool,
    hurried: bool,
    layout: &'a mut dyn Layout,
}

impl<'a> Draft<'a> {
    pub fn new(layout: &'a mut dyn Layout, timing: &'a Timing, hurried: bool) -> Self {
        Self { plan: Plan::default(), timing, blind: false, hurried, layout }
    }

    /// A pause for effect, which is dropped when the viewer is waiting.
    pub fn linger(&self, pause: Duration) -> f32 {
        if self.hurried { 0.0 } else { self.timing[pause] }
    }

    pub fn spot(&mut self, place: &Place) -> Spot {
        let spot = self.layout.spot(place).filter(Spot::is_usable);
        self.blind |= spot.is_none();
        spot.unwrap_or(Spot::NOWHERE)
    }

    pub fn viewport(&self) -> (f32, f32) {
        self.layout.viewport()
    }

    /// A card that appears at `from` at time `at`, bound for `to`.
    pub fn flight(&self, card: Slot, from: Spot, to: Spot, at: f32) -> Flight<'a> {
        Flight::new(card, from, to, at, self.viewport(), self.timing)
    }

    pub fn add(&mut self, sprite: Sprite) {
        self.plan.sprites.push(sprite);
    }

    pub fn mark(&mut self, place: Place, state: MarkState, from: f32, until: f32) {
        self.plan.marks.push(Mark { place, state, from, until });
    }

    pub fn cue(&mut self, at: f32, effect: Effect) {
        let essential = matches!(effect, Effect::Banner { .. } | Effect::Notice { .. });
        self.plan.cues.push(Cue { at, essential, effect });
    }

    pub fn sound(&mut self, at: f32, sound: Sound) {
        self.cue(at, Effect::Sound { sound });
    }

    pub fn land_on_pile(&mut self) {
        self.sound(END, Sound::Slap);
        self.cue(END, Effect::PilePulse { duration: self.timing[Duration::PilePulse] });
    }

    pub fn finish(&mut self, kind: PlanKind, duration: f32) {
        self.plan.kind = kind;
        self.plan.duration = duration;
        self.plan.watchdog = self.timing[Duration::Watchdog];
        self.plan.each_time(&mut |time| *time = time.min(duration));
    }
}
