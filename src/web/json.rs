//! Writes values as JSON text, for one `JSON.parse` to build.
//!
//! One string crosses the boundary several times faster than an object at a time. A serialiser that cannot
//! fail also shrinks each derived one to a run of calls, and `serde_json`'s float tables alone are 10 KB.

use serde::Serialize;
use serde::ser::{self, Impossible, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple};

pub fn to_text<T: Serialize + ?Sized>(value: &T) -> String {
    let mut writer = Writer(String::with_capacity(1024));
    let _ = value.serialize(&mut writer);
    writer.0.pop();
    writer.0
}

/// Every value is followed by a comma, which whatever closes around it takes back.
struct Writer(String);

/// A shape that none of our types has.
#[derive(Debug)]
struct Unsupported;

type Written<T = ()> = Result<T, Unsupported>;

impl std::fmt::Display for Unsupported {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Ok(())
    }
}

impl std::error::Error for Unsupported {}

impl ser::Error for Unsupported {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl Writer {
    #[inline(never)]
    fn raw(&mut self, text: &str) {
        self.0.push_str(text);
    }

    #[inline(never)]
    fn close(&mut self, closer: &str) {
        if self.0.ends_with(',') {
            self.0.pop();
        }
        self.raw(closer);
    }

    #[inline(never)]
    fn key(&mut self, key: &str) {
        self.raw("\"");
        self.raw(key);
        self.raw("\":");
    }

    #[inline(never)]
    fn text(&mut self, text: &str) {
        self.raw("\"");
        for character in text.chars() {
            if character < ' ' || character == '"' || character == '\\' {
                self.raw("\\u00");
                self.digits(character as u64 / 16);
                self.0.push(char::from(b"0123456789abcdef"[character as usize % 16]));
            } else {
                self.0.push(character);
            }
        }
        self.raw("\",");
    }

    /// To four decimal places, which is finer than a pixel, a frame or the advice's error.
    #[inline(never)]
    fn number(&mut self, number: f64) {
        if !number.is_finite() {
            return self.raw("null,");
        }
        let scaled = (number.abs() * 1e4 + 0.5) as u64;
        self.raw(if number < 0.0 && scaled > 0 { "-" } else { "" });
        let is_whole = scaled.is_multiple_of(10_000);
        self.digits(if is_whole { scaled / 10_000 } else { scaled });
        self.raw(if is_whole { "," } else { "e-4," });
    }

    fn digits(&mut self, number: u64) {
        if number > 9 {
            self.digits(number / 10);
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
    }
}

/// Methods that write and cannot fail. Inlined, they leave their callers no error to handle.
macro_rules! infallible {
    ($($method:ident($writer:ident $(, $name:tt: $kind:ty)*) $(-> $gives:ty)? $body:block)*) => {
        $(#[inline(always)]
        fn $method(self $(, $name: $kind)*) -> Written<$($gives)?> {
            let $writer = self;
            Ok($body)
        })*
    };
}

macro_rules! numbers {
    ($($method:ident $kind:ty),*) => { infallible! { $($method(it, number: $kind) { it.number(number as f64) })* } };
}

macro_rules! unsupported {
    ($($method:ident($($kind:ty),*) -> $gives:ty;)*) => {
        $(fn $method(self $(, _: $kind)*) -> Written<$gives> { Err(Unsupported) })*
    };
}

type Never = Impossible<(), Unsupported>;
type Name = &'static str;

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Unsupported;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    numbers!(
        serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64, serialize_u8 u8,
        serialize_u16 u16, serialize_u32 u32, serialize_u64 u64, serialize_f32 f32, serialize_f64 f64
    );

    infallible! {
        serialize_bool(it, flag: bool) { it.raw(if flag { "true," } else { "false," }) }
        serialize_str(it, text: &str) { it.text(text) }
        serialize_none(it) { it.raw("null,") }
        serialize_unit(it) { it.raw("null,") }
        serialize_unit_variant(it, _: Name, _: u32, variant: Name) { it.text(variant) }
        serialize_seq(it, _: Option<usize>) -> Self { it.raw("["); it }
        serialize_tuple(it, _: usize) -> Self { it.raw("["); it }
        serialize_map(it, _: Option<usize>) -> Self { it.raw("{"); it }
        serialize_struct(it, _: Name, _: usize) -> Self { it.raw("{"); it }
    }

    unsupported! {
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit_struct(Name) -> ();
        serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct_variant(Name, u32, Name, usize) -> Never;
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: Name, _: u32, _: Name, _: &T) -> Written {
        Err(Unsupported)
    }
}

/// An unsupported part leaves text that `JSON.parse` refuses, so its error need not be passed up.
macro_rules! container {
    ($($container:ident, $closer:literal: $($method:ident($writer:ident $(, $key:ident)?) $before:block)*;)*) => {
        $(impl $container for &mut Writer {
            type Ok = ();
            type Error = Unsupported;

            $(#[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($key: Name,)? value: &T) -> Written {
                let $writer = &mut **self;
                $before
                let _ = value.serialize($writer);
                Ok(())
            })*

            infallible! { end(it) { it.close($closer) } }
        })*
    };
}

container! {
    SerializeSeq, "],": serialize_element(it) {};
    SerializeTuple, "],": serialize_element(it) {};
    SerializeStruct, "},": serialize_field(it, key) { it.key(key) };
    SerializeMap, "},": serialize_key(it) {} serialize_value(it) { it.close(":") };
}
