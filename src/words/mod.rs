//! Every sentence that a player sees is in `en/`, in ICU MessageFormat. `tools/words` makes a module here of each group
//! in `en/core`. The English is filled in here; a page's own words are left to its translator.

// Only the full wasm uses them all, so only its build can tell that a message is not used.
#![cfg_attr(not(all(feature = "table", target_arch = "wasm32")), allow(dead_code))]

use std::cell::Cell;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// In bytes. Every board names every card, so a sentence should seldom have to grow.
const USUAL_LENGTH: usize = 48;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    /// English prints only whole numbers, but a fraction can choose a plural form.
    Number(f64),
}

impl Value<'_> {
    fn flag(is_set: bool) -> Self {
        Self::Text(if is_set { "yes" } else { "no" })
    }
}

pub type Values<'a> = [(&'static str, Value<'a>)];
/// Gives a key's sentence, or `None` to leave it in English.
pub type Translator = fn(&str, &Values) -> Option<String>;

thread_local! {
    static TRANSLATOR: Cell<Option<Translator>> = const { Cell::new(None) };
}

#[cfg(target_arch = "wasm32")]
pub fn translate_with(translator: Translator) {
    TRANSLATOR.set(Some(translator));
}

fn translated(key: &str, values: &Values) -> Option<String> {
    TRANSLATOR.get().and_then(|translate| translate(key, values))
}

/// A message with no placeholders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase {
    key: &'static str,
    english: &'static str,
}

impl Phrase {
    pub fn say(self) -> String {
        translated(self.key, &[]).unwrap_or_else(|| self.english.into())
    }
}

/// A part of a message's English. The number is a placeholder's place among the values.
enum Piece {
    Text(&'static str),
    Value(u8),
    Choice(u8, &'static [(Case, &'static [Piece])]),
}

enum Case {
    Text(&'static str),
    Exactly(u8),
    One,
    Other,
}

impl Case {
    fn is_for(&self, value: Value) -> bool {
        match (self, value) {
            (Self::Text(label), Value::Text(text)) => *label == text,
            (Self::Exactly(label), Value::Number(number)) => f64::from(*label) == number,
            (Self::One, Value::Number(number)) => number.abs() == 1.0,
            (case, _) => matches!(case, Self::Other),
        }
    }
}

fn say(key: &str, english: &[Piece], values: &Values) -> String {
    translated(key, values).unwrap_or_else(|| {
        let mut sentence = String::with_capacity(USUAL_LENGTH);
        fill(&mut sentence, english, values);
        sentence
    })
}

fn fill(sentence: &mut String, message: &[Piece], values: &Values) {
    let value = |place: u8| values[usize::from(place)].1;
    for piece in message {
        match *piece {
            Piece::Text(text) => sentence.push_str(text),
            Piece::Value(place) => match value(place) {
                Value::Text(text) => sentence.push_str(text),
                Value::Number(number) => sentence.push_str(&(number as i32).to_string()),
            },
            Piece::Choice(place, cases) => {
                if let Some((_, chosen)) = cases.iter().find(|(case, _)| case.is_for(value(place))) {
                    fill(sentence, chosen, values);
                }
            }
        }
    }
}
