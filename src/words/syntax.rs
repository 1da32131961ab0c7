//! Reads as much of ICU MessageFormat as the core's English uses. `build.rs` refuses a message that needs more.
//!
//! It slices with `get`, since the panic message of `text[a..b]` would bring Unicode's tables into the drop-in.

pub enum Piece<'a> {
    Text(&'a str),
    /// `#`, the number of the plural around it.
    Count,
    /// `{name}`
    Value(&'a str),
    /// `{name, number}`
    Number(&'a str),
    /// `{name, plural, cases}`
    Plural(&'a str, &'a str),
    /// `{name, select, cases}`
    Select(&'a str, &'a str),
    Unreadable,
}

pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let piece;
        (piece, rest) = match rest.bytes().position(|byte| matches!(byte, b'{' | b'#')) {
            None if rest.is_empty() => return None,
            None => (Piece::Text(rest), ""),
            Some(0) if rest.starts_with('#') => (Piece::Count, rest.get(1..)?),
            Some(0) => {
                braced(rest).map_or((Piece::Unreadable, ""), |(inside, rest)| (argument(inside), rest))
            }
            Some(end) => (Piece::Text(rest.get(..end)?), rest.get(end..)?),
        };
        Some(piece)
    })
}

/// `one {a card} other {cards}` as its labels and their messages.
pub fn cases(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (label, after) = rest.split_at_checked(rest.bytes().position(|byte| byte == b'{')?)?;
        let message;
        (message, rest) = braced(after)?;
        Some((label.trim_ascii(), message))
    })
}

fn argument(inside: &str) -> Piece<'_> {
    let (name, rest) = first_field(inside);
    match first_field(rest) {
        ("", _) => Piece::Value(name),
        ("number", "") => Piece::Number(name),
        ("plural", cases) => Piece::Plural(name, cases),
        ("select", cases) => Piece::Select(name, cases),
        _ => Piece::Unreadable,
    }
}

fn first_field(text: &str) -> (&str, &str) {
    let comma = text.bytes().position(|byte| byte == b',');
    let (field, rest) =
        comma.and_then(|comma| text.get(..comma).zip(text.get(comma + 1..))).unwrap_or((text, ""));
    (field.trim_ascii(), rest)
}

/// What is inside the braces that `text` starts with, and what follows them.
fn braced(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    text.get(1..end).zip(text.get(end + 1..))
}
