pub mod diff;
pub mod golf;
pub mod hint;
#[cfg(feature = "table")]
pub mod table;
pub mod timing;
