use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::console;

use super::value::{SOURCE, Thrown, thrown};
use crate::sequence::{Part, Settings};
use crate::timing::{Curve, Duration, Speed};
use crate::wire::{Field, InputError, Json, Result};

const MOST_NAMES: usize = 64;

pub struct Options {
    pub settings: Settings,
    /// `None` follows the media query.
    pub reduced_motion: Option<bool>,
}

pub fn read_options(options: &JsValue) -> Result<Options> {
    let options = Field::root("options", options.clone());
    options.optional(Field::object)?;
    let mut settings = Settings::default();
    let timing = &mut settings.timing;
    let page = Field::root("TIMING", options.get("pageTiming").raw().clone());
    if !page.is_null() {
        timing.read_page(&page, warn_once);
    }
    options.get("timing").optional(|durations| {
        timing.read_durations(durations)?;
        durations.only(&|key| Duration::spellings().any(|(_, it)| it.name == key))
    })?;
    options.get("easing").optional(|easings| {
        timing.read_easings(easings)?;
        easings.only(&|key| Curve::ALL.iter().any(|curve| curve.name() == key))
    })?;
    settings.speed =
        options.get("speed").optional(|speed| speed.one_of(&Speed::ALL, Speed::name))?.unwrap_or_default();
    options.get("without").optional(|names| {
        for name in names.items(0..=MOST_NAMES)? {
            settings.without.extend(name.one_of(Part::ALL, Part::name).map_err(warn_once).ok());
        }
        Ok(())
    })?;
    settings.wait_for = options
        .get("waitFor")
        .optional(|names| names.items(0..=MOST_NAMES)?.map(|name| name.text()).collect())?;
    Ok(Options {
        settings,
        reduced_motion: options.get("reducedMotion").optional(|flag| flag.flag_or(false))?,
    })
}

/// For a mistake that costs only its own value. Options are read again and again, so each is said once.
fn warn_once(error: InputError) {
    thread_local! {
        static SAID: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    }
    let words = error.to_string();
    if !SAID.with_borrow(|said| said.contains(&words)) {
        console::warn_2(&SOURCE.into(), &words.as_str().into());
        SAID.with_borrow_mut(|said| said.push(words));
    }
}

pub fn read_seed(options: &JsValue) -> Thrown<u32> {
    let options = Field::root("options", options.clone());
    let seed = options.get("seed");
    if seed.is_null() {
        return getrandom::u32()
            .map_err(|_| thrown("Error", "this page has no crypto.getRandomValues: pass a seed"));
    }
    let whole = seed.raw().as_f64().filter(|&number| f64::from(number as u32) == number);
    Ok(whole.ok_or_else(|| seed.expected("a whole number from 0 to 4294967295"))? as u32)
}

/// Notes what the browser says of the viewer at this moment.
pub fn observe_viewer(settings: &mut Settings, reduced_motion: Option<bool>) {
    thread_local! {
        /// It stays current, and a new one for every step would have to be parsed and collected.
        static STILLNESS: JsValue =
            web_sys::window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?).into();
    }
    let holds = |object: &JsValue, key| object.get(key).boolean() == Some(true);
    settings.reduced_motion =
        reduced_motion.unwrap_or_else(|| STILLNESS.with(|query| holds(query, "matches")));
    settings.hidden = holds(&Json::get(&JsValue::from(js_sys::global()), "document"), "hidden");
}
