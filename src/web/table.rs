use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::options::{read_options, read_seed};
use super::value::{Thrown, thrown, to_js};
use crate::table::{Refusal, Table};
use crate::timing::Duration;
use crate::wire::{Field, FileError};
use crate::words::file;

#[wasm_bindgen]
pub struct WasmTable(Table);

#[wasm_bindgen]
impl WasmTable {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Thrown<WasmTable> {
        let root = Field::root("options", options.clone());
        root.optional(Field::object)?;
        let saved = root.get("saved");
        let mut table = if saved.is_null() { Table::new(read_seed(&options)?) } else { restore(&saved)? };
        if root.get("lazy").flag_or(false)? {
            table.make_lazy();
        }
        Ok(Self(table))
    }

    pub fn think(&self) -> Thrown<JsValue> {
        replies(Ok(self.0.think()))
    }

    pub fn send(&mut self, message: JsValue) -> Thrown<JsValue> {
        replies(self.0.send(message))
    }

    pub fn step(&mut self) -> Thrown<JsValue> {
        replies(self.0.step())
    }

    pub fn greeting(&self) -> Thrown<JsValue> {
        replies(Ok(self.0.greeting()))
    }

    /// `rests` adds time for the last move's animation.
    #[wasm_bindgen(js_name = cpuPause)]
    pub fn cpu_pause(&self, options: JsValue, rests: bool) -> Thrown<Option<f32>> {
        let settings = read_options(&options)?.settings;
        let rest = if rests { settings.timing[Duration::TableRest] } else { 0.0 };
        Ok(self.0.cpu_pause(&settings.timing).map(|pause| (pause + rest) * settings.speed.factor()))
    }

    pub fn save(&self) -> Option<String> {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn scores(&self) -> Thrown<JsValue> {
        let seats = self.0.game().map_or(&[][..], |game| game.seats());
        to_js(&seats.iter().map(|seat| &seat.scores).collect::<Vec<_>>())
    }
}

fn restore(saved: &Field<JsValue>) -> Thrown<Table> {
    let text = saved.raw().as_string().ok_or_else(|| saved.expected("the text of a saved game"))?;
    Table::restore(&text).map_err(|error| {
        let name = if let FileError::Newer { .. } = error { "NewerSaveError" } else { "DamagedSaveError" };
        thrown(name, &file::BadSave { cause: &error.to_string() }.say())
    })
}

/// By way of text, so that a client gets exactly what a socket would give it.
fn replies(result: Result<Vec<Value>, Refusal>) -> Thrown<JsValue> {
    match result {
        Ok(messages) => js_sys::JSON::parse(&Value::Array(messages).to_string()),
        Err(Refusal::Malformed(error)) => Err(error.into()),
        Err(refusal) => Err(thrown("IllegalMoveError", &refusal.to_string())),
    }
}
