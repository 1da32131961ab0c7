//! What only the drop-in asks of a director.

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::WasmDirector;
use super::director::read_place;
use super::value::{Thrown, to_js};
use crate::golf::Hand;
use crate::sequence::{MirrorCard, mirror_hand};

#[derive(Serialize)]
#[serde(untagged)]
enum WireCard {
    Up(MirrorCard),
    Down { face_up: bool },
}

/// A scorer that throws, or that gives no number, has said nothing.
fn ask(scorer: &Function, hand: &Hand) -> Option<i32> {
    let cards =
        mirror_hand(hand).into_iter().map(|it| it.map_or(WireCard::Down { face_up: false }, WireCard::Up));
    let score = scorer.call1(&JsValue::NULL, &to_js(&cards.collect::<Vec<_>>()).ok()?).ok()?.as_f64()?;
    score.is_finite().then(|| score.clamp(-1e6, 1e6).round() as i32)
}

#[wasm_bindgen]
impl WasmDirector {
    #[wasm_bindgen(unchecked_return_type = "Mirror | null")]
    pub fn mirror(&self) -> Thrown<JsValue> {
        to_js(&self.director.mirror())
    }

    #[wasm_bindgen(unchecked_return_type = "Relayed | null")]
    pub fn relay(&mut self, place: JsValue, now: f64) -> Thrown<JsValue> {
        to_js(&self.director.relay(read_place(place)?, now))
    }

    /// A message that the server is to be sent at once.
    #[wasm_bindgen(js_name = takeWakeUp, unchecked_return_type = "Action | null")]
    pub fn take_wake_up(&mut self) -> Thrown<JsValue> {
        to_js(&self.director.take_wake_up())
    }

    #[wasm_bindgen(js_name = compareScores)]
    pub fn compare_scores(&mut self, scorer: &Function) -> bool {
        self.director.compare_scores(&mut |hand| ask(scorer, hand))
    }

    #[wasm_bindgen(js_name = linesMissingFromSheet, unchecked_return_type = "Line[]")]
    pub fn lines_missing_from_sheet(&self, row: usize, scorer: &Function) -> Thrown<JsValue> {
        to_js(&self.director.lines_missing_from_sheet(row, &mut |hand| ask(scorer, hand)))
    }
}
