//! What the host works out from a plan that it has read.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mergeproof::fuzzing::view(bytes));
