use std::fmt;
use std::ops::RangeInclusive;

/// The longest string accepted, in UTF-16 units as JavaScript counts them.
const MAX_TEXT: usize = 1000;

pub type Result<T> = std::result::Result<T, InputError>;

/// A refused input: the path of the bad field, and what is wrong with it. It is for developers, so it stays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<str>);

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InputError {}

#[derive(Clone, Copy)]
enum PathSegment {
    Key(&'static str),
    Index(usize),
}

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
    /// Those that JSON would keep.
    fn keys(&self) -> Vec<String>;

    /// What an easing function gives at this share of the time. JSON itself has no functions.
    fn eased(&self, _time: f64) -> Option<f64> {
        None
    }
}

/// A value that knows the path that led to it.
pub struct Field<'a, J> {
    value: J,
    segment: PathSegment,
    parent: Option<&'a Field<'a, J>>,
}

impl<J: Json> Field<'_, J> {
    pub fn root(name: &'static str, value: J) -> Self {
        Self { value, segment: PathSegment::Key(name), parent: None }
    }

    pub fn raw(&self) -> &J {
        &self.value
    }

    pub fn get(&self, key: &'static str) -> Field<'_, J> {
        Field { value: self.value.get(key), segment: PathSegment::Key(key), parent: Some(self) }
    }

    pub fn at(&self, index: usize) -> Field<'_, J> {
        Field { value: self.value.at(index), segment: PathSegment::Index(index), parent: Some(self) }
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

    /// Refuses any other key, since a misspelt one would be ignored in silence.
    pub fn only(&self, is_known: &dyn Fn(&str) -> bool) -> Result<()> {
        let unknown = self.value.keys().into_iter().find(|key| !is_known(key));
        unknown.map_or(Ok(()), |key| Err(self.error(&format!("unknown field \"{key}\""))))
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
        let text = self.text().unwrap_or_default();
        let chosen = choices.iter().copied().find(|&choice| name(choice) == text);
        chosen.ok_or_else(|| self.expected_one_of(&mut choices.iter().copied().map(name)))
    }

    pub fn items(&self, length: RangeInclusive<usize>) -> Result<impl Iterator<Item = Field<'_, J>>> {
        let (least, most) = (*length.start(), *length.end());
        match self.value.list_len() {
            Some(count) if length.contains(&count) => Ok((0..count).map(|index| self.at(index))),
            _ if least == most => Err(self.expected(&format!("a list of {least}"))),
            _ => Err(self.expected(&format!("a list of {least} to {most}"))),
        }
    }

    pub fn expected(&self, wanted: &str) -> InputError {
        self.error(&format!("expected {wanted}, got {}", self.found()))
    }

    fn expected_one_of(&self, names: &mut dyn Iterator<Item = &'static str>) -> InputError {
        self.expected(&names.fold("one of".into(), |list: String, name| list + " \"" + name + "\""))
    }

    fn error(&self, problem: &str) -> InputError {
        InputError(format!("{}: {problem}", self.path()).into())
    }

    fn path(&self) -> String {
        match (self.parent.map(Field::path), self.segment) {
            (None, PathSegment::Key(key)) => key.into(),
            (Some(parent), PathSegment::Key(key)) => format!("{parent}.{key}"),
            (parent, PathSegment::Index(index)) => format!("{}[{index}]", parent.unwrap_or_default()),
        }
    }

    fn within(&self, range: RangeInclusive<i32>, kind: &str) -> Result<f64> {
        let (least, most) = range.into_inner();
        let number = self.value.number().filter(|&n| n >= least.into() && n <= most.into());
        number.ok_or_else(|| self.expected(&format!("{kind} from {least} to {most}")))
    }

    /// A fraction is not printed, since the code for that is large.
    fn found(&self) -> String {
        const QUOTED: usize = 40;
        let value = &self.value;
        match (value.text_len(), value.list_len(), value.number(), value.boolean()) {
            (Some(..=QUOTED), ..) => format!("\"{}\"", value.text().unwrap_or_default()),
            (Some(length), ..) => format!("a string of {length} characters"),
            (_, Some(length), ..) => format!("a list of {length}"),
            (_, _, Some(number), _) if f64::from(number as i32) == number => (number as i32).to_string(),
            (_, _, Some(number), _) if number.is_nan() => "NaN".into(),
            (_, _, Some(number), _) if number.abs() > i32::MAX.into() => "a huge number".into(),
            (_, _, Some(_), _) => "a fraction".into(),
            (.., Some(flag)) => flag.to_string(),
            _ if value.is_null() => "nothing".into(),
            _ if value.is_object() => "an object".into(),
            _ => "a value that JSON cannot hold".into(),
        }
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

    fn keys(&self) -> Vec<String> {
        self.as_object().into_iter().flat_map(|object| object.keys().cloned()).collect()
    }
}
