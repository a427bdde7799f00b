//! Writing receipts, and giving them and bundles as evidence. Chains of them are in `verify`.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::encoding::Encoding;
use crate::support::exit::{ERROR, FAIL, PASS};
use crate::support::fake_github::HEAD;
use crate::support::{Ran, Scratch, check_each, files_in, flagged, keys, plan, replaced, resource};

/// Has the plans of one change, and the signed receipt of its review as `review.json`.
fn reviewed() -> Scratch {
    let scratch = Scratch::new();
    keys::write_two_pairs(&scratch);
    scratch.steps(&[
        "cp $F/reviewed/* .",
        "mergeproof check reviewed.json --stack prod --receipt review.json --key key.pem",
    ]);
    scratch
}

fn compare(scratch: &Scratch, reviewed: &str, flags: &str) -> Ran {
    scratch.run(&format!(
        "mergeproof check planned-again.json -e reviewed={reviewed} {flags}"
    ))
}

fn statement(scratch: &Scratch, file: &str) -> Value {
    serde_json::from_str(&scratch.read(file)).unwrap()
}

#[test]
fn the_statement_names_the_commit_each_file_and_what_judged_them() {
    let scratch = reviewed();
    let report = scratch
        .run(&format!(
            "mergeproof check reviewed.json --policy protect-data-and-traffic --use provenance \
             -e pull-request=$F/github/gh-pr-view.json --commit {HEAD} \
             --bundle run.bundle --receipt bare.json --format json"
        ))
        .exits(PASS)
        .hides("\"time\"")
        .json();
    let statement = statement(&scratch, "bare.json");
    let sha256 = |file: &str| scratch.ok(&format!("sha256sum {file}"))[..64].to_owned();
    let subjects = json!([
        {"name": "commit", "digest": {"gitCommit": HEAD}},
        {"name": "plan", "digest": {"sha256": sha256("reviewed.json")}},
        {"name": "pull-request", "digest": {"sha256": sha256("$F/github/gh-pr-view.json")}},
    ]);
    assert_eq!(statement["subject"], subjects);
    let predicate = &statement["predicate"];
    assert_eq!(predicate["bundle_sha256"], sha256("run.bundle"));
    assert_eq!(
        predicate["approvals"],
        json!([{"approved_by": "reviewer", "commit": HEAD}])
    );
    assert_eq!(predicate["request"]["why"], "The disk is nearly full.");
    assert_eq!(
        predicate["checks"][0]["component"],
        report["checks"][0]["component"]
    );
    for field in ["verdict", "fingerprint", "policy_sha256", "gaps"] {
        assert_eq!(predicate[field], report[field], "{field}");
    }
}

#[test]
fn a_receipt_holds_no_value_of_an_attribute() {
    let side = |name: &str| json!({"id": "id-0001", "name": name, "size": 987_654_321});
    let change = json!({"before": side("old-name"), "after": side("new-name")});
    let changes = [resource("aws_db_instance.main", "delete create", change)];
    let scratch = Scratch::new();
    scratch
        .write("plan.json", plan(&changes))
        .run("mergeproof check plan.json --receipt bare.json")
        .exits(FAIL);
    let receipt = scratch.run("cat bare.json").says("aws_db_instance.main");
    receipt
        .hides("id-0001")
        .hides("old-name")
        .hides("new-name")
        .hides("987654321");
}

#[test]
fn a_plan_its_bundle_and_its_receipt_give_the_same_findings() {
    let scratch = reviewed();
    scratch.ok("mergeproof check reviewed.json --bundle run.bundle");
    check_each(&files_in("tests/fixtures/reviewed"), |plan| {
        let findings = ["reviewed.json", "run.bundle", "review.json"].map(|reviewed| {
            let line = format!("mergeproof check {} -e reviewed={reviewed}", plan.display());
            flagged(&scratch.run(&format!("{line} --format json")).json())
        });
        assert_eq!(findings[0], findings[1]);
        assert_eq!(findings[0], findings[2]);
        let is_the_same = plan.ends_with("reviewed.json") || plan.ends_with("planned-again.json");
        assert_eq!(findings[0].is_empty(), is_the_same);
    });
}

#[test]
fn every_real_plan_is_as_its_own_receipt_says() {
    let mut plans = files_in("tests/fixtures/plans");
    plans.push(crate::support::root().join("tests/fixtures/pulumi-open-ssh.json"));
    check_each(&plans, |plan| {
        let plan = plan.display();
        Scratch::new()
            .write(
                "p.yaml",
                "version: 1\nchecks: [{use: plan-deletes, level: warn}]",
            )
            .steps(&[&format!(
                "mergeproof check {plan} --policy p.yaml --receipt r.json"
            )])
            .ok(&format!(
                "mergeproof check {plan} --use plan-reviewed -e reviewed=r.json"
            ));
    });
}

#[test]
fn a_signature_is_checked_only_with_a_key() {
    let scratch = reviewed();
    compare(&scratch, "review.json", "--key key.pub")
        .exits(PASS)
        .hides("No signature");
    compare(&scratch, "review.json", "")
        .exits(PASS)
        .says("No signature");
}

#[test_case("review.json", "other.pub", "another key" ; "another key")]
#[test_case("bare.json", "key.pub", "not signed" ; "a bare statement")]
#[test_case("bare.json", "key.pem --receipt next.json", "not signed" ; "a bare one, when signing")]
#[test_case("reviewed.json", "key.pub", "not a receipt" ; "a plan in its place")]
#[test_case("run.bundle", "key.pub", "not a receipt" ; "a bundle in its place")]
#[test_case("reviewed.json", "key.pem", "nothing to sign" ; "a plan, with the private key")]
fn a_key_refuses_what_it_did_not_sign(reviewed_file: &str, key: &str, message: &str) {
    let scratch = reviewed();
    scratch.ok("mergeproof check reviewed.json --bundle run.bundle --receipt bare.json");
    compare(&scratch, reviewed_file, &format!("--key {key}"))
        .exits(ERROR)
        .says(message);
}

#[test_case("prod", PASS ; "its own")]
#[test_case("dev", FAIL ; "another")]
fn a_receipt_is_for_one_stack(stack: &str, code: i32) {
    compare(&reviewed(), "review.json", &format!("--stack {stack}")).exits(code);
}

#[test_case("check review.json", "give this file as `-e reviewed=FILE`" ; "a receipt as the plan")]
#[test_case("check reviewed.json -e reviewed=planless.json", "had no `plan`" ; "one with no plan")]
#[test_case("check reviewed.json -e reviewed=later.json", "upgrade mergeproof" ; "a later version")]
#[test_case("check reviewed.json -e reviewed=cut.json", "damaged" ; "one that is cut off")]
#[test_case("check reviewed.json --receipt r --follows reviewed.json", "not a receipt" ; "follows")]
#[test_case("check reviewed.json --receipt r --key key.pub", "public key" ; "signing with it")]
#[test_case("check reviewed.json --receipt r --key env://UNSET", "UNSET holds no key" ; "no key")]
#[test_case("check reviewed.json --receipt r --key review.json", "no key in PEM" ; "another file")]
#[test_case("check --exit-code 0 --receipt r", "give --commit" ; "nothing to be about")]
fn a_mistake_is_named(arguments: &str, message: &str) {
    let scratch = reviewed();
    scratch.steps(&[
        &format!("mergeproof check --exit-code 0 --commit {HEAD} --receipt planless.json"),
        "head -c 500 review.json >cut.json",
    ]);
    let later = replaced(&scratch.read("planless.json"), "receipt:v1", "receipt:v2");
    scratch.write("later.json", later);
    scratch
        .run(&format!("mergeproof {arguments}"))
        .exits(ERROR)
        .says(message);
    assert!(!scratch.has("r"));
}

#[test]
fn a_key_that_is_given_in_place_of_its_name_is_not_printed() {
    let scratch = reviewed();
    let key = scratch.read("key.pem");
    scratch
        .run("mergeproof check reviewed.json --receipt r --key \"$(cat key.pem)\"")
        .exits(ERROR)
        .says("not the key itself")
        .hides(key.lines().nth(1).unwrap());
}

#[test]
fn a_key_may_come_from_a_variable() {
    let scratch = reviewed();
    scratch.steps(&[
        "K=$(cat key.pem) mergeproof check reviewed.json --receipt r.json --key env://K",
        "K=$(cat key.pub) mergeproof verify r.json --key env://K",
    ]);
}

#[test]
fn receipts_and_keys_are_read_however_they_were_saved() {
    let scratch = reviewed();
    let indented = serde_json::to_string_pretty(&statement(&scratch, "review.json")).unwrap();
    let key = scratch.read("key.pub");
    for encoding in Encoding::ALL {
        scratch.write_bytes(
            "saved.json",
            &encoding.encode(&indented.replace('\n', "\r\n")),
        );
        scratch.write_bytes("saved.pub", &encoding.encode(&key.replace('\n', "\r\n")));
        compare(&scratch, "saved.json", "--key saved.pub").exits(PASS);
    }
}

#[test_case("check absent.json --receipt review.json" ; "an error")]
#[test_case("check reviewed.json --receipt review.json --no-such-flag" ; "a usage error")]
#[test_case("check reviewed.json --receipt review.json --report json=no/r" ; "a lost report")]
#[test_case("check reviewed.json --receipt review.json >/dev/full" ; "lost output")]
fn a_run_that_ends_in_an_error_leaves_no_passing_receipt(arguments: &str) {
    let scratch = reviewed();
    scratch.run(&format!("mergeproof {arguments}")).exits(ERROR);
    assert!(!scratch.has("review.json"));
}

#[test_case("review.json", "-e reviewed=review.json" ; "the reviewed receipt")]
#[test_case("review.json", "--follows review.json" ; "the one that it follows")]
#[test_case("key.pem", "--key key.pem" ; "the key")]
fn a_receipt_takes_the_place_of_no_input(file: &str, flags: &str) {
    let scratch = reviewed();
    let content = scratch.read(file);
    let line = format!("mergeproof check reviewed.json {flags} --receipt {file}");
    scratch.run(&line).exits(ERROR).says("is an input");
    assert_eq!(scratch.read(file), content);
}

#[test]
fn a_bundle_stands_in_for_its_plan_and_its_log() {
    let flags = |plan, log, follow_up| {
        format!(
            "--policy terraform {plan} -e apply-log={log} -e follow-up={follow_up} --format json"
        )
    };
    let original = flags(
        "$F/plans/alb-import-3-final.json",
        "$F/applies/alb-import.log",
        "$F/applies/alb-import-follow-up.json",
    );
    let scratch = Scratch::new();
    let first = scratch
        .run(&format!("mergeproof check {original} --bundle b"))
        .exits(PASS)
        .json();
    let second = scratch
        .run(&format!("mergeproof check {}", flags("b", "b", "b")))
        .json();
    for field in ["verdict", "checks", "gaps", "changes", "fingerprint"] {
        assert_eq!(first[field], second[field], "{field}");
    }
}

#[test]
fn a_bundle_as_a_plan_is_judged_afresh() {
    let scratch = Scratch::new();
    scratch
        .write(
            "lax.yaml",
            "version: 1\nchecks: [{use: plan-deletes, level: warn}]",
        )
        .ok("mergeproof check $F/plans/db-destroy.json --policy lax.yaml --bundle b");
    scratch.run("mergeproof check b").exits(FAIL);
    scratch
        .run("mergeproof check $F/plans/no-changes.json b")
        .exits(FAIL);
    scratch
        .run("mergeproof check -e follow-up=b")
        .exits(ERROR)
        .says("no `follow-up` in it");
}

#[test_case("db-destroy", json!([{"code": "delete", "verdict": "fail", "subject": "aws_db_instance.orders"}]))]
#[test_case("no-changes", json!([]))]
fn a_receipt_lists_the_findings_that_did_not_pass(plan: &str, findings: Value) {
    let scratch = Scratch::new();
    scratch.run(&format!(
        "mergeproof check $F/plans/{plan}.json --receipt bare.json"
    ));
    let statement = statement(&scratch, "bare.json");
    assert_eq!(statement["predicate"]["checks"][0]["findings"], findings);
}
