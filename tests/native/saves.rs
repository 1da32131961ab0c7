use golf_director::golf::{Chance, Phase};
use golf_director::table::Table;
use golf_director::wire::FileError;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::input::mutate;
use crate::referee::{advance, started};
use crate::support::*;

/// Written by the first release. It must open in every later one.
const FORMAT_1: &str = include_str!("../fixtures/saves/game-1.json");

#[test]
fn a_format_1_save_opens_whole_and_plays_on() {
    let mut table = Table::restore(FORMAT_1).unwrap();
    let (again, original): (Value, Value) =
        (serde_json::from_str(&table.save().unwrap()).unwrap(), serde_json::from_str(FORMAT_1).unwrap());
    assert_eq!(again, original);
    let mut chance = Chance::new(1);
    while advance(&mut table, &mut chance) {}
    assert_eq!(table.game().unwrap().view().phase, Phase::RoundOver);
}

#[test]
fn newer_and_damaged_saves_are_told_apart() {
    assert_eq!(Table::restore(r#"{"version":2}"#), Err(FileError::Newer { version: 2, ours: 1 }));
    let mut short: Value = serde_json::from_str(FORMAT_1).unwrap();
    short["state"]["deck"].as_array_mut().unwrap().pop();
    assert_eq!(Table::restore(&short.to_string()), Err(FileError::damaged("cards are missing or repeated")));
    for text in ["", "null", "{}", &FORMAT_1[..200]] {
        assert!(matches!(Table::restore(text), Err(FileError::Damaged(_))), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_state_survives_a_save_and_a_mutated_save_is_refused_or_playable(seed: u32) {
        let mut chance = Chance::new(seed.into());
        let mut table = started(seed, random_setup(&mut chance).options());
        while advance(&mut table, &mut chance) || table.send(&json!({ "type": "next_round" })).is_ok() {
            let text = table.save().unwrap();
            prop_assert_eq!(&Table::restore(&text).unwrap(), &table);

            let mut damaged: Value = serde_json::from_str(&text).unwrap();
            mutate(&mut damaged, &mut chance);
            if let Ok(mut opened) = Table::restore(&damaged.to_string()) {
                let is_over = opened.game().unwrap().view().phase.is_over();
                prop_assert!(is_over || advance(&mut opened, &mut chance));
            }
        }
    }
}
