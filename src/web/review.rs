use wasm_bindgen::prelude::*;

use super::value::{Thrown, to_js};
use crate::journal::Journal;
use crate::phrase::review::Review;
use crate::wire::Field;

#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(record: JsValue, options: JsValue) -> Thrown<JsValue> {
    let options = Field::root("options", options);
    options.optional(Field::object)?;
    let (named, hole) = (options.get("player"), options.get("hole"));
    let hole = hole.optional(|hole| hole.integer(1..=u16::MAX.into()))?.map(|hole| hole as u16);
    let journal = Journal::read(&Field::root("record", record))?;
    let id = named.optional(Field::text)?.map(Into::into).or_else(|| journal.viewer.clone());
    let player = id.and_then(|id| crate::review::player(&journal, &id));
    let player = player.ok_or_else(|| named.expected("the id of a player in this record"))?;
    if journal.has_unknown_rule {
        return to_js(&Review::of_unknown_rules(&player));
    }
    to_js(&Review::new(&player, &crate::review::review(&journal, &player.id, hole)))
}
