//! In a browser these are JavaScript's own, since Rust's would add 4 KB to what every player downloads.

macro_rules! from_the_platform {
    ($($name:ident),*) => {$(
        pub fn $name(x: f32) -> f32 {
            #[cfg(target_arch = "wasm32")]
            return js_sys::Math::$name(x.into()) as f32;
            #[cfg(not(target_arch = "wasm32"))]
            return x.$name();
        }
    )*};
}

from_the_platform!(sin, cos, exp);
