//! For code written against the existing client's `state-differ.js`.

use wasm_bindgen::prelude::*;

use super::value::{Thrown, to_js};
use crate::diff;
use crate::wire::{Field, read_view};

#[wasm_bindgen(js_name = diffStates, unchecked_return_type = "GolfEvent[]")]
pub fn diff_states(old: JsValue, new: JsValue) -> Thrown<JsValue> {
    let old = read_view(&Field::root("oldState", old))?;
    to_js(&diff::diff(&old, &read_view(&Field::root("newState", new))?).into_events())
}

#[wasm_bindgen(js_name = countRemainingTurns)]
pub fn count_remaining_turns(state: JsValue) -> Thrown<usize> {
    Ok(Field::root("state", state).optional(read_view)?.map_or(0, |view| view.turns_left()))
}
