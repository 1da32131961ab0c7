//! How an `f32` leaves the core. Widened as it stands, 0.1 would reach a page as 0.10000000149011612.

use serde::Serializer;

/// To four decimal places, which is finer than a pixel, a frame or the advice's error.
pub fn rounded<S: Serializer>(number: &f32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(round(*number))
}

#[cfg(feature = "advice")]
pub fn rounded_option<S: Serializer>(number: &Option<f32>, serializer: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&number.map(round), serializer)
}

pub fn round(number: f32) -> f64 {
    // Adding zero turns −0, which JSON cannot hold, into 0.
    (f64::from(number) * 1e4).round() / 1e4 + 0.0
}
