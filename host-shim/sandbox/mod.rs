//! Loads a component and runs it with nothing but its evidence, under limits.
//!
//! This is the only layer that knows wasmtime and the WIT. It takes and gives the types of `model`.

mod bindings;
mod built_in;
mod cache;
mod call;
mod compile;
mod component;
mod config;
mod convert;
mod declared;
mod exception;
mod fit;
mod imports;
mod in_place;
mod limiter;
mod wasi;
mod wasm;
mod watchdog;

pub use self::built_in::BuiltIn;
pub use self::cache::Cache;
pub use self::component::Component;
pub use self::imports::{Asked, View};
pub use self::wasm::Wasm;

/// wasmtime has an error type of its own. This keeps the whole chain of causes as one message.
fn to_anyhow(error: wasmtime::Error) -> anyhow::Error {
    anyhow::anyhow!("{error:#}")
}
