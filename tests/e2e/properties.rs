//! Seeded properties, run through the library.
//!
//! "Never passes" is also true of input that is always refused, so each such property has a plain
//! test beside it that shows what the undamaged input gives.

use mergeproof::{Format, Report, Request, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::encoding::Encoding;
use crate::support::{check_each, checkout_file, files_in, fixture, plan, resource};

/// Plans that delete, replace or forget something.
const LOSING_PLANS: &[&str] = &[
    "plans/replace-tainted.json",
    "plans/forget-tofu.json",
    "plans/count-shrink.json",
    "plans/deposed-object.json",
    "plans/destroy-plan.json",
];

pub fn config() -> ProptestConfig {
    // These tests call the library, and so do not all pass through `Scratch::new`.
    crate::freshness::stop_if_components_are_stale();
    ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn any_plan() -> impl Strategy<Value = String> {
    let paths = files_in("tests/fixtures/plans");
    select(paths.iter().map(checkout_file).collect::<Vec<_>>())
}

fn check(plan: impl Into<Vec<u8>>) -> Report {
    Request::new().evidence("plan", plan).judge()
}

/// The verdict of a policy that only warns about most deletes.
fn lenient_verdict(plan: &str) -> Verdict {
    let request = Request::new().evidence("plan", plan);
    request.policy("protect-data-and-traffic").judge().verdict
}

fn apply_verdict(log: &str) -> Verdict {
    let request = Request::new()
        .check("apply-finished")
        .evidence("plan", fixture("plans/alb-import-3-final.json"))
        .evidence("apply-log", log);
    request.judge().verdict
}

/// The same JSON, with each object's members rotated by `shift` and with `space` among them.
fn reordered(value: &Value, shift: usize, space: &str) -> String {
    let mut parts = Vec::new();
    match value {
        Value::Object(members) => {
            for (key, member) in members {
                let member = reordered(member, shift, space);
                parts.push(format!("{}{space}:{member}", json!(key)));
            }
            parts.rotate_left(shift % members.len().max(1));
            format!("{{{space}{}{space}}}", parts.join(","))
        }
        Value::Array(items) => {
            for item in items {
                parts.push(reordered(item, shift, space));
            }
            format!("[{}]", parts.join(","))
        }
        _ => value.to_string(),
    }
}

/// The plan with a delete of one more resource, somewhere among its changes.
fn with_a_delete(plan: &str, resource_type: &str, at: Index) -> String {
    let mut plan: Value = serde_json::from_str(plan).unwrap();
    let resources = plan["resource_changes"].as_array();
    let mut resources = resources.cloned().unwrap_or_default();
    let delete = resource(&format!("{resource_type}.extra"), "delete", json!({}));
    resources.insert(at.index(resources.len() + 1), delete);
    plan["resource_changes"] = resources.into();
    plan.to_string()
}

/// A plan that drops a secret member, which `side` marks with `mark`. Another resource holds
/// unmarked copies of it, inside a longer string and as a key.
fn plan_with_secret(secret: &str, side: &str, mark: Value) -> Value {
    let mut marked = json!({
        "before": {"members": [secret, "kept"]},
        "after": {"members": ["kept"]},
    });
    marked[side] = json!({"members": mark});
    let copies = json!({
        "before": {"members": [format!("user:{secret}")], "tags": {secret: 1}},
        "after": {"members": []},
    });
    plan(&[
        resource("google_project_iam_binding.a", "update", copies),
        resource("google_project_iam_binding.b", "update", marked),
    ])
}

#[test]
fn a_sound_plan_that_loses_something_fails() {
    check_each(LOSING_PLANS, |name| {
        assert_eq!(check(fixture(name)).verdict, Verdict::Fail);
    });
}

#[test]
fn a_whole_apply_log_passes() {
    let log = fixture("applies/alb-import.log");
    assert_eq!(apply_verdict(&log), Verdict::Pass);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_cut_plan_is_an_error(plan in any_plan(), end: Index) {
        let plan = plan.trim_end().as_bytes();
        let cut = &plan[..end.index(plan.len())];
        prop_assert_eq!(check(cut).verdict, Verdict::Error);
    }

    #[test]
    fn a_corrupt_plan_that_loses_something_never_passes(
        name in select(LOSING_PLANS),
        at: Index,
        byte: u8,
        is_dropped: bool,
    ) {
        let plan = fixture(name);
        // Half the time, the damage is in the part that the verdict hangs on.
        let offset = if byte.is_multiple_of(2) {
            plan.find("\"resource_changes\"").unwrap() + at.index(400)
        } else {
            at.index(plan.len())
        };
        let mut bytes = plan.into_bytes();
        if is_dropped {
            bytes.remove(offset);
        } else {
            // Half of any byte is ASCII, so the damage gets past the test for UTF-8.
            bytes[offset] = byte / 2;
        }
        prop_assert_ne!(check(bytes).verdict, Verdict::Pass);
    }

    #[test]
    fn order_whitespace_and_encoding_change_no_finding(
        plan in any_plan(),
        shift in 0..20usize,
        space in select(vec!["", " ", "\r\n\t"]),
        encoding in select(Encoding::ALL),
    ) {
        let variant = reordered(&serde_json::from_str(&plan).unwrap(), shift, space);
        let original = check(plan);
        prop_assert_ne!(original.verdict, Verdict::Error);
        prop_assert_eq!(check(encoding.encode(&variant)).checks, original.checks);
    }

    #[test]
    fn adding_a_delete_never_improves_a_verdict(
        plan in any_plan(),
        at: Index,
        resource_type in select(vec!["random_id", "aws_db_instance", "google_project", "x"]),
    ) {
        let changed = with_a_delete(&plan, resource_type, at);
        let before = lenient_verdict(&plan);
        prop_assert_ne!(before, Verdict::Error);
        prop_assert!(lenient_verdict(&changed) >= before);
        prop_assert_eq!(check(changed).verdict, Verdict::Fail);
    }

    #[test]
    fn a_marked_secret_is_in_no_output(
        tail in "[ -~é]{0,12}",
        side in select(vec!["before_sensitive", "after_sensitive"]),
        marks_whole_list: bool,
    ) {
        let mark = if marks_whole_list { json!(true) } else { json!([true]) };
        let plan = plan_with_secret(&format!("CANARY123{tail}!"), side, mark);
        let report = Request::new()
            .evidence("plan", plan.to_string())
            .evidence("intent", "version: 1")
            .judge();
        prop_assert_eq!(report.verdict, Verdict::Fail);
        for format in <Format as clap::ValueEnum>::value_variants() {
            prop_assert!(!report.render(*format).contains("CANARY"));
        }
    }

    #[test]
    fn a_cut_apply_log_never_passes(end: Index) {
        let log = fixture("applies/alb-import.log");
        // The cut may fall inside the summary line, up to 45 bytes into it.
        let longest = log.find("Apply complete").unwrap() + 45;
        prop_assert_ne!(apply_verdict(&log[..end.index(longest)]), Verdict::Pass);
    }
}
