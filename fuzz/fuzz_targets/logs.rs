//! Apply logs, and dig's output.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    apply_finished::log::Log::default().add(text);

    let mut settings = cloud_ready::Settings::default();
    settings.answers = cloud_ready::Answers::ForEveryName(vec!["192.0.2.1".into()]);
    settings.no_other_answers = true;
    for lookup in cloud_ready::dns::parse(text, &Default::default()) {
        lookup.finding("dig", &settings);
    }
});
