use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::value::{Thrown, thrown};
use crate::sequence::Settings;
use crate::timing::{Curve, Duration, Speed};
use crate::wire::{Field, Result};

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
    options.get("pageTiming").optional(|page| timing.read_page(page))?;
    options.get("timing").optional(|durations| {
        timing.read_durations(durations)?;
        refuse_unknown(durations, &|key| Duration::ALL.iter().any(|name| name.name() == key))
    })?;
    options.get("easing").optional(|easings| {
        timing.read_easings(easings)?;
        refuse_unknown(easings, &|key| Curve::ALL.iter().any(|curve| curve.name() == key))
    })?;
    settings.speed =
        options.get("speed").optional(|speed| speed.one_of(&Speed::ALL, Speed::name))?.unwrap_or_default();
    Ok(Options {
        settings,
        reduced_motion: options.get("reducedMotion").optional(|flag| flag.flag_or(false))?,
    })
}

/// A misspelt name would otherwise be ignored in silence.
fn refuse_unknown(object: &Field<JsValue>, is_known: &dyn Fn(&str) -> bool) -> Result<()> {
    let keys = Object::keys(object.raw().unchecked_ref::<Object>());
    match keys.iter().filter_map(|key| key.as_string()).find(|key| !is_known(key)) {
        Some(key) => Err(object.error(format!("there is no \"{key}\" in the timing table"))),
        None => Ok(()),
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
    let window = web_sys::window();
    let query = || window.as_ref()?.match_media("(prefers-reduced-motion: reduce)").ok()?;
    settings.reduced_motion = reduced_motion.unwrap_or_else(|| query().is_some_and(|query| query.matches()));
    settings.hidden = window.and_then(|window| window.document()).is_some_and(|document| document.hidden());
}
