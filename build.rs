//! Turns the catalogue into Rust, so that a wrong key or placeholder does not compile.
//!
//! `"prompt.dealing"` becomes the constant `prompt::DEALING`. A message with placeholders, such as `"label.deck"`,
//! becomes a struct with a field for each: `label::Deck { cards }`.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

#[expect(dead_code, reason = "only the library reads the text between placeholders")]
#[path = "src/words/syntax.rs"]
mod syntax;

use syntax::{Piece, cases, pieces};

const CATALOGUE: &str = "src/words/en/core";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Text,
    Flag,
    Number,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let mut catalogue = BTreeMap::<String, String>::new();
    for file in fs::read_dir(CATALOGUE)? {
        catalogue.append(&mut serde_json::from_str(&fs::read_to_string(file?.path())?)?);
    }
    let mut groups = BTreeMap::<_, String>::new();
    for (key, english) in &catalogue {
        let (group, name) = key.split_once('.').ok_or(format!("{key} has no group"))?;
        *groups.entry(group).or_default() += &item(key, name, english).map_err(|why| format!("{key} {why}"))?;
    }
    let modules: String =
        groups.iter().map(|(group, items)| format!("pub mod {group} {{\n{items}}}\n")).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), modules)?)
}

fn item(key: &str, name: &str, english: &str) -> Result<String, &'static str> {
    if ["''", "'{", "'}", "'#"].iter().any(|quote| english.contains(quote)) {
        return Err("uses ICU's quoting, which syntax.rs does not read");
    }
    let mut fields = BTreeMap::new();
    find_placeholders(english, &mut fields)?;
    let phrase = format!("super::Phrase {{ key: {key:?}, english: {english:?} }}");
    if fields.is_empty() {
        return Ok(format!("pub const {}: super::Phrase = {phrase};\n", constant_name(name)));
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
    let (name, (named, elided)) = (type_name(name), if has_text { ("<'a>", "<'_>") } else { ("", "") });
    Ok(format!(
        "pub struct {name}{named} {{ {declared}}}\n\
         impl {name}{elided} {{ pub fn say(self) -> String {{ {phrase}.with(&[{values}]) }} }}\n"
    ))
}

fn find_placeholders<'a>(message: &'a str, found: &mut BTreeMap<&'a str, Kind>) -> Result<(), &'static str> {
    for piece in pieces(message) {
        let (name, kind, choices) = match piece {
            Piece::Text(_) | Piece::Count => continue,
            Piece::Unreadable => return Err("has a placeholder that syntax.rs does not read"),
            Piece::Value(name) => (name, Kind::Text, None),
            Piece::Number(name) => (name, Kind::Number, None),
            Piece::Plural(name, choices) => (name, Kind::Number, Some(choices)),
            Piece::Select(name, choices) => {
                let is_flag = cases(choices).map(|(label, _)| label).eq(["yes", "other"]);
                (name, if is_flag { Kind::Flag } else { Kind::Text }, Some(choices))
            }
        };
        found.entry(name).and_modify(|known| *known = kind.max(*known)).or_insert(kind);
        let Some(choices) = choices else { continue };
        if cases(choices).last().is_none_or(|(label, _)| label != "other") {
            return Err("has a choice that does not end with `other`");
        }
        cases(choices).try_for_each(|(_, message)| find_placeholders(message, found))?;
    }
    Ok(())
}

/// `tenPenny.name` as `TenPennyName`.
fn type_name(name: &str) -> String {
    name.split('.').map(|part| part[..1].to_uppercase() + &part[1..]).collect()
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
