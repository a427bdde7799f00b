//! What users stored with a release. These files are never rebuilt: every later release must read them
//! as they are.

use serde_json::json;

use crate::support::exit::{FAIL, PASS};
use crate::support::fake_github::{BOT, FakeGithub, HEAD};
use crate::support::{Scratch, fixture, plan, resource, run};

#[test]
fn a_component_policy_lock_and_intent_still_load() {
    run("cd $F/1.0.0 && mergeproof check plan.json --policy policy.yaml -e intent=intent.yaml")
        .exits(FAIL)
        .says("[protected]")
        .says("plan-intent: pass");
}

#[test]
fn a_bundle_still_replays_to_the_same_report() {
    let replayed = run("mergeproof replay $F/1.0.0/run.bundle --format json").exits(FAIL);
    assert_eq!(replayed.out, fixture("1.0.0/report.json"));
}

/// 1.0.0 wrote this one from ten plans, an Application, a diff and a repository, with its own
/// checks.
#[test]
fn a_bundle_with_every_kind_of_evidence_still_replays_to_the_same_report() {
    let replayed = run("mergeproof replay $F/bundles/version-1.bundle --format json").exits(FAIL);
    assert_eq!(replayed.out, fixture("bundles/version-1.report.json"));
}

#[test]
fn a_record_is_still_resumed() {
    let github = FakeGithub::start();
    let old_record = fixture("1.0.0/record.md");
    github.state().repository.add_comment(BOT, &old_record);

    let command = github.command();
    run(&format!("{command} record $F/1.0.0/report.json --pr 7")).exits(FAIL);

    let (_markers, old_section) = old_record.rsplit_once(" -->\n").unwrap();
    let record = github.record();
    assert!(record.contains(old_section), "{record}");
    assert_eq!(github.label(), "failed");
}

#[test]
fn a_component_of_the_first_release_gets_an_intent_without_later_keys() {
    let intent = "{version: 1, allow: [{action: update, attributes: [a], values: {b: 1}}]}";
    let scratch = Scratch::new();
    let update = resource(
        "t.a",
        "update",
        json!({"before": {"b": 0}, "after": {"b": 1}}),
    );
    scratch
        .write("plan.json", plan(&[update]))
        .write("intent.yaml", intent)
        .run("mergeproof check plan.json --use $F/plan-intent-1.0.0.wasm -e intent=intent.yaml")
        .exits(PASS)
        .says("was not given their `values`");
}

#[test]
fn receipts_of_version_1_still_verify() {
    run("cd $F/receipts && mergeproof verify *.receipt.json --key key.pub --require after-merge")
        .exits(PASS)
        .says("Approved by:  reviewer");
}

#[test]
fn a_receipt_of_version_1_still_has_its_plans_digests_and_fingerprint() {
    let reviewed = "-e reviewed=before-merge.receipt.json --key key.pub --format json";
    let report = run(&format!(
        "cd $F/receipts && mergeproof check plan.json {reviewed}"
    ));
    let fingerprint = report.exits(PASS).json()["fingerprint"].take();
    run("cd $F/receipts && mergeproof verify before-merge.receipt.json --key key.pub")
        .says(fingerprint.as_str().unwrap());
}

#[test]
fn a_policy_of_1_1_with_its_base_lock_component_and_intents_still_judges_each_stack() {
    let evidence = "--plans plans -e intent=intent.yaml -e prod/store:scan=scan.json";
    run(&format!(
        "cd $F/1.1.0 && mergeproof check {evidence} --policy policy.yaml --today 2027-01-01"
    ))
    .exits(FAIL)
    .says("dev/db: PASS")
    .says("waived aws_db_instance.orders [replace]")
    .says("fail aws_iam_policy.admin [conftest/")
    .says("warn aws_s3_bucket.exports [bucket-has-block]")
    .hides("aws_s3_bucket.logs [");
}

#[test]
fn a_component_of_1_1_still_finds_what_it_did() {
    run("cd $F/1.1.0 && mergeproof check plans/dev/db.json --stack prod/db --policy policy.yaml -e intent=intent.yaml")
        .exits(FAIL)
        .says("fail aws_db_instance.orders [protected]");
}

#[test]
fn test_cases_of_1_1_still_pass() {
    run("mergeproof test $F/1.1.0").exits(PASS).says("3 passed");
}

/// It holds a waiver, and a component that reads a plan's code and references through WIT 1.1.
#[test]
fn a_bundle_of_several_stacks_still_replays_to_the_same_report() {
    let replayed = run("mergeproof replay $F/1.1.0/run.bundle --format json").exits(FAIL);
    assert_eq!(replayed.out, fixture("1.1.0/run.report.json"));
}

#[test]
fn a_record_of_1_1_keeps_its_stacks_when_another_joins() {
    let github = FakeGithub::start();
    let old_record = fixture("1.1.0/record.md");
    github.state().repository.add_comment(BOT, &old_record);

    let check = "mergeproof check $F/plans/no-changes.json --stack new --format json";
    let command = github.command();
    run(&format!("{check} --commit {HEAD} | {command} record -")).exits(PASS);

    let record = github.record();
    for kept in ["Rebuilt nightly", "allows every action", "`new`"] {
        assert!(record.contains(kept), "{kept}: {record}");
    }
    assert_eq!(github.label(), "failed");
}

#[test]
fn a_report_of_1_1_can_still_be_combined() {
    run("mergeproof combine $F/1.1.0/report.json --expect-stack dev/db")
        .exits(FAIL)
        .says("stacks: 1 fail, 1 pass");
}
