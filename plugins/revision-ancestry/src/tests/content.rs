//! A later revision has the commit only if it still has what the commit changed.

use mergeproof_sdk::testing::Fake;
use serde_json::json;
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{MINE, NEW, application, patched, run_in, status};

fn edit(path: &str) -> Fake {
    Fake::default().edit(MINE, path)
}

#[test_case(edit("web/a").edit(NEW, "web/b") => ("pass live".to_owned(), 0); "an unrelated later commit")]
#[test_case(edit("web/a").edit(NEW, "web/a") => ("pass live".to_owned(), 1); "the same lines again")]
#[test_case(edit("web/a").revert(NEW, "web/a") => ("fail undone".to_owned(), 0); "a revert")]
#[test_case(edit("web/a").edit(MINE, "web/b").revert(NEW, "web/b") => ("unproven undone".to_owned(), 0); "half a revert")]
#[test_case(edit("api/a") => ("pass live, pass untouched".to_owned(), 0); "another application's files")]
fn findings_and_gaps(history: Fake) -> (String, usize) {
    let later = patched(application(), status(json!({"sync": {"revision": NEW}})));
    let outcome = run_in(history, json!({}), &[later]).unwrap();
    (verdicts_and_codes(&outcome), outcome.gaps.len())
}
