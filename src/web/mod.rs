//! The boundary with JavaScript. Its output is private to the package: `src/page` wraps it.
//!
//! Bad input becomes a thrown `Error`. Every argument is a `JsValue` that is read with care, because
//! the generated glue would turn a wrong type into a trap.

#[cfg(feature = "table")]
mod catalogue;
mod client;
mod director;
mod facts;
mod measure;
mod options;
#[cfg(feature = "table")]
mod placings;
#[cfg(feature = "table")]
mod recap;
#[cfg(feature = "table")]
mod replay;
#[cfg(feature = "table")]
mod review;
mod state_differ;
#[cfg(feature = "table")]
mod table;
mod value;
mod words;

#[cfg(feature = "table")]
pub use catalogue::catalogue;
pub use director::WasmDirector;
pub use measure::measure;
#[cfg(feature = "table")]
pub use recap::recap;
#[cfg(feature = "table")]
pub use review::review;
pub use state_differ::{count_remaining_turns, diff_states};
#[cfg(feature = "table")]
pub use table::WasmTable;

/// It is smaller than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Without the hook, a panic would show only as the trap "unreachable".
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
