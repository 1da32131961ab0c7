//! Facts that pages would otherwise repeat.

use wasm_bindgen::prelude::*;

use crate::phrase::text;

#[wasm_bindgen(js_name = formatPoints)]
pub fn format_points(points: i32, is_signed: bool) -> String {
    if is_signed { text::signed(points) } else { text::total(points) }
}

/// Every part that can be switched off, for the command line and the drop-in's tag.
#[cfg(feature = "table")]
#[wasm_bindgen(js_name = partNames)]
pub fn part_names() -> Vec<String> {
    crate::sequence::Part::ALL.iter().map(|part| part.name().into()).collect()
}

/// Every duration, for the command line and the tuner.
#[cfg(feature = "table")]
#[wasm_bindgen(js_name = timingTable, unchecked_return_type = "TimingRow[]")]
pub fn timing_table() -> super::value::Thrown<JsValue> {
    use crate::timing::{Duration, Spelling};

    #[derive(serde::Serialize, tsify::Tsify)]
    struct TimingRow {
        #[tsify(type = "DurationName")]
        name: Duration,
        path: String,
        default: u16,
        meaning: &'static str,
    }
    let row = |(name, Spelling { group, key, .. }): (Duration, Spelling)| TimingRow {
        name,
        path: format!("{group}.{key}"),
        default: name.default_length(),
        meaning: name.meaning(),
    };
    super::value::to_js(&Duration::spellings().map(row).collect::<Vec<_>>())
}
