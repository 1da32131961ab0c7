use wasm_bindgen::prelude::*;

use super::value::{Thrown, thrown, to_js};
use crate::golf::PlayerId;
use crate::journal::Journal;
use crate::sequence::replay::{self, Absent, ReplayScript};
use crate::wire::{Field, read_action};
use crate::words;

#[wasm_bindgen(js_name = replayScript, unchecked_return_type = "ReplayScript")]
pub fn replay_script(record: JsValue, options: JsValue) -> Thrown<JsValue> {
    let journal = Journal::read(&Field::root("record", record))?;
    let options = Field::root("options", options);
    options.optional(Field::object)?;
    let hole = options.get("hole").optional(|hole| Ok(hole.integer(0..=u16::MAX.into())? as u16))?;
    let player: Option<PlayerId> = options.get("player").optional(Field::text)?.map(Into::into);
    let script = ReplayScript::write(&journal, hole, player.as_ref()).map_err(|absent| match absent {
        Absent::Hole => thrown("InputError", &words::replay::NO_SUCH_HOLE.say()),
        Absent::Player => thrown("InputError", &words::replay::NO_SUCH_PLAYER.say()),
    })?;
    to_js(&script)
}

#[wasm_bindgen(js_name = waysToMake, unchecked_return_type = "Place[][]")]
pub fn ways_to_make(action: JsValue, player: JsValue) -> Thrown<JsValue> {
    let (action, player) =
        (read_action(&Field::root("action", action))?, Field::root("player", player).text()?);
    to_js(&action.map_or(Vec::new(), |action| replay::ways_to_make(&action, &player.into())))
}
