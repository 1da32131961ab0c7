//! What a lobby offers, so that no page repeats a limit or a name.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::director::Durations;
use super::value::{Thrown, to_js};
use crate::cpu::{Personality, Strength};
use crate::golf::{Card, FlipMode, HouseRule};
use crate::phrase::{Named, flip_summary, summary};
use crate::table::{DECKS, HOLES, OPENING_FLIPS, SEATS, Setup};
use crate::timing::Timing;
use crate::wire::Field;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue<'a> {
    house_rules: Vec<HouseRuleEntry>,
    personalities: Vec<PersonalityEntry>,
    flip_modes: Vec<FlipModeEntry>,
    /// What `add_cpu` takes, the weakest first.
    strengths: Vec<&'static str>,
    limits: Limits,
    /// One deck, under the options given.
    card_values: Vec<CardValue>,
    /// The default durations, for a page that has no stage yet.
    #[tsify(type = "Record<DurationName, number>")]
    timing: Durations<'a>,
}

#[derive(Serialize, Tsify)]
pub struct HouseRuleEntry {
    /// The option in `start_game`.
    key: &'static str,
    name: String,
    summary: String,
    /// The key of a rule without which this one is not in force.
    needs: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
pub struct PersonalityEntry {
    name: &'static str,
    style: String,
}

#[derive(Serialize, Tsify)]
pub struct FlipModeEntry {
    key: FlipMode,
    name: String,
    summary: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    seats: Limit,
    holes: Limit,
    decks: Limit,
    opening_flips: Limit,
}

#[derive(Serialize, Tsify)]
pub struct Limit {
    least: i32,
    most: i32,
}

#[derive(Serialize, Tsify)]
pub struct CardValue {
    card: Card,
    /// What it counts when it is not paired.
    value: i32,
}

fn limit(range: RangeInclusive<i32>) -> Limit {
    Limit { least: *range.start(), most: *range.end() }
}

/// `options` are those of `start_game`.
#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue(options: JsValue) -> Thrown<JsValue> {
    let options = Field::root("options", options);
    options.optional(Field::object)?;
    let rules = Setup::read(&options)?.rules;
    let rule = |&rule: &HouseRule| HouseRuleEntry {
        key: rule.key(),
        name: rule.name(),
        summary: summary(rule),
        needs: rule.declaration().needs.map(HouseRule::key),
    };
    to_js(&Catalogue {
        house_rules: HouseRule::ALL.iter().map(rule).collect(),
        personalities: Personality::ALL
            .map(|who| PersonalityEntry { name: who.name(), style: who.style() })
            .into(),
        flip_modes: FlipMode::ALL
            .map(|key| FlipModeEntry { key, name: key.name(), summary: flip_summary(key) })
            .into(),
        strengths: Strength::ALL.map(Strength::name).into(),
        limits: Limits {
            seats: limit(*SEATS.start() as i32..=*SEATS.end() as i32),
            holes: limit(HOLES),
            decks: limit(DECKS),
            opening_flips: limit(OPENING_FLIPS),
        },
        card_values: rules
            .pack(1)
            .into_iter()
            .map(|card| CardValue { card, value: rules.value(card) })
            .collect(),
        timing: Durations(&Timing::default()),
    })
}
