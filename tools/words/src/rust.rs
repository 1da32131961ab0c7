//! `"prompt.dealing"` becomes the constant `prompt::DEALING`. A message with placeholders, such as `"label.deck"`,
//! becomes a struct with a field for each: `label::Deck { cards }`.

use std::collections::BTreeMap;

use crate::syntax::{Choice, Piece};
use crate::{Catalogue, Kind, joined, placeholders};

/// A module for each first part of a key, to be included in `src/words/mod.rs`.
pub fn modules(catalogue: &Catalogue) -> Result<String, String> {
    let mut groups = BTreeMap::<_, String>::new();
    for (key, message) in catalogue {
        let (group, name) = key.split_once('.').ok_or(format!("{key} has no group"))?;
        *groups.entry(group).or_default() +=
            &item(key, name, message).map_err(|why| format!("{key} {why}"))?;
    }
    Ok(groups.iter().map(|(group, items)| format!("pub mod {group} {{\n{items}}}\n")).collect())
}

fn item(key: &str, name: &str, message: &[Piece]) -> Result<String, String> {
    let fields = placeholders(message);
    if fields.is_empty() {
        let english = if let [Piece::Text(text)] = message { text } else { "" };
        let name = constant_name(name);
        return Ok(format!(
            "pub const {name}: super::Phrase = super::Phrase {{ key: {key:?}, english: {english:?} }};\n"
        ));
    }
    let (mut declared, mut values) = (String::new(), String::new());
    for (field, kind) in &fields {
        let (rust_type, constructor) = match kind {
            Kind::Text => ("&'a str", "Text"),
            Kind::Flag => ("bool", "flag"),
            Kind::Number => ("f64", "Number"),
        };
        declared += &format!("pub {field}: {rust_type}, ");
        values += &format!("({field:?}, super::Value::{constructor}(self.{field})), ");
    }
    let has_text = fields.values().any(|&kind| kind == Kind::Text);
    let (name, (named, elided)) = (joined(name), if has_text { ("<'a>", "<'_>") } else { ("", "") });
    let english = pieces(message, &fields.into_keys().collect::<Vec<_>>())?;
    Ok(format!(
        "pub struct {name}{named} {{ {declared}}}\n\
         impl {name}{elided} {{ pub fn say(self) -> String {{ super::say({key:?}, {english}, &[{values}]) }} }}\n"
    ))
}

/// The message as the data that `src/words/mod.rs` fills in. A placeholder is its place among `fields`.
fn pieces(message: &[Piece], fields: &[&str]) -> Result<String, String> {
    let place = |name: &str| fields.partition_point(|&field| field < name);
    let mut list = String::new();
    for piece in message {
        list += &match piece {
            Piece::Text(text) => format!("super::Piece::Text({text:?}), "),
            Piece::Value(name) | Piece::Number(name) => format!("super::Piece::Value({}), ", place(name)),
            Piece::Choice { name, choice, cases } => {
                let case = |(label, message): &(String, Vec<Piece>)| {
                    Ok(format!("(super::Case::{}, {}), ", case(*choice, label)?, pieces(message, fields)?))
                };
                let cases = cases.iter().map(case).collect::<Result<String, String>>()?;
                format!("super::Piece::Choice({}, &[{cases}]), ", place(name))
            }
        };
    }
    Ok(format!("&[{list}]"))
}

fn case(choice: Choice, label: &str) -> Result<String, String> {
    match (choice, label, label.strip_prefix('=')) {
        (_, "other", _) => Ok("Other".into()),
        (Choice::Select | Choice::Flag, ..) => Ok(format!("Text({label:?})")),
        (_, _, Some(number)) => Ok(format!("Exactly({number})")),
        (Choice::Plural, "one", _) => Ok("One".into()),
        _ => Err(format!("has the case `{label}`, which Rust's sentences cannot choose")),
    }
}

/// `tenPenny.name` as `TEN_PENNY_NAME`.
fn constant_name(name: &str) -> String {
    let spell = |letter: char| match letter {
        '.' => "_".into(),
        'A'..='Z' => format!("_{letter}"),
        _ => letter.to_uppercase().to_string(),
    };
    name.chars().map(spell).collect()
}
