//! Revision strings and URLs: whatever comes out as a commit is hex.
#![no_main]

use shared::revision::{full_id, in_chart_version, in_flux_revision, repository};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for find_commit in [full_id, in_flux_revision, in_chart_version] {
        if let Some(commit) = find_commit(text) {
            assert!(commit.len() >= 12);
            assert!(commit.bytes().all(|digit| digit.is_ascii_hexdigit()));
        }
    }
    repository(text);
    mergeproof::fuzzing::policy(text);
});
