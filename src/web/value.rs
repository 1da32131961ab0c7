//! Values in and out.
//!
//! Output is serialised by `serde-wasm-bindgen`. Input is read in place through [`Json`], because a deserialiser
//! would copy a string before checking its length, and would not catch a getter that throws.

use std::cell::RefCell;

use js_sys::{Function, JsString, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::wire::{Field, FileError, InputError, Json};

pub type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    /// It throws for a revoked proxy. A throw that is not caught would leave its caller borrowed for good.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Thrown<bool>;
}

pub const SOURCE: &str = "golf-director:";
/// Longer than any key that we know.
const QUOTED_KEY: u32 = 60;
const KEYS_KEPT: usize = 509;

thread_local! {
    /// Making a JavaScript string costs more than the look-up that it is for, so keys are kept, by address.
    static KEYS: RefCell<[Option<(&'static str, JsValue)>; KEYS_KEPT]> = const { RefCell::new([const { None }; KEYS_KEPT]) };
}

fn interned(key: &'static str) -> JsValue {
    KEYS.with_borrow_mut(|keys| match &mut keys[key.as_ptr() as usize % KEYS_KEPT] {
        Some((known, string)) if std::ptr::eq(*known, key) => string.clone(),
        slot => slot.insert((key, JsValue::from_str(key))).1.clone(),
    })
}

/// A getter that throws reads as a value of no JSON type, so the error names its field.
fn read(result: Thrown<JsValue>) -> JsValue {
    result.unwrap_or_else(|_| JsValue::symbol(None))
}

impl Json for JsValue {
    fn get(&self, key: &'static str) -> Self {
        if JsValue::is_object(self) { read(Reflect::get(self, &interned(key))) } else { Self::UNDEFINED }
    }

    fn at(&self, index: usize) -> Self {
        read(Reflect::get_u32(self, index as u32))
    }

    fn is_null(&self) -> bool {
        self.is_null_or_undefined()
    }

    fn is_object(&self) -> bool {
        JsValue::is_object(self) && is_array(self).is_ok_and(|is_array| !is_array)
    }

    fn boolean(&self) -> Option<bool> {
        self.as_bool()
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn list_len(&self) -> Option<usize> {
        is_array(self).ok()?.then(|| Some(self.get("length").as_f64()? as usize))?
    }

    fn text_len(&self) -> Option<usize> {
        self.dyn_ref::<JsString>().map(|text| text.length() as usize)
    }

    fn text(&self) -> Option<String> {
        self.as_string()
    }

    fn keys(&self) -> Vec<String> {
        let is_set = |key: &JsValue| !read(Reflect::get(self, key)).is_undefined();
        let keys = Reflect::own_keys(self).unwrap_or_default().into_iter().filter(is_set);
        keys.filter_map(|key| key.dyn_ref::<JsString>()?.slice(0, QUOTED_KEY).as_string()).collect()
    }

    /// anime.js wants a function of the target that gives the easing. The easing alone is taken too.
    fn eased(&self, time: f64) -> Option<f64> {
        let call = |function: &Self| {
            function.dyn_ref::<Function>()?.call3(&Self::NULL, &time.into(), &0.into(), &1.into()).ok()
        };
        let result = call(self)?;
        result.as_f64().or_else(|| call(&result)?.as_f64())
    }
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        thrown("InputError", &error.to_string())
    }
}

/// A saved game has its own names, so this is for records.
impl From<FileError> for JsValue {
    fn from(error: FileError) -> Self {
        let name =
            if let FileError::Newer { .. } = error { "NewerRecordError" } else { "DamagedRecordError" };
        thrown(name, &crate::words::file::BadRecord { cause: &error.to_string() }.say())
    }
}

pub fn thrown(name: &str, message: &str) -> JsValue {
    let error = js_sys::Error::new(message);
    error.set_name(name);
    error.into()
}

/// As JSON would give it: plain objects, `null` and no `BigInt`.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> Thrown<JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

pub fn time(now: JsValue) -> Thrown<f64> {
    let finite = now.as_f64().filter(|now| now.is_finite());
    finite.ok_or_else(|| Field::root("now", now).expected("a time in milliseconds").into())
}
