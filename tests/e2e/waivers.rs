//! Standing exceptions in a policy.

use serde_json::json;
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, UNPROVEN};
use crate::support::{Ran, Scratch};

const WAIVER: &str = "check: plan-deletes, subject: 'aws_db_instance.*', reason: It is rebuilt";

fn waiving(more: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "p.yaml",
        format!("{{version: 1, extends: [no-deletes], waivers: [{{{WAIVER}, {more}}}]}}"),
    );
    scratch
}

fn check(scratch: &Scratch, flags: &str) -> Ran {
    scratch.run(&format!(
        "mergeproof check $F/plans/db-destroy.json --policy p.yaml {flags}"
    ))
}

#[test_case("", "" => PASS; "with no limit")]
#[test_case("code: delete", "" => PASS; "its code")]
#[test_case("code: replace", "" => FAIL; "another code")]
#[test_case("stack: 'dev/*'", "--stack dev/db" => PASS; "its stack")]
#[test_case("stack: 'dev/*'", "--stack prod/dev/db" => FAIL; "another stack")]
#[test_case("stack: 'dev/*'", "--stack dev/../prod" => FAIL; "a name that only starts like its stack")]
#[test_case("stack: '*'", "" => FAIL; "a stack with no name")]
#[test_case("expires: 2027-01-31", "--today 2027-01-31" => PASS; "its last day")]
#[test_case("expires: 2027-01-31", "--today 2027-02-01" => FAIL; "the day after")]
#[test_case("expires: 2020-01-01", "" => FAIL; "long ago by the clock")]
#[test_case("expires: 2999-01-01", "" => PASS; "far ahead by the clock")]
#[test_case("expires: 2027-02-30", "" => ERROR; "no such day")]
#[test_case("expires: 31.01.2027", "" => ERROR; "another spelling of a day")]
#[test_case("expires: ", "" => ERROR; "a forgotten day")]
#[test_case("stacks: dev", "" => ERROR; "a misspelt limit")]
#[test_case("", "--policy protect-data-and-traffic" => FAIL; "another policy's check")]
fn a_waiver(more: &str, flags: &str) -> i32 {
    check(&waiving(more), flags).code
}

#[test]
fn a_bases_waiver_does_not_lift_the_checks_of_its_heir() {
    let scratch = waiving("");
    scratch.ok("mv p.yaml base.yaml");
    scratch.write("p.yaml", "{version: 1, extends: [./base.yaml]}");
    check(&scratch, "")
        .exits(PASS)
        .says("waived")
        .says("It is rebuilt");
    scratch.write(
        "p.yaml",
        "{version: 1, extends: [./base.yaml], checks: [{use: plan-deletes}]}",
    );
    check(&scratch, "").exits(FAIL).says("is unused");
}

#[test]
fn a_waiver_for_no_check_is_an_error() {
    let scratch = waiving("");
    scratch.write(
        "p.yaml",
        scratch
            .read("p.yaml")
            .replace("plan-deletes", "plan-delete"),
    );
    check(&scratch, "")
        .exits(ERROR)
        .says("did you mean `plan-deletes`");
}

#[test]
fn it_lifts_neither_an_error_nor_an_unread_file() {
    let waiver = json!({"check": "generation-settled", "subject": "*", "reason": "All of it"});
    let policy =
        json!({"version": 1, "checks": [{"use": "generation-settled"}], "waivers": [waiver]});
    let scratch = Scratch::new();
    scratch.write("p.yaml", policy).write("blank", "");
    let check = "mergeproof check --policy p.yaml";
    let pending = "-e objects=$F/kubernetes/deployment-just-edited.json";
    scratch
        .run(&format!("{check} {pending}"))
        .exits(PASS)
        .says("waived");
    scratch
        .run(&format!("{check} {pending} -e objects=blank"))
        .exits(UNPROVEN)
        .says("blank-file");
    scratch.run(check).exits(ERROR);
}

#[test_case("", "a=$F/plans/db-destroy.json", 0; "one stack uses it")]
#[test_case("", "a=$F/plans/no-changes.json", 1; "no stack uses it")]
#[test_case("expires: 2020-01-01", "a=$F/plans/db-destroy.json", 1; "it has expired")]
fn it_is_reported_once_for_the_run(more: &str, plan: &str, times: usize) {
    let flags = format!("--plan {plan} --plan b=$F/plans/no-changes.json --policy p.yaml");
    let report = waiving(more).run(&format!("mergeproof check {flags}")).out;
    assert_eq!(
        report.matches("(waiver 1 of p.yaml)").count(),
        times,
        "{report}"
    );
}

#[test]
fn the_day_is_shown_only_if_it_mattered_and_a_bundle_keeps_it() {
    let dated = waiving("expires: 2020-01-31");
    let then = check(&dated, "--today 2020-01-01 --bundle b --format json").exits(PASS);
    assert_eq!(then.json()["today"], "2020-01-01");
    assert_eq!(dated.run("mergeproof replay b --format json").out, then.out);

    let unused = waiving("expires: 2020-01-31, code: replace");
    check(&unused, "--today 2020-01-01 --format json").hides("2020-01-01");
}

#[test_case("", "" => ""; "it was used")]
#[test_case("code: replace", "--stack dev" => "is unused in this run"; "it is for any stack")]
#[test_case("stack: dev", "--stack prod" => ""; "another stack may need it")]
#[test_case("stack: dev, code: replace", "--stack dev" => "is unused in this run"; "its own stack did not need it")]
#[test_case("stack: dev", "" => "is unused, as it is for the stacks `dev` and this run names none"; "no stack is named")]
#[test_case("code: replace, expires: 2999-01-01", "" => "is unused in this run"; "it has yet to expire")]
#[test_case("stack: dev, expires: 2020-01-01", "--stack prod"
    => "expired after 2020-01-01; renew it or remove it"; "it has expired")]
fn what_is_said_of_a_waiver_when(more: &str, flags: &str) -> String {
    let report = check(&waiving(more), &format!("{flags} --format json")).json();
    let message = report["notices"][0]["message"].as_str().unwrap_or_default();
    let what = message.trim_start_matches("The waiver for `aws_db_instance.*` ");
    what.trim_end_matches(" (waiver 1 of p.yaml)").into()
}

#[test]
fn a_run_of_several_stacks_tells_of_a_waiver_for_none_of_them() {
    let plans = "--plan a=$F/plans/no-changes.json --plan b=$F/plans/no-changes.json";
    waiving("stack: dev")
        .run(&format!("mergeproof check {plans} --policy p.yaml"))
        .exits(PASS)
        .says("is unused in this run");
}
