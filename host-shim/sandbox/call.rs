//! One call of a component's export, in a fresh store and under a budget.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, anyhow};
use wasmtime::{Store, Trap};
use wasmtime_wasi::I32Exit;
use wasmtime_wasi::p2::pipe::MemoryOutputPipe;

use super::bindings::{Check, CheckPre};
use super::imports::{Host, Trace, View};
use super::limiter::Limiter;
use super::{exception, to_anyhow, watchdog};
use crate::support::limits::{self, Budget};

pub struct Call<T> {
    /// An error means that the sandbox stopped the check.
    pub returned: Result<(T, Trace)>,
    /// What the check printed, even if it was stopped.
    pub printed: String,
}

/// A check ended itself, as a language's runtime does on an exception that nothing catches.
#[derive(Debug)]
struct Crash(String);

impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self(how) = self;
        write!(
            formatter,
            "the check crashed ({how}); `--verbose` shows what it printed"
        )
    }
}

/// Nothing outlives the store, so one call can leave nothing behind for the next.
pub fn call<T: Send + 'static>(
    linked: &CheckPre<Host>,
    view: View,
    budget: Budget,
    export: impl FnOnce(&Check, &mut Store<Host>) -> wasmtime::Result<T> + Send + 'static,
) -> Call<T> {
    let printed = MemoryOutputPipe::new(limits::PRINTED_BYTES as usize);
    let abandoned = Arc::new(AtomicBool::new(false));
    let evidence = view.evidence.clone();
    let has_seen_secrets = view.raw_plan;
    let host = Host {
        view,
        limiter: Limiter::new(budget.memory),
        printed: printed.clone(),
        wasi: None,
        abandoned: abandoned.clone(),
        trace: Trace::default(),
        last_details: None,
        last_differences: None,
    };
    let linked = linked.clone();
    let mut returned = watchdog::run(budget.time, move || {
        let mut store = Store::new(linked.engine(), host);
        store.limiter(|host| &mut host.limiter);
        store.set_hostcall_fuel(limits::RESULT_BYTES as usize);
        store.set_fuel(budget.fuel).map_err(to_anyhow)?;
        let check = linked.instantiate(&mut store).map_err(explain_stop)?;
        // Copying a check's data costs fuel and mapping it does not, so the call starts afresh.
        store.set_fuel(budget.fuel).map_err(to_anyhow)?;
        let answer = export(&check, &mut store).map_err(explain_stop)?;
        Ok((answer, store.into_data().trace))
    });
    // If the check is still running, its next call to the host now fails.
    abandoned.store(true, Ordering::Relaxed);
    let printed = printed.contents();
    let mut text = String::from_utf8_lossy(&printed).into_owned();
    if printed.len() as u64 >= limits::PRINTED_BYTES {
        // The last line may end in half of a secret, which no scrub would know.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        text += "(the rest is dropped)\n";
    }
    if returned.as_ref().is_err_and(|error| error.is::<Crash>()) {
        // Masking comes first, since the message may begin or end in the middle of a secret.
        let masked = if has_seen_secrets {
            evidence.scrub_quotes(&text).into()
        } else {
            evidence.scrub(&text)
        };
        if let Some(message) = exception::message(&masked) {
            returned = Err(anyhow!("the check crashed: {message}"));
        }
    }
    Call {
        returned,
        printed: text,
    }
}

fn explain_stop(error: wasmtime::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(Trap::OutOfFuel) => {
            anyhow!(
                "the check ran out of fuel; look for an endless loop in it or in its rules, \
                 or raise its `budget` in the policy"
            )
        }
        Some(Trap::StackOverflow) => anyhow!(
            "the check overflowed its stack; look for endless recursion in it or in its rules"
        ),
        // Most languages keep a second stack in the check's memory, and run off the end of that.
        Some(Trap::MemoryOutOfBounds) => anyhow!(
            "the check ran off the end of its memory, which endless recursion does; \
             look for that in it or in its rules"
        ),
        Some(trap) => anyhow!(Crash(trap.to_string())),
        None if error.is::<I32Exit>() => anyhow!(Crash("it exited".into())),
        None => anyhow!("the check was stopped: {}", error.root_cause()),
    }
}
