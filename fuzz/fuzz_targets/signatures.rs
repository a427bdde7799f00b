//! The signatures of checks, their manifests and keys, and the lock files that hold them.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| mergeproof::fuzzing::signature(text));
