//! Every sentence that a player sees is in `en.json`, in ICU MessageFormat. `build.rs` makes a module here of each
//! group that the core uses. The English is filled in here; a page's own words are left to its translator.

// Only the full wasm uses them all, so only its build can tell that a message is not used.
#![cfg_attr(not(all(feature = "table", target_arch = "wasm32")), allow(dead_code))]

mod syntax;

use std::cell::Cell;

use syntax::{Piece, cases, pieces};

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

#[derive(Clone, Copy)]
pub struct Phrase {
    key: &'static str,
    english: &'static str,
}

impl Phrase {
    pub fn say(self) -> String {
        self.with(&[])
    }

    fn with(self, values: &Values) -> String {
        TRANSLATOR.get().and_then(|translate| translate(self.key, values)).unwrap_or_else(|| {
            if values.is_empty() {
                return self.english.into();
            }
            let mut sentence = String::with_capacity(USUAL_LENGTH);
            fill(&mut sentence, self.english, values, None);
            sentence
        })
    }
}

fn fill(sentence: &mut String, message: &str, values: &Values, count: Option<Value>) {
    let named = |name| values.iter().find(|(it, _)| *it == name).map(|&(_, value)| value);
    for piece in pieces(message) {
        let value = match piece {
            Piece::Text(text) => Some(Value::Text(text)),
            Piece::Count => count,
            Piece::Value(name) | Piece::Number(name) => named(name),
            Piece::Plural(name, choices) | Piece::Select(name, choices) => {
                let value = named(name);
                let chosen = cases(choices).find(|(label, _)| is_for(label, value));
                let count = if matches!(piece, Piece::Plural(..)) { value } else { count };
                fill(sentence, chosen.map_or("", |(_, message)| message), values, count);
                None
            }
            Piece::Unreadable => None,
        };
        match value {
            Some(Value::Text(text)) => sentence.push_str(text),
            Some(Value::Number(number)) => sentence.push_str(&(number as i32).to_string()),
            None => {}
        }
    }
}

fn is_for(label: &str, value: Option<Value>) -> bool {
    match (label.as_bytes(), value) {
        (b"other", _) => true,
        (b"one", Some(Value::Number(number))) => number.abs() == 1.0,
        (&[b'=', digit], Some(Value::Number(number))) => number == f64::from(digit - b'0'),
        (_, Some(Value::Text(text))) => label == text,
        _ => false,
    }
}
