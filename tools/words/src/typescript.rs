//! `"page.review.title"` becomes the function `reviewTitle`, whose one argument holds any placeholders.

use serde_json::{Value, json};

use crate::syntax::{Choice, Piece};
use crate::{Catalogue, Kind, joined, placeholders};

/// `translator` is the module that exports `translated`.
pub fn functions(catalogue: &Catalogue, translator: &str) -> String {
    let functions: String = catalogue.iter().map(|(key, message)| function(key, message)).collect();
    format!("import {{ translated }} from '{translator}';\n\nexport {{ translated }};\n\n{functions}")
}

/// The TypeScript type of each placeholder of each message, against which a page's own words are checked.
pub fn placeholder_types(catalogue: &Catalogue) -> String {
    let types = |message| placeholders(message).into_iter().map(|(name, kind)| (name, type_of(kind)));
    let all: Value =
        catalogue.iter().map(|(key, message)| (key, types(message).collect::<Value>())).collect();
    let declared = "Record<string, Record<string, 'string' | 'boolean' | 'number'>>";
    format!("export const PLACEHOLDERS: {declared} = {all};\n")
}

fn type_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Text => "string",
        Kind::Flag => "boolean",
        Kind::Number => "number",
    }
}

fn function(key: &str, message: &[Piece]) -> String {
    let fields: String =
        placeholders(message).iter().map(|(name, &kind)| format!("{name}: {}; ", type_of(kind))).collect();
    let (parameter, argument) =
        if fields.is_empty() { (String::new(), "") } else { (format!("values: {{ {fields}}}"), ", values") };
    let name = joined(key.split_once('.').map_or(key, |(_, name)| name));
    let name = name[..1].to_lowercase() + &name[1..];
    format!(
        "export const {name} = ({parameter}): string => translated('{key}'{argument}) ?? {};\n",
        text(message)
    )
}

/// The English, as an expression.
fn text(message: &[Piece]) -> String {
    let part = |piece: &Piece| match piece {
        Piece::Text(text) => format!("${{{}}}", json!(text)),
        Piece::Value(name) | Piece::Number(name) => format!("${{values.{name}}}"),
        Piece::Choice { name, choice, cases } => {
            let case = |(label, message): &(String, Vec<Piece>)| match label.as_str() {
                "other" => text(message),
                _ => format!("{} ? {} : ", test(&format!("values.{name}"), *choice, label), text(message)),
            };
            format!("${{{}}}", cases.iter().map(case).collect::<String>())
        }
    };
    match message {
        [Piece::Text(text)] => json!(text).to_string(),
        _ => format!("`{}`", message.iter().map(part).collect::<String>()),
    }
}

fn test(value: &str, choice: Choice, label: &str) -> String {
    match (choice, label.strip_prefix('=')) {
        (Choice::Flag, _) => value.into(),
        (Choice::Select, _) => format!("{value} === '{label}'"),
        (_, Some(number)) => format!("{value} === {number}"),
        (Choice::Plural, None) => format!("Math.abs({value}) === 1"),
        (Choice::Ordinal, None) => {
            format!("new Intl.PluralRules('en', {{ type: 'ordinal' }}).select({value}) === '{label}'")
        }
    }
}
