//! Lets a page's own words stand in for the English.

use std::cell::RefCell;

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::words::{self, Value, Values};

thread_local! {
    static TRANSLATE: RefCell<Option<Function>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_name = translateWith)]
pub fn translate_with(
    #[wasm_bindgen(
        unchecked_param_type = "(key: string, values: Record<string, string | number>) => unknown"
    )]
    translate: Function,
) {
    TRANSLATE.set(Some(translate));
    words::translate_with(ask_the_page);
}

fn ask_the_page(key: &str, values: &Values) -> Option<String> {
    let named = Object::new();
    for &(name, value) in values {
        let value: JsValue = match value {
            Value::Text(text) => text.into(),
            Value::Number(number) => number.into(),
        };
        Reflect::set(&named, &name.into(), &value).ok()?;
    }
    TRANSLATE.with_borrow(Clone::clone)?.call2(&JsValue::NULL, &key.into(), &named).ok()?.as_string()
}
