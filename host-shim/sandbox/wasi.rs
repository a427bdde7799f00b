//! WASI 0.2, linked so that ordinary components load, but fixed and empty.

use std::time::Duration;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use wasmtime::StoreContextMut;
use wasmtime::component::{Linker, Resource, ResourceTable};
use wasmtime_wasi::clocks::WasiClocksView;
use wasmtime_wasi::p2::DynPollable;
use wasmtime_wasi::p2::bindings::clocks::monotonic_clock;
use wasmtime_wasi::p2::pipe::MemoryOutputPipe;
use wasmtime_wasi::{HostMonotonicClock, HostWallClock, WasiCtx, WasiCtxView, WasiView};

use super::imports::Host;

/// This must be the version that wasmtime-wasi defines, or the timers below would not replace its
/// own.
const MONOTONIC_CLOCK: &str = "wasi:clocks/monotonic-clock@0.2.12";

pub struct Wasi {
    context: WasiCtx,
    table: ResourceTable,
    /// The monotonic clock's last reading, in nanoseconds.
    elapsed: u64,
}

/// How the monotonic clock behaves. Neither way depends on real time.
#[derive(Clone, Copy)]
pub enum Clock {
    /// It always reads zero, which checks built against the first interface may rely on.
    Stopped,
    /// Each reading is a nanosecond after the last, and a sleep moves it to the sleep's end. Go's
    /// runtime aborts on a reading of zero, and its timers wait until the clock has moved.
    Counting,
}

impl Wasi {
    /// No files, environment or network, and the same time and random numbers in every run.
    fn new(printed: &MemoryOutputPipe) -> Self {
        let context = WasiCtx::builder()
            .stdout(printed.clone())
            .stderr(printed.clone())
            .wall_clock(StoppedClock)
            .monotonic_clock(StoppedClock)
            .secure_random(ChaCha8Rng::seed_from_u64(1))
            .insecure_random(ChaCha8Rng::seed_from_u64(2))
            .insecure_random_seed(3)
            .max_random_size(1 << 20)
            .allow_tcp(false)
            .allow_udp(false)
            .allow_ip_name_lookup(false)
            .build();
        Self {
            context,
            table: ResourceTable::new(),
            elapsed: 0,
        }
    }
}

impl Host {
    fn wasi(&mut self) -> &mut Wasi {
        self.wasi.get_or_insert_with(|| Wasi::new(&self.printed))
    }
}

impl WasiView for Host {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        let wasi = self.wasi();
        WasiCtxView {
            ctx: &mut wasi.context,
            table: &mut wasi.table,
        }
    }
}

pub fn add_to_linker(linker: &mut Linker<Host>, clock: Clock) -> wasmtime::Result<()> {
    wasmtime_wasi::p2::add_to_linker_sync(linker)?;
    // Fixing the clock does not stop a sleep, which uses the real timer and burns no fuel. So the
    // clock's interface is defined again, with timers that ring at once.
    let mut interface = linker.allow_shadowing(true).instance(MONOTONIC_CLOCK)?;
    interface.func_wrap("subscribe-instant", timer_until)?;
    interface.func_wrap("subscribe-duration", timer_for)?;
    interface.func_wrap("now", move |mut store, ()| {
        Ok((clock.read(store.data_mut().wasi()),))
    })?;
    interface.func_wrap("resolution", |_, ()| Ok((1u64,)))
}

impl Clock {
    fn read(self, wasi: &mut Wasi) -> u64 {
        match self {
            Self::Stopped => 0,
            Self::Counting => {
                wasi.elapsed = wasi.elapsed.saturating_add(1);
                wasi.elapsed
            }
        }
    }
}

fn timer_for(
    mut store: StoreContextMut<Host>,
    (duration,): (u64,),
) -> wasmtime::Result<(Resource<DynPollable>,)> {
    let end = store.data_mut().wasi().elapsed.saturating_add(duration);
    timer_until(store, (end,))
}

fn timer_until(
    mut store: StoreContextMut<Host>,
    (end,): (u64,),
) -> wasmtime::Result<(Resource<DynPollable>,)> {
    let host = store.data_mut();
    host.stop_if_abandoned()?;
    let wasi = host.wasi();
    wasi.elapsed = wasi.elapsed.max(end);
    let timer = monotonic_clock::Host::subscribe_duration(&mut host.clocks(), 0)?;
    Ok((timer,))
}

/// A clock that always reads zero.
struct StoppedClock;

impl HostWallClock for StoppedClock {
    fn resolution(&self) -> Duration {
        Duration::from_nanos(1)
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

impl HostMonotonicClock for StoppedClock {
    fn resolution(&self) -> u64 {
        1
    }

    fn now(&self) -> u64 {
        0
    }
}
