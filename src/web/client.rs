//! What a director does for golfgame's own server and client.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::WasmDirector;
use super::director::read_place;
use super::value::{Thrown, to_js};
use crate::golf::Hand;
use crate::golfgame::{self, Mirror};
use crate::wire::WireCard;

/// A scorer that throws, or that gives no number, has said nothing.
fn ask(scorer: &Function, hand: &Hand) -> Option<i32> {
    let score = scorer.call1(&JsValue::NULL, &to_js(&WireCard::hand(hand)).ok()?).ok()?.as_f64()?;
    score.is_finite().then(|| score.clamp(-1e6, 1e6).round() as i32)
}

#[wasm_bindgen]
impl WasmDirector {
    #[wasm_bindgen(unchecked_return_type = "Mirror | null")]
    pub fn mirror(&self) -> Thrown<JsValue> {
        to_js(&Mirror::of(&self.director))
    }

    #[wasm_bindgen(unchecked_return_type = "Relayed | null")]
    pub fn relay(&mut self, place: JsValue) -> Thrown<JsValue> {
        to_js(&self.director.input().relay(read_place(place)?))
    }

    /// When to call `wake`, if no message comes first.
    pub fn alarm(&self) -> Option<f64> {
        self.watch.alarm()
    }

    /// A message that the server is to be sent at once.
    #[wasm_bindgen(unchecked_return_type = "Action | null")]
    pub fn wake(&mut self, now: f64) -> Thrown<JsValue> {
        to_js(&self.watch.wake(&mut self.director, now))
    }

    #[wasm_bindgen(js_name = missingHost)]
    pub fn missing_host(&self) -> Option<String> {
        golfgame::missing_host(self.director.known.roster())
    }

    #[wasm_bindgen(js_name = compareScores)]
    pub fn compare_scores(&mut self, scorer: &Function) -> bool {
        self.score_check.compare(&mut self.director, &mut |hand| ask(scorer, hand))
    }

    #[wasm_bindgen(js_name = linesMissingFromSheet, unchecked_return_type = "Line[]")]
    pub fn lines_missing_from_sheet(&self, row: usize, scorer: &Function) -> Thrown<JsValue> {
        to_js(&golfgame::lines_missing_from_sheet(&self.director, row, &mut |hand| ask(scorer, hand)))
    }
}
