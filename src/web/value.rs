//! Values in and out.

use std::cell::RefCell;

use js_sys::{Array, JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::wire::{Field, InputError, Json};

pub type Thrown<T> = Result<T, JsValue>;

thread_local! {
    /// Making a JavaScript string costs more than the look-up that it is for, so keys are kept.
    static KEYS: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
}

/// A getter that throws reads as a value of no JSON type, so the error names its field.
fn read(result: Result<JsValue, JsValue>) -> JsValue {
    result.unwrap_or_else(|_| JsValue::symbol(None))
}

impl Json for JsValue {
    fn get(&self, key: &'static str) -> Self {
        if !JsValue::is_object(self) {
            return Self::UNDEFINED;
        }
        let key =
            KEYS.with_borrow_mut(|keys| match keys.iter().find(|(known, _)| std::ptr::eq(*known, key)) {
                Some((_, string)) => string.clone(),
                None => {
                    let string = Self::from_str(key);
                    keys.push((key, string.clone()));
                    string
                }
            });
        read(Reflect::get(self, &key))
    }

    fn at(&self, index: usize) -> Self {
        read(Reflect::get_u32(self, index as u32))
    }

    fn is_null(&self) -> bool {
        self.is_null_or_undefined()
    }

    fn is_object(&self) -> bool {
        JsValue::is_object(self) && !Array::is_array(self)
    }

    fn boolean(&self) -> Option<bool> {
        self.as_bool()
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn list_len(&self) -> Option<usize> {
        self.dyn_ref::<Array>().map(|list| list.length() as usize)
    }

    fn text_len(&self) -> Option<usize> {
        self.dyn_ref::<JsString>().map(|text| text.length() as usize)
    }

    fn text(&self) -> Option<String> {
        self.as_string()
    }
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        thrown("InputError", &error.to_string())
    }
}

pub fn thrown(name: &str, message: &str) -> JsValue {
    let error = js_sys::Error::new(message);
    error.set_name(name);
    error.into()
}

/// Plain objects and `null`, as `JSON.parse` would give.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> Thrown<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

pub fn time(now: JsValue) -> Thrown<f64> {
    let finite = now.as_f64().filter(|now| now.is_finite());
    finite.ok_or_else(|| Field::root("now", now).expected("a time in milliseconds").into())
}
