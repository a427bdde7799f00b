//! A fingerprint is the same for two plans of one change, and differs for any other known value.

use mergeproof::{Request, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use test_case::test_case;

use crate::properties::config;
use crate::support::{Scratch, check_each, checkout_file, files_in, plan, resource, stack};

fn fingerprint(plan: &Value) -> String {
    let report = Request::new().evidence("plan", plan.to_string()).judge();
    report.fingerprint.expect("a plan has a fingerprint")
}

/// The plans that change some resource.
fn real_plans() -> Vec<Value> {
    let paths = files_in("tests/fixtures/plans");
    let parse = |path| serde_json::from_str(&checkout_file(path)).unwrap();
    let mut plans: Vec<Value> = paths.iter().map(parse).collect();
    plans.retain(|plan| !known_values(plan).is_empty());
    plans
}

/// JSON pointers to the values that a plan would leave behind, apart from those of a resource
/// that has secrets.
fn known_values(plan: &Value) -> Vec<String> {
    let mut pointers = Vec::new();
    for (position, entry) in plan["resource_changes"]
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
    {
        let change = &entry["change"];
        let writes = ["create", "update"]
            .iter()
            .any(|word| change["actions"].to_string().contains(word));
        if writes && !change["after_sensitive"].to_string().contains("true") {
            let root = format!("/resource_changes/{position}/change/after");
            add_leaves(&change["after"], root, &mut pointers);
        }
    }
    pointers
}

fn add_leaves(value: &Value, pointer: String, found: &mut Vec<String>) {
    match value {
        Value::Null => {}
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                add_leaves(item, format!("{pointer}/{index}"), found);
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                add_leaves(
                    member,
                    format!("{pointer}/{}", key.replace('/', "~1")),
                    found,
                );
            }
        }
        _ => found.push(pointer),
    }
}

fn comparison(plan: &Value, reviewed: &Value) -> Verdict {
    let request = Request::new()
        .check("plan-reviewed")
        .evidence("plan", plan.to_string());
    request
        .evidence("reviewed", reviewed.to_string())
        .judge()
        .verdict
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_other_known_value_changes_it(plan in select(real_plans()), place: Index, word in "[a-z]{12}") {
        let pointers = known_values(&plan);
        let mut other = plan.clone();
        let pointer: &String = place.get(&pointers);
        *other.pointer_mut(pointer).unwrap() = word.into();
        prop_assert_ne!(fingerprint(&other), fingerprint(&plan));
        prop_assert_ne!(comparison(&other, &plan), Verdict::Pass);
    }

    #[test]
    fn time_order_and_other_objects_do_not(plan in select(real_plans()), shift: Index, secret in "[a-z0-9]{20}") {
        let mut other = plan.clone();
        other["timestamp"] = "2031-01-01T00:00:00Z".into();
        other["resource_drift"] = json!([]);
        let changes = other["resource_changes"].as_array_mut().unwrap();
        let shift = shift.index(changes.len());
        changes.rotate_left(shift);
        // Its secret comes first, and so moves the ordinal of every other.
        let side = json!({"key": secret});
        let marks = json!({"key": true});
        let change = json!({"before": side, "after": side, "before_sensitive": marks, "after_sensitive": marks});
        changes.insert(0, resource("aaa.bystander", "no-op", change));
        prop_assert_eq!(fingerprint(&other), fingerprint(&plan));
        prop_assert_eq!(comparison(&other, &plan), Verdict::Pass);
    }
}

/// A bundle has whole values, where the reading of a plan takes only those that differ.
#[test]
fn a_bundle_has_the_fingerprint_of_its_plan() {
    check_each(&files_in("tests/fixtures/plans"), |path| {
        let scratch = Scratch::new();
        let listed = scratch.run(&format!(
            "mergeproof changes {} --format json",
            path.display()
        ));
        scratch.run(&format!("mergeproof check {} --bundle b", path.display()));
        let replayed = scratch.run("mergeproof replay b --format json").json();
        assert!(replayed["fingerprint"].is_string());
        assert_eq!(replayed["fingerprint"], listed.json()["fingerprint"]);
    });
}

fn update() -> Value {
    let before =
        json!({"id": "i-1", "size": 1, "seen": "monday", "etag": "a", "key": "old-secret"});
    let after = json!({"id": "i-1", "size": 2, "seen": "monday", "key": "new-secret"});
    let change = json!({
        "before": before, "after": after, "after_unknown": {"etag": true},
        "after_sensitive": {"key": true},
    });
    resource("t.a", "update", change)
}

#[test_case(&[("/change/before/size", json!(0))] => false ; "another old value")]
#[test_case(&[("/change/before/id", json!("i-2")), ("/change/after/id", json!("i-2"))] => false ; "another object")]
#[test_case(&[("/change/after/size", json!("2"))] => false ; "another type of value")]
#[test_case(&[("/change/actions", json!(["delete", "create"]))] => false ; "another effect")]
#[test_case(&[("/address", json!("t.b"))] => false ; "another address")]
#[test_case(&[("/change/after/key", json!("old-secret"))] => false ; "a secret that stays")]
#[test_case(&[("/change/after/key", json!("third-secret"))] => true ; "another new secret")]
#[test_case(&[("/change/before/etag", json!("b"))] => true ; "what gives way to an unknown")]
#[test_case(&[("/change/before/seen", json!("x")), ("/change/after/seen", json!("x"))] => true ; "a refreshed value")]
fn an_update_keeps_its_fingerprint_with(edits: &[(&str, Value)]) -> bool {
    let mut other = update();
    for (pointer, value) in edits {
        *other.pointer_mut(pointer).unwrap() = value.clone();
    }
    fingerprint(&plan(&[other])) == fingerprint(&plan(&[update()]))
}

#[test_case("logs-7654321", "private" => true ; "another random suffix")]
#[test_case("logs-1a2b3c4", "public-read" => false ; "another input")]
fn a_preview_keeps_its_fingerprint_with(bucket: &str, acl: &str) -> bool {
    let preview = |bucket: &str, acl: &str| {
        let step = json!({
            "op": "create", "urn": "urn:pulumi:prod::shop::aws:s3/bucket:Bucket::logs",
            "newState": {"inputs": {"bucket": bucket, "acl": acl}},
        });
        json!({"steps": [step], "changeSummary": {"create": 1}})
    };
    fingerprint(&preview(bucket, acl)) == fingerprint(&preview("logs-1a2b3c4", "private"))
}

#[test]
#[ignore = "needs terraform and tofu"]
fn real_plans_of_one_change_share_it_whichever_tool_made_them() {
    let scratch = stack::applied();
    let of_plan = |tool: &str, replicas: u32| {
        scratch.steps(&[
            &format!("{tool} init"),
            &format!("{tool} plan -var replicas={replicas} -out=tfplan"),
            &format!("{tool} show -json tfplan >plan.json"),
        ]);
        scratch
            .run("mergeproof changes plan.json --format json")
            .json()["fingerprint"]
            .take()
    };
    let reviewed = of_plan("terraform", 4);
    assert_eq!(of_plan("terraform", 4), reviewed);
    assert_eq!(of_plan("tofu", 4), reviewed);
    assert_ne!(of_plan("terraform", 0), reviewed);
}
