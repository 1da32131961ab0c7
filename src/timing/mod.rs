//! Every duration and easing, in one table that a page can override.

mod easing;
mod table;

use std::ops::{Index, IndexMut};

pub use easing::{Curve, Easing};
use serde::Serialize;
pub use table::Duration;
use tsify::Tsify;

use crate::wire::{Field, Json, Result};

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
            durations: std::array::from_fn(|index| Duration::DEFAULTS[index].into()),
            easings: Curve::ALL.map(Curve::default_easing),
        }
    }
}

impl Timing {
    /// Takes values from a flat object of our own names.
    pub fn read_durations<J: Json>(&mut self, overrides: &Field<J>) -> Result<()> {
        overrides.object()?;
        Duration::ALL.iter().try_for_each(|&name| self.read_duration(name, &overrides.get(name.name())))
    }

    pub fn read_easings<J: Json>(&mut self, overrides: &Field<J>) -> Result<()> {
        overrides.object()?;
        for curve in Curve::ALL {
            if let Some(easing) = overrides.get(curve.name()).optional(Easing::read)? {
                self.easings[curve as usize] = easing;
            }
        }
        Ok(())
    }

    /// Takes values from an object shaped like the existing client's `window.TIMING`.
    pub fn read_page<J: Json>(&mut self, page: &Field<J>) -> Result<()> {
        page.object()?;
        for &(name, group, key) in Duration::IN_PAGE {
            self.read_duration(name, &page.get(group).get(key))?;
        }
        page.get("anime").get("easing").optional(|easings| self.read_easings(easings))?;
        Ok(())
    }

    fn read_duration<J: Json>(&mut self, name: Duration, value: &Field<J>) -> Result<()> {
        if !value.is_null() {
            self[name] = value.number(0..=LONGEST)? as f32;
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
