//! What users stored with a release. These files are never rebuilt: every later release must read them
//! as they are.

use crate::support::exit::{FAIL, PASS};
use crate::support::fake_github::{BOT, FakeGithub};
use crate::support::{fixture, run};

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

    let comments = github.state().repository.comments.clone();
    assert_eq!(comments.len(), 1);
    let record = comments[0]["body"].as_str().unwrap();
    let (_heading, old_sections) = old_record.split_once("record\n").unwrap();
    assert!(record.ends_with(old_sections), "{record}");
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
