use wasm_bindgen::prelude::*;

use super::value::{Thrown, to_js};
use crate::golf::PlayerId;
use crate::journal::Journal;
use crate::phrase;
use crate::wire::Field;

#[wasm_bindgen(unchecked_return_type = "Recap")]
pub fn recap(record: JsValue, you: JsValue) -> Thrown<JsValue> {
    let journal = Journal::read(&Field::root("record", record))?;
    let you: Option<PlayerId> = Field::root("you", you).optional(Field::text)?.map(Into::into);
    to_js(&phrase::recap(&journal, you.as_ref()))
}
