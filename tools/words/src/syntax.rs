//! Reads as much of ICU MessageFormat as the English uses, and refuses the rest.

pub enum Piece {
    Text(String),
    /// `{name}`
    Value(String),
    /// `{name, number}`, or `#` in its plural.
    Number(String),
    /// `{name, plural, one {…} other {…}}` and the like. The last case is `other`.
    Choice {
        name: String,
        choice: Choice,
        cases: Vec<(String, Vec<Piece>)>,
    },
}

#[derive(Clone, Copy)]
pub enum Choice {
    Select,
    /// A select of `yes` and `other`.
    Flag,
    Plural,
    Ordinal,
}

type Parsed<T> = Result<T, &'static str>;

pub fn parse(message: &str) -> Parsed<Vec<Piece>> {
    if ["''", "'{", "'}", "'#"].iter().any(|quote| message.contains(quote)) {
        return Err("uses ICU's quoting");
    }
    pieces(message, None)
}

/// `count` is the placeholder that `#` stands for.
fn pieces(mut rest: &str, count: Option<&str>) -> Parsed<Vec<Piece>> {
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        let text = rest.find(|sign| sign == '{' || (sign == '#' && count.is_some())).unwrap_or(rest.len());
        let piece;
        (piece, rest) = match (text, count) {
            (1.., _) => (Piece::Text(rest[..text].into()), &rest[text..]),
            (0, Some(name)) if rest.starts_with('#') => (Piece::Number(name.into()), &rest[1..]),
            (0, _) => braced(rest).and_then(|(inside, rest)| Ok((placeholder(inside)?, rest)))?,
        };
        pieces.push(piece);
    }
    Ok(pieces)
}

fn placeholder(inside: &str) -> Parsed<Piece> {
    let (name, choice, mut rest) = match inside.splitn(3, ',').map(str::trim).collect::<Vec<_>>()[..] {
        [name] => return Ok(Piece::Value(name.into())),
        [name, "number"] => return Ok(Piece::Number(name.into())),
        [name, "select", cases] => (name, Choice::Select, cases),
        [name, "plural", cases] => (name, Choice::Plural, cases),
        [name, "selectordinal", cases] => (name, Choice::Ordinal, cases),
        _ => return Err("has a placeholder that is no number, select, plural or selectordinal"),
    };
    let count = (!matches!(choice, Choice::Select)).then_some(name);
    let mut cases = Vec::new();
    while let Some(start) = rest.find('{') {
        let (message, after) = braced(&rest[start..])?;
        cases.push((rest[..start].trim().to_owned(), pieces(message, count)?));
        rest = after;
    }
    let choice = match cases.iter().map(|(label, _)| label.as_str()).collect::<Vec<_>>()[..] {
        ["yes", "other"] => Choice::Flag,
        [.., "other"] => choice,
        _ => return Err("has a choice that does not end with `other`"),
    };
    Ok(Piece::Choice { name: name.into(), choice, cases })
}

/// What is inside the braces that `text` starts with, and what follows them.
fn braced(text: &str) -> Parsed<(&str, &str)> {
    let mut depth = 0;
    let end = text.find(|sign| {
        depth += i32::from(sign == '{') - i32::from(sign == '}');
        depth == 0
    });
    end.map(|end| (&text[1..end], &text[end + 1..])).ok_or("has a brace that is not closed")
}
