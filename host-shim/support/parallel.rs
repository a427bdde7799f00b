//! Does independent pieces of work on several threads, or in turn where no thread can be started.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread::Builder;

use rayon_core::ThreadPoolBuilder;

/// Each thread takes address space for its stack and its heap, which `ulimit -v` may limit.
const MOST_THREADS: usize = 4;
const MOST_COMPILING_THREADS: usize = 8;

/// Applies `work` to each item. The results are in the order of the items, whichever ends first.
pub fn map<I: Send, O: Send>(items: Vec<I>, work: impl Fn(I) -> O + Sync) -> Vec<O> {
    // Most runs have one check, and so need not even count the cores.
    if items.len() <= 1 {
        return items.into_iter().map(work).collect();
    }
    let threads = threads(MOST_THREADS).min(items.len());
    let waiting = Mutex::new(items.into_iter().enumerate());
    let take_next = || {
        waiting
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .next()
    };
    let work_through = || {
        let mut done = Vec::new();
        while let Some((position, item)) = take_next() {
            done.push((position, work(item)));
        }
        done
    };

    let mut done = std::thread::scope(|scope| {
        let mut others = Vec::new();
        for _ in 1..threads {
            others.extend(Builder::new().spawn_scoped(scope, work_through).ok());
        }
        let mut done = work_through();
        for thread in others {
            done.extend(thread.join().expect("checks run under a watchdog"));
        }
        done
    });
    done.sort_by_key(|(position, _)| *position);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Does `aside` on another thread while this one does `main`.
pub fn join<A: Send, M>(aside: impl Fn() -> A + Sync, main: impl FnOnce() -> M) -> (A, M) {
    std::thread::scope(|scope| {
        let thread = Builder::new().spawn_scoped(scope, &aside);
        let from_main = main();
        match thread {
            Ok(thread) => (thread.join().expect("the work does not panic"), from_main),
            Err(_no_thread) => (aside(), from_main),
        }
    })
}

/// Does work that uses rayon, as wasmtime's compiler does, in a pool of its own.
///
/// rayon's global pool takes a thread for every core, and panics if it cannot have one.
pub fn in_pool<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads(MOST_COMPILING_THREADS))
        .build();
    let this_thread_alone = |_| {
        ThreadPoolBuilder::new()
            .num_threads(1)
            .use_current_thread()
            .build()
    };
    match pool.or_else(this_thread_alone) {
        Ok(pool) => pool.install(work),
        // An earlier call has made this thread a pool already.
        Err(_) => work(),
    }
}

/// How many pieces of work that keep a processor busy are worth doing at once.
pub fn cores() -> usize {
    threads(MOST_THREADS)
}

fn threads(most: usize) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    cores.min(most)
}
