//! What is wrong with an input.

use std::fmt;

use super::text::{count, fill, listed};
use crate::wire::{Found, InputError, MAX_TEXT, Mismatch, PathStep, Wanted};

impl InputError {
    pub fn words(&self) -> String {
        let Mismatch { path, wanted, found } = &*self.0;
        let path = path.iter().fold(String::new(), |path, step| match *step {
            PathStep::Key(key) => fill(if path.is_empty() { "{}{}" } else { "{}.{}" }, &[&path, key]),
            PathStep::Index(index) => fill("{}[{}]", &[&path, &count(index)]),
        });
        match wanted {
            Wanted::KnownKey(key) => fill("{}: there is no \"{}\" in the timing table", &[&path, key]),
            _ => fill("{}: expected {}, got {}", &[&path, &describe_wanted(wanted), &describe_found(found)]),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words())
    }
}

impl std::error::Error for InputError {}

/// As it would be typed.
fn number(value: i32) -> String {
    fill(if value < 0 { "-{}" } else { "{}" }, &[&count(value.unsigned_abs() as usize)])
}

fn describe_wanted(wanted: &Wanted) -> String {
    match *wanted {
        Wanted::Number { whole, least, most } => {
            return fill(
                "a {}number from {} to {}",
                &[if whole { "whole " } else { "" }, &number(least), &number(most)],
            );
        }
        Wanted::List { least, most } => {
            return fill(
                if least == most { "a list of {}" } else { "a list of {} to {}" },
                &[&count(least), &count(most)],
            );
        }
        Wanted::OneOf(ref names) => {
            return fill("one of \"{}\"", &[&listed(&mut names.iter().map(|&name| name.into()), "\" \"")]);
        }
        Wanted::ShortText => return fill("at most {} characters", &[&count(MAX_TEXT)]),
        Wanted::Object | Wanted::KnownKey(_) => "an object",
        Wanted::Flag => "true or false",
        Wanted::Whole => "a whole number",
        Wanted::Text => "a string",
        Wanted::SeatedId => "the id of a player in this snapshot",
        Wanted::RecordedId => "the id of a player in this record",
        Wanted::UniqueId => "an id that no other player has",
        Wanted::Seed => "a whole number from 0 to 4294967295",
        Wanted::Time => "a time in milliseconds",
        Wanted::Easing => "an easing as anime.js spells it, such as easeOutQuad",
        Wanted::Colour => "a colour's name in lower case",
        Wanted::ClientMessage => "a message of the Golf protocol",
        Wanted::Move => "a move",
        Wanted::Face => "a card such as 10h0",
        Wanted::Version => "a format version",
        Wanted::SavedGame => "the text of a saved game",
    }
    .into()
}

fn describe_found(found: &Found) -> String {
    match *found {
        Found::Text(ref text) => return fill("\"{}\"", &[text]),
        Found::LongText(length) => return fill("a string of {} characters", &[&count(length)]),
        Found::List(length) => return fill("a list of {}", &[&count(length)]),
        Found::Number(value) if f64::from(value as i32) == value => return number(value as i32),
        Found::Number(value) if value.is_nan() => "NaN",
        Found::Number(value) if value.abs() > i32::MAX.into() => "a huge number",
        // Named and not printed: formatting a float would add a tenth to the wasm.
        Found::Number(_) => "a fraction",
        Found::Flag(true) => "true",
        Found::Flag(false) => "false",
        Found::Nothing => "nothing",
        Found::Object => "an object",
        Found::NotJson => "a value that JSON cannot hold",
    }
    .into()
}
