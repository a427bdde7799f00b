//! Apply logs, and dig's output.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    apply_finished::log::Log::default().add(text);
    cloud_ready::dns::parse(text).judge("dig", &["192.0.2.1".into()], true);
});
