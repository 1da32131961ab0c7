//! How facts become the network's inputs.

/// Points are divided by this, to keep the network's numbers near 1.
pub const POINTS: f32 = 10.0;

pub fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

/// The parts, end to end. They must fill the array.
pub fn joined<const N: usize>(parts: &[&[f32]]) -> [f32; N] {
    let mut inputs = [0.0; N];
    let mut rest = &mut inputs[..];
    for part in parts {
        let filled;
        (filled, rest) = rest.split_at_mut(part.len());
        filled.copy_from_slice(part);
    }
    debug_assert!(rest.is_empty());
    inputs
}
