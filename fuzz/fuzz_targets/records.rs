//! Records, pull requests with their acceptances, and receipts.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| mergeproof::fuzzing::record(text));
