//! Compiles the English catalogue, so that it needs no parser at run time, a wrong key or placeholder does not compile,
//! and each program holds only the sentences that it says.

pub mod rust;
mod syntax;
pub mod typescript;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;

use syntax::{Choice, Piece};

pub type Catalogue = BTreeMap<String, Vec<Piece>>;

/// Every message of the JSON files in this folder.
pub fn read(folder: &str) -> Result<Catalogue, Box<dyn Error>> {
    let mut catalogue = Catalogue::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "json") {
            continue;
        }
        let fault = |why: String| format!("{}: {why}", path.display());
        let messages: BTreeMap<String, String> =
            serde_json::from_str(&fs::read_to_string(&path)?).map_err(|why| fault(why.to_string()))?;
        for (key, english) in messages {
            let pieces = syntax::parse(&english).map_err(|why| fault(format!("{key} {why}")))?;
            if catalogue.insert(key.clone(), pieces).is_some() {
                return Err(fault(format!("{key} is in another file too")).into());
            }
        }
    }
    Ok(catalogue)
}

/// What a placeholder holds. One that is used in two ways is the later of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Text,
    Flag,
    Number,
}

fn placeholders(message: &[Piece]) -> BTreeMap<&str, Kind> {
    let mut found = BTreeMap::new();
    let mut pieces: Vec<_> = message.iter().collect();
    while let Some(piece) = pieces.pop() {
        let (name, kind) = match piece {
            Piece::Text(_) => continue,
            Piece::Value(name) => (name, Kind::Text),
            Piece::Number(name) => (name, Kind::Number),
            Piece::Choice { name, choice, cases } => {
                pieces.extend(cases.iter().flat_map(|(_, message)| message));
                let kind = match choice {
                    Choice::Select => Kind::Text,
                    Choice::Flag => Kind::Flag,
                    Choice::Plural | Choice::Ordinal => Kind::Number,
                };
                (name, kind)
            }
        };
        found.entry(name.as_str()).and_modify(|known| *known = kind.max(*known)).or_insert(kind);
    }
    found
}

/// `tenPenny.name` as `TenPennyName`.
fn joined(name: &str) -> String {
    name.split('.').map(|part| part[..1].to_uppercase() + &part[1..]).collect()
}
