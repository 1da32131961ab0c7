use super::data::END;
use super::flight::Flight;
use super::{Cue, Effect, Layout, Mark, MarkState, Place, Plan, PlanKind, Sound, Spot, Sprite};
use crate::golf::Slot;
use crate::timing::{Duration, Timing};

/// How a plan is to be played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    /// The viewer is waiting, so pauses for effect are dropped.
    pub hurried: bool,
    /// The viewer prefers reduced motion.
    pub still: bool,
    /// The share of a card's travelling time that its mover saves, and spends on laying it down.
    pub briskness: f32,
}

/// A plan being written.
pub struct Draft<'a> {
    pub plan: Plan,
    pub timing: &'a Timing,
    /// Some place could not be measured, so the plan cannot be played.
    pub blind: bool,
    manner: Manner,
    layout: &'a mut dyn Layout,
}

impl<'a> Draft<'a> {
    pub fn new(layout: &'a mut dyn Layout, timing: &'a Timing, manner: Manner) -> Self {
        Self { plan: Plan::default(), timing, blind: false, manner, layout }
    }

    /// A pause for effect, which is dropped when the viewer is waiting.
    pub fn linger(&self, pause: Duration) -> f32 {
        if self.manner.hurried { 0.0 } else { self.timing[pause] }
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
        let mut flight = Flight::new(card, from, to, at, self.viewport(), self.timing);
        (flight.briskness, flight.is_sketch) = (self.manner.briskness, self.blind);
        flight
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

    /// A pulse is slow to swell, so it begins at `arrival`, as the card starts to settle. The two then share frames.
    pub fn land_on_pile(&mut self, arrival: f32) {
        self.sound(END, Sound::Slap);
        self.cue(arrival, Effect::PilePulse { duration: self.timing[Duration::PilePulse] });
    }

    pub fn finish(&mut self, kind: PlanKind, duration: f32) {
        self.plan.kind = kind;
        self.plan.duration = duration;
        self.plan.watchdog = self.timing[Duration::Watchdog];
        self.plan.each_time(|time| *time = time.min(duration));
    }
}
