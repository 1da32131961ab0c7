//! How facts become the network's inputs.

/// Points are divided by this, to keep the network's numbers near 1.
pub const POINTS: f32 = 10.0;

pub fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}
