use std::fmt::{self, Write};
use std::ops::RangeInclusive;

/// The longest string accepted, in UTF-16 units as JavaScript counts them.
pub const MAX_TEXT: usize = 1000;

/// A JSON-like value that can be read in place: a JavaScript value in the browser.
pub trait Json: Sized {
    /// Null where the key is absent.
    fn get(&self, key: &'static str) -> Self;
    fn at(&self, index: usize) -> Self;
    fn is_null(&self) -> bool;
    fn is_object(&self) -> bool;
    fn boolean(&self) -> Option<bool>;
    fn number(&self) -> Option<f64>;
    fn list_len(&self) -> Option<usize>;
    fn text_len(&self) -> Option<usize>;
    fn text(&self) -> Option<String>;
}

/// A refused input: its path, then what is wrong. Boxed thin, since every read passes it up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::box_collection, reason = "a one-word error makes the wasm smaller")]
pub struct InputError(Box<String>);

pub type Result<T> = std::result::Result<T, InputError>;

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InputError {}

#[derive(Clone, Copy)]
enum Step {
    Key(&'static str),
    Index(usize),
}

/// A value that knows the path that led to it.
pub struct Field<'a, J> {
    value: J,
    step: Step,
    parent: Option<&'a Field<'a, J>>,
}

impl<J: Json> Field<'_, J> {
    pub fn root(name: &'static str, value: J) -> Self {
        Self { value, step: Step::Key(name), parent: None }
    }

    pub fn raw(&self) -> &J {
        &self.value
    }

    pub fn get(&self, key: &'static str) -> Field<'_, J> {
        Field { value: self.value.get(key), step: Step::Key(key), parent: Some(self) }
    }

    pub fn is_null(&self) -> bool {
        self.value.is_null()
    }

    /// `None` where the value is null or absent.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.is_null() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn object(&self) -> Result<()> {
        if self.value.is_object() { Ok(()) } else { Err(self.expected("an object")) }
    }

    pub fn flag_or(&self, default: bool) -> Result<bool> {
        match self.value.boolean() {
            Some(flag) => Ok(flag),
            None if self.is_null() => Ok(default),
            None => Err(self.expected("true or false")),
        }
    }

    pub fn number(&self, range: RangeInclusive<i32>) -> Result<f64> {
        self.within(range, "a number")
    }

    pub fn integer(&self, range: RangeInclusive<i32>) -> Result<i32> {
        match self.within(range, "a whole number")? {
            number if f64::from(number as i32) == number => Ok(number as i32),
            _ => Err(self.expected("a whole number")),
        }
    }

    pub fn integer_or(&self, default: i32, range: RangeInclusive<i32>) -> Result<i32> {
        if self.is_null() { Ok(default) } else { self.integer(range) }
    }

    pub fn text(&self) -> Result<String> {
        match self.value.text_len() {
            Some(length) if length > MAX_TEXT => {
                Err(self.expected(&format!("at most {MAX_TEXT} characters")))
            }
            _ => self.value.text().ok_or_else(|| self.expected("a string")),
        }
    }

    /// The choice whose name this string is.
    pub fn one_of<T: Copy>(&self, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T> {
        let index = self.index_among(choices.len(), &|index| name(choices[index]))?;
        Ok(choices[index])
    }

    pub fn items(&self, length: RangeInclusive<usize>) -> Result<impl Iterator<Item = Field<'_, J>>> {
        let (least, most) = (*length.start(), *length.end());
        match self.value.list_len() {
            Some(count) if length.contains(&count) => Ok((0..count).map(|index| Field {
                value: self.value.at(index),
                step: Step::Index(index),
                parent: Some(self),
            })),
            _ if least == most => Err(self.expected(&format!("a list of {most}"))),
            _ => Err(self.expected(&format!("a list of {least} to {most}"))),
        }
    }

    pub fn expected(&self, wanted: &str) -> InputError {
        self.error(format!("expected {wanted}, got {}", self.describe()))
    }

    pub fn error(&self, problem: String) -> InputError {
        let mut path = String::new();
        self.write_path(&mut path);
        InputError(Box::new(format!("{path}: {problem}")))
    }

    fn within(&self, range: RangeInclusive<i32>, noun: &str) -> Result<f64> {
        let (least, most) = range.into_inner();
        let number = self.value.number().filter(|&n| n >= least.into() && n <= most.into());
        number.ok_or_else(|| self.expected(&format!("{noun} from {least} to {most}")))
    }

    fn index_among(&self, count: usize, name: &dyn Fn(usize) -> &'static str) -> Result<usize> {
        let text = self.text().unwrap_or_default();
        (0..count).find(|&index| name(index) == text).ok_or_else(|| {
            let mut wanted = String::from("one of");
            for index in 0..count {
                let _ = write!(wanted, " \"{}\"", name(index));
            }
            self.expected(&wanted)
        })
    }

    fn write_path(&self, path: &mut String) {
        if let Some(parent) = self.parent {
            parent.write_path(path);
        }
        let _ = match self.step {
            Step::Key(key) if path.is_empty() => write!(path, "{key}"),
            Step::Key(key) => write!(path, ".{key}"),
            Step::Index(index) => write!(path, "[{index}]"),
        };
    }

    fn describe(&self) -> String {
        const QUOTED: usize = 40;
        let value = &self.value;
        if let Some(length) = value.text_len() {
            return match length {
                ..=QUOTED => format!("\"{}\"", value.text().unwrap_or_default()),
                _ => format!("a string of {length} characters"),
            };
        }
        if let Some(length) = value.list_len() {
            return format!("a list of {length}");
        }
        // Fractions are named and not printed: formatting a float would add a tenth to the wasm.
        match (value.number(), value.boolean()) {
            (Some(number), _) if f64::from(number as i32) == number => return (number as i32).to_string(),
            (Some(number), _) if number.is_nan() => "NaN",
            (Some(number), _) if number.abs() > i32::MAX.into() => "a huge number",
            (Some(_), _) => "a fraction",
            (_, Some(true)) => "true",
            (_, Some(false)) => "false",
            _ if value.is_null() => "nothing",
            _ if value.is_object() => "an object",
            _ => "a value that JSON cannot hold",
        }
        .into()
    }
}

#[cfg(feature = "table")]
impl Json for &serde_json::Value {
    fn get(&self, key: &'static str) -> Self {
        &self[key]
    }

    fn at(&self, index: usize) -> Self {
        &self[index]
    }

    fn is_null(&self) -> bool {
        self.as_null().is_some()
    }

    fn is_object(&self) -> bool {
        self.as_object().is_some()
    }

    fn boolean(&self) -> Option<bool> {
        self.as_bool()
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn list_len(&self) -> Option<usize> {
        self.as_array().map(Vec::len)
    }

    fn text_len(&self) -> Option<usize> {
        self.as_str().map(|text| text.encode_utf16().count())
    }

    fn text(&self) -> Option<String> {
        self.as_str().map(String::from)
    }
}
