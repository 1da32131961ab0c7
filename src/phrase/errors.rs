//! What is wrong with an input.

use std::fmt;

use crate::wire::{Found, InputError, MAX_TEXT, Mismatch, PathSegment, Wanted};

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Mismatch { path, wanted, found } = &*self.0;
        for (depth, segment) in path.iter().enumerate() {
            match segment {
                PathSegment::Key(key) if depth == 0 => f.write_str(key)?,
                PathSegment::Key(key) => write!(f, ".{key}")?,
                PathSegment::Index(index) => write!(f, "[{index}]")?,
            }
        }
        match wanted {
            Wanted::KnownKey(key) => write!(f, ": there is no \"{key}\" in the timing table"),
            Wanted::KnownField { key, known } => {
                write!(f, ": unknown field \"{key}\", expected one of \"{}\"", known.join("\" \""))
            }
            _ => write!(f, ": expected {wanted}, got {found}"),
        }
    }
}

impl std::error::Error for InputError {}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { whole: true, least, most } => write!(f, "a whole number from {least} to {most}"),
            Self::Number { least, most, .. } => write!(f, "a number from {least} to {most}"),
            Self::List { least, most } if least == most => write!(f, "a list of {least}"),
            Self::List { least, most } => write!(f, "a list of {least} to {most}"),
            Self::OneOf(names) => write!(f, "one of \"{}\"", names.join("\" \"")),
            Self::ShortText => write!(f, "at most {MAX_TEXT} characters"),
            Self::Object | Self::KnownKey(_) | Self::KnownField { .. } => f.write_str("an object"),
            Self::Flag => f.write_str("true or false"),
            Self::Whole => f.write_str("a whole number"),
            Self::Text => f.write_str("a string"),
            Self::SeatedId => f.write_str("the id of a player in this snapshot"),
            Self::RecordedId => f.write_str("the id of a player in this record"),
            Self::UniqueId => f.write_str("an id that no other player has"),
            Self::Seed => write!(f, "a whole number from 0 to {}", u32::MAX),
            Self::Time => f.write_str("a time in milliseconds"),
            Self::Easing => f.write_str(
                "an easing as anime.js spells it, such as easeOutQuad, or a function that gives numbers",
            ),
            Self::Colour => f.write_str("a colour's name in lower case"),
            Self::ClientMessage => f.write_str("a message of the Golf protocol"),
            Self::Move => f.write_str("a move"),
            Self::Face => f.write_str("a card such as 10h0"),
            Self::Version => f.write_str("a format version"),
            Self::SavedGame => f.write_str("the text of a saved game"),
        }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text(ref text) => write!(f, "\"{text}\""),
            Self::LongText(length) => write!(f, "a string of {length} characters"),
            Self::List(length) => write!(f, "a list of {length}"),
            Self::Number(value) if f64::from(value as i32) == value => write!(f, "{}", value as i32),
            Self::Number(value) if value.is_nan() => f.write_str("NaN"),
            Self::Number(value) if value.abs() > i32::MAX.into() => f.write_str("a huge number"),
            Self::Number(_) => f.write_str("a fraction"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Nothing => f.write_str("nothing"),
            Self::Object => f.write_str("an object"),
            Self::NotJson => f.write_str("a value that JSON cannot hold"),
        }
    }
}
