use std::fmt;

use super::{Field, InputError, Json};
use crate::words::file;

/// Why a saved game or a record cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Newer { version: i32, ours: i32 },
    Damaged(String),
}

impl FileError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<InputError> for FileError {
    fn from(error: InputError) -> Self {
        Self::damaged(error)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Newer { version, ours } => {
                file::Newer { version: &version.to_string(), ours: &ours.to_string() }.say()
            }
            Self::Damaged(cause) => file::Damaged { cause }.say(),
        })
    }
}

impl std::error::Error for FileError {}

pub fn check_version<J: Json>(file: &Field<J>, ours: i32) -> Result<(), FileError> {
    let version = file.get("version");
    match version.integer(1..=i32::MAX).map_err(|_| version.expected("a format version"))? {
        version if version > ours => Err(FileError::Newer { version, ours }),
        _ => Ok(()),
    }
}
