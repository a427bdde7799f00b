//! Bundles, and the rendering of the reports in them.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mergeproof::fuzzing::bundle(bytes));
