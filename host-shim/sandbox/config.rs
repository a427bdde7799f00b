//! The engine's settings. The build script shares this file, as precompiled code loads only under the same ones.

use wasmtime::{Config, Strategy};

pub fn engine(strategy: Strategy) -> Config {
    let mut config = Config::new();
    config
        .strategy(strategy)
        .consume_fuel(true)
        // Either could give different results on different processors.
        .cranelift_nan_canonicalization(true)
        .wasm_relaxed_simd(false)
        .wasm_memory64(false)
        .wasm_backtrace_max_frames(None)
        .generate_address_map(false)
        .max_wasm_stack(1 << 20);
    config
}
