//! Terraform code, as `--source` reads it.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| mergeproof::fuzzing::code(text));
