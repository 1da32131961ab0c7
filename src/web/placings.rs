use wasm_bindgen::prelude::*;

use super::value::{Thrown, to_js};
use crate::table;
use crate::wire::{Field, MAX_PLAYERS, Result, SCORES};

/// So many of the largest scores still add up within an `i32`.
const MOST_HOLES: usize = 1000;

#[wasm_bindgen(unchecked_return_type = "Placing[]")]
pub fn placings(scores: JsValue) -> Thrown<JsValue> {
    let scores = Field::root("scores", scores);
    let players = scores.items(0..=MAX_PLAYERS)?.map(|holes| read_scores(&holes));
    to_js(&table::placings(&players.collect::<Result<Vec<_>>>()?))
}

fn read_scores(holes: &Field<JsValue>) -> Result<Vec<i32>> {
    holes.items(0..=MOST_HOLES)?.map(|score| score.integer(SCORES)).collect()
}
