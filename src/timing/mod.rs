//! Every duration and easing, in one table that a page can override.

mod easing;
mod shape;
mod table;

use std::ops::{Index, IndexMut};

pub use easing::{Curve, Easing};
use serde::Serialize;
pub use table::{Duration, Spelling};
use tsify::Tsify;

use crate::wire::{Field, InputError, Json, Result};

const LONGEST: i32 = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        ["normal", "fast", "instant"][self as usize]
    }

    /// What movements and pauses are multiplied by. Reading time is not.
    pub fn factor(self) -> f32 {
        [1.0, 0.5, 0.0][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    durations: [f32; Duration::ALL.len()],
    easings: [Easing; Curve::ALL.len()],
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            durations: std::array::from_fn(|index| Duration::ALL[index].default_length().into()),
            easings: Curve::ALL.map(Curve::default_easing),
        }
    }
}

impl Timing {
    /// Takes values from a flat object of our own names.
    pub fn read_durations<J: Json>(&mut self, overrides: &Field<J>) -> Result<()> {
        overrides.object()?;
        Duration::spellings()
            .try_for_each(|(duration, it)| self.read_duration(duration, &overrides.get(it.name)))
    }

    pub fn read_easings<J: Json>(&mut self, overrides: &Field<J>) -> Result<()> {
        overrides.object()?;
        Curve::ALL.iter().try_for_each(|&curve| self.read_easing(curve, overrides))
    }

    /// Takes values from an object shaped like the existing client's `window.TIMING`.
    /// A bad value costs only itself: it goes to `refused`, and what it would have replaced stays.
    pub fn read_page<J: Json>(&mut self, page: &Field<J>, mut refused: impl FnMut(InputError)) {
        let mut check = |result: Result<()>| result.unwrap_or_else(&mut refused);
        check(page.object());
        for (duration, Spelling { group, key, .. }) in Duration::spellings() {
            let group = page.get(group);
            check(group.optional(Field::object).and_then(|_| self.read_duration(duration, &group.get(key))));
        }
        for curve in Curve::ALL {
            check(self.read_easing(curve, &page.get("anime").get("easing")));
        }
    }

    fn read_duration<J: Json>(&mut self, duration: Duration, value: &Field<J>) -> Result<()> {
        if !value.is_null() {
            self[duration] = value.number(0..=LONGEST)? as f32;
        }
        Ok(())
    }

    fn read_easing<J: Json>(&mut self, curve: Curve, easings: &Field<J>) -> Result<()> {
        if let Some(easing) = easings.get(curve.name()).optional(Easing::read)? {
            self.easings[curve as usize] = easing;
        }
        Ok(())
    }

    pub fn easing(&self, curve: Curve) -> Easing {
        self.easings[curve as usize]
    }
}

impl Index<Duration> for Timing {
    type Output = f32;

    fn index(&self, name: Duration) -> &f32 {
        &self.durations[name as usize]
    }
}

impl IndexMut<Duration> for Timing {
    fn index_mut(&mut self, name: Duration) -> &mut f32 {
        &mut self.durations[name as usize]
    }
}
