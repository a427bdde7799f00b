//! Turns a component into native code: precompiled, cached, or compiled now.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use wasmtime::component::Component;
use wasmtime::{Engine, Strategy};

use super::{BuiltIn, Cache, Wasm, config, fit, in_place, to_anyhow, watchdog};
use crate::support::{limits, parallel};

/// A component above this size is mostly a language's runtime. Optimising it would take longer
/// than running it, so the quick compiler, Winch, gets it first.
const INTERPRETER_BYTES: u64 = 3 * limits::MIB;
const TIME_LIMIT: Duration = Duration::from_secs(300);

pub fn compile(wasm: &Wasm, cache: Option<&Cache>) -> Result<Component> {
    if let Some(built_in) = BuiltIn::with_digest(&wasm.sha256)
        && can_run_precompiled(built_in)
    {
        return load_precompiled(built_in);
    }
    fit::check_header(&wasm.bytes())?;
    let engines = engines_for(wasm);
    for engine in &engines {
        if let Some(cache) = cache
            && let Some(native) = cache.get(engine, wasm)
            && let Ok(component) = load_native(engine, native.code())
        {
            return Ok(component);
        }
    }

    let mut failure = anyhow!("cannot start the WebAssembly engine");
    for engine in engines {
        match compile_now(engine, wasm) {
            Ok(component) => {
                if let Some(cache) = cache {
                    cache.put(wasm, &component);
                }
                return Ok(component);
            }
            Err(error) => failure = error,
        }
    }
    Err(failure).context(
        "it cannot be compiled; it is damaged, or uses a WebAssembly feature that is switched off",
    )
}

/// Precompiled code reserves much address space, and maps its data from a file in memory.
fn can_run_precompiled(built_in: &BuiltIn) -> bool {
    let most_data = built_in.native.0.len() as u64;
    !limits::is_address_space_limited() && limits::allows_file_of(most_data)
}

fn load_precompiled(built_in: &'static BuiltIn) -> Result<Component> {
    if cfg!(target_os = "linux")
        && let Ok(component) = in_place::load(built_in)
    {
        return Ok(component);
    }
    let engine = Engine::new(&config::built_in_engine()).map_err(to_anyhow)?;
    load_native(&engine, &built_in.native.0)
}

/// The engines to try, in order. Winch lacks some WebAssembly features, so Cranelift comes last.
fn engines_for(wasm: &Wasm) -> Vec<&'static Engine> {
    // The variable lets the benchmark measure what Winch saves.
    let always_optimise = std::env::var_os("MERGEPROOF_ALWAYS_OPTIMISE").is_some();
    let mut engines = Vec::new();
    if wasm.bytes().len() as u64 > INTERPRETER_BYTES
        && !always_optimise
        && let Ok(winch) = engine(Strategy::Winch)
    {
        engines.push(winch);
    }
    if let Ok(cranelift) = engine(Strategy::Cranelift) {
        engines.push(cranelift);
    }
    engines
}

/// The process's one engine for this compiler.
fn engine(strategy: Strategy) -> Result<&'static Engine> {
    static CRANELIFT: OnceLock<wasmtime::Result<Engine>> = OnceLock::new();
    static WINCH: OnceLock<wasmtime::Result<Engine>> = OnceLock::new();
    let slot = match strategy {
        Strategy::Winch => &WINCH,
        _ => &CRANELIFT,
    };
    slot.get_or_init(|| new_engine(strategy))
        .as_ref()
        .map_err(|error| anyhow!("cannot start the WebAssembly engine: {error:#}"))
}

/// Each memory usually reserves over 4 GiB of address space, so that the code need not test its
/// bounds. The built-in checks are precompiled for that, and `ulimit -v` may not allow it.
fn new_engine(strategy: Strategy) -> wasmtime::Result<Engine> {
    let mut config = config::engine(strategy);
    if limits::is_address_space_limited() {
        // The code then tests its bounds, and a memory that outgrows its room is moved.
        config.memory_reservation(0);
        config.memory_reservation_for_growth(64 * limits::MIB);
        config.memory_guard_size(64 << 10);
    }
    Engine::new(&config)
}

fn compile_now(engine: &'static Engine, wasm: &Wasm) -> Result<Component> {
    let bytes = wasm.bytes().into_owned();
    watchdog::run(TIME_LIMIT, move || {
        parallel::in_pool(|| Component::from_binary(engine, &bytes)).map_err(to_anyhow)
    })
}

#[expect(unsafe_code)]
fn load_native(engine: &Engine, native: &[u8]) -> Result<Component> {
    // SAFETY: the bytes are wasmtime's own output, either from this binary or from a cache that
    // the operator trusts.
    unsafe { Component::deserialize(engine, native) }.map_err(to_anyhow)
}
