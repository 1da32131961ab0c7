pub type Result<T> = std::result::Result<T, InputError>;

/// A refused input. Boxed, since every read passes it up.
#[derive(Clone, Debug, PartialEq)]
pub struct InputError(pub Box<Mismatch>);

#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub path: Vec<PathSegment>,
    pub wanted: Wanted,
    pub found: Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathSegment {
    Key(&'static str),
    Index(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Object,
    Flag,
    Number {
        whole: bool,
        least: i32,
        most: i32,
    },
    Whole,
    Text,
    ShortText,
    OneOf(Vec<&'static str>),
    List {
        least: usize,
        most: usize,
    },
    /// An object with none but known keys. This one is not known.
    KnownKey(String),
    KnownField {
        key: String,
        known: Vec<&'static str>,
    },
    SeatedId,
    RecordedId,
    UniqueId,
    Seed,
    Time,
    Easing,
    Colour,
    ClientMessage,
    Move,
    Face,
    Version,
    SavedGame,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Nothing,
    Flag(bool),
    Number(f64),
    Text(String),
    /// Too long to quote.
    LongText(usize),
    List(usize),
    Object,
    NotJson,
}
