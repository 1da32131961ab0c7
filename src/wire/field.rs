use std::ops::RangeInclusive;

use super::{Found, InputError, Mismatch, PathSegment, Result, Wanted};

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
        if self.value.is_object() { Ok(()) } else { Err(self.expected(Wanted::Object)) }
    }

    /// Refuses any other key, since a misspelt one would be ignored in silence.
    pub fn only(&self, known: &[&'static str]) -> Result<()> {
        let unknown = self.value.keys().into_iter().find(|key| !known.contains(&key.as_str()));
        unknown.map_or(Ok(()), |key| Err(self.expected(Wanted::KnownField { key, known: known.into() })))
    }

    pub fn flag_or(&self, default: bool) -> Result<bool> {
        match self.value.boolean() {
            Some(flag) => Ok(flag),
            None if self.is_null() => Ok(default),
            None => Err(self.expected(Wanted::Flag)),
        }
    }

    pub fn number(&self, range: RangeInclusive<i32>) -> Result<f64> {
        self.within(range, false)
    }

    pub fn integer(&self, range: RangeInclusive<i32>) -> Result<i32> {
        match self.within(range, true)? {
            number if f64::from(number as i32) == number => Ok(number as i32),
            _ => Err(self.expected(Wanted::Whole)),
        }
    }

    pub fn integer_or(&self, default: i32, range: RangeInclusive<i32>) -> Result<i32> {
        if self.is_null() { Ok(default) } else { self.integer(range) }
    }

    pub fn text(&self) -> Result<String> {
        match self.value.text_len() {
            Some(length) if length > MAX_TEXT => Err(self.expected(Wanted::ShortText)),
            _ => self.value.text().ok_or_else(|| self.expected(Wanted::Text)),
        }
    }

    /// The choice whose name this string is.
    pub fn one_of<T: Copy>(&self, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T> {
        let text = self.text().unwrap_or_default();
        let chosen = choices.iter().copied().find(|&choice| name(choice) == text);
        chosen.ok_or_else(|| self.expected(Wanted::OneOf(choices.iter().copied().map(name).collect())))
    }

    pub fn items(&self, length: RangeInclusive<usize>) -> Result<impl Iterator<Item = Field<'_, J>>> {
        let (least, most) = (*length.start(), *length.end());
        match self.value.list_len() {
            Some(count) if length.contains(&count) => Ok((0..count).map(|index| self.at(index))),
            _ => Err(self.expected(Wanted::List { least, most })),
        }
    }

    pub fn expected(&self, wanted: Wanted) -> InputError {
        let ancestors = std::iter::successors(Some(self), |field| field.parent);
        let mut path: Vec<_> = ancestors.map(|field| field.segment).collect();
        path.reverse();
        InputError(Box::new(Mismatch { path, wanted, found: self.found() }))
    }

    fn within(&self, range: RangeInclusive<i32>, whole: bool) -> Result<f64> {
        let (least, most) = range.into_inner();
        let number = self.value.number().filter(|&n| n >= least.into() && n <= most.into());
        number.ok_or_else(|| self.expected(Wanted::Number { whole, least, most }))
    }

    fn found(&self) -> Found {
        const QUOTED: usize = 40;
        let value = &self.value;
        match (value.text_len(), value.list_len(), value.number(), value.boolean()) {
            (Some(..=QUOTED), ..) => Found::Text(value.text().unwrap_or_default()),
            (Some(length), ..) => Found::LongText(length),
            (_, Some(length), ..) => Found::List(length),
            (_, _, Some(number), _) => Found::Number(number),
            (.., Some(flag)) => Found::Flag(flag),
            _ if value.is_null() => Found::Nothing,
            _ if value.is_object() => Found::Object,
            _ => Found::NotJson,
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
