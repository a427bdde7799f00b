//! Policies that extend others, that are given together, or that are for some stacks.

use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, UNPROVEN};
use crate::support::{Ran, Scratch};

const STRICT: &str = "{version: 1, checks: [{use: plan-deletes}]}";
const LAX: &str = "{version: 1, checks: [{use: plan-deletes, level: warn}]}";

fn check(scratch: &Scratch, flags: &str) -> Ran {
    scratch.run(&format!(
        "mergeproof check $F/plans/db-destroy.json {flags}"
    ))
}

fn policies(own: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("org/strict.yaml", STRICT)
        .write("org/lax.yaml", LAX)
        .write("org/middle.yaml", "{version: 1, extends: [./strict.yaml]}")
        .write("team/p.yaml", format!("{{version: 1, {own}}}"));
    scratch
}

#[test_case("extends: [../org/middle.yaml]" => FAIL; "a base's base")]
#[test_case("extends: [../org/strict.yaml], checks: [{use: plan-deletes, level: warn}]" => PASS; "the same id replaces")]
#[test_case("extends: [../org/strict.yaml], checks: [{id: a, use: plan-deletes, level: warn}]" => FAIL; "another id adds")]
#[test_case("extends: [../org/strict.yaml, ../org/lax.yaml]" => FAIL; "a later base replaces nothing")]
#[test_case("extends: [../org/absent.yaml]" => ERROR; "a missing base")]
#[test_case("extends: [../team/p.yaml]" => ERROR; "a circle by another spelling")]
#[test_case("extends: []" => ERROR; "nothing at all")]
fn a_policy_with(own: &str) -> i32 {
    check(&policies(own), "--policy team/p.yaml").code
}

#[test_case("" => 2; "with no id they are added")]
#[test_case("id: jq, " => 1; "with its id they replace")]
fn rules_of_ones_own(id: &str) -> usize {
    let rule = "{id: a, each: change, deny: '.type == \"a\"', message: m, rejects: {type: a}}";
    let own =
        format!("extends: [blast-radius], checks: [{{{id}use: jq, with: {{rules: [{rule}]}}}}]");
    policies(&own)
        .ok("mergeproof explain team/p.yaml")
        .matches("# from")
        .count()
}

#[test]
fn a_policy_outside_the_repository_cannot_lead_back_into_its_checkout() {
    let (scratch, outside) = (policies(""), Scratch::new());
    scratch.steps(&["git init -q", "git add .", "git commit -qm base"]);
    let flags = format!(
        "--policy org/lax.yaml --policy {}/p.yaml --policy-ref HEAD",
        outside.path().display()
    );
    outside.write("p.yaml", STRICT);
    check(&scratch, &flags).exits(FAIL);
    outside.write(
        "p.yaml",
        format!(
            "{{version: 1, extends: [{}/org/lax.yaml]}}",
            scratch.path().display()
        ),
    );
    check(&scratch, &flags)
        .exits(ERROR)
        .says("cannot name a file inside it");
}

#[test]
fn a_base_that_is_reached_twice_runs_once() {
    let scratch = policies("extends: [../org/middle.yaml, ../org/strict.yaml]");
    let report = check(&scratch, "--policy team/p.yaml --format json").json();
    assert_eq!(report["checks"].as_array().unwrap().len(), 1);
}

#[test_case("--policy org/lax.yaml --policy org/strict.yaml"; "the strict one last")]
#[test_case("--policy org/strict.yaml --policy org/lax.yaml"; "the strict one first")]
fn all_policies_must_hold(flags: &str) {
    check(&policies(""), flags)
        .exits(FAIL)
        .says(":plan-deletes");
}

#[test_case("extends: [agent-guardrails]", true; "it is inherited")]
#[test_case("extends: [agent-guardrails], trust-intent: false", false; "it is overridden")]
#[test_case("extends: [agent-guardrails, no-deletes], checks: [{use: plan-deletes}]", false; "the bases disagree")]
fn trust_in_intents(own: &str, is_trusted: bool) {
    let explained = policies(own).ok("mergeproof explain team/p.yaml");
    let (_others, deletes) = explained.split_once(r#"id: "plan-deletes""#).unwrap();
    assert_eq!(
        deletes.contains("trust-intent: true"),
        is_trusted,
        "{explained}"
    );
}

#[test_case("--stack prod/db" => FAIL; "a stack that it names")]
#[test_case("" => FAIL; "a stack with no name")]
#[test_case("--stack dev/db" => UNPROVEN; "a stack that no check judges")]
#[test_case("--stack dev/db --use plan-deletes" => FAIL; "the flag adds it for every stack")]
fn a_check_for_some_stacks(flags: &str) -> i32 {
    let scratch = policies("checks: [{use: plan-deletes, stacks: ['prod/*']}]");
    check(&scratch, &format!("--policy team/p.yaml {flags}")).code
}

#[test]
fn a_need_that_is_for_other_stacks_skips_nothing() {
    let own = "checks: [{id: a, use: plan-deletes, stacks: [prod]}, {id: b, use: plan-deletes, needs: [a]}]";
    check(&policies(own), "--policy team/p.yaml --stack dev")
        .exits(FAIL)
        .says("b: fail");
}

#[test]
fn every_file_comes_from_the_ref_and_counts_in_the_digest() {
    let scratch = policies("extends: [../org/middle.yaml]");
    let digest = |flags: &str, code| {
        let flags = format!("--policy team/p.yaml --format json {flags}");
        check(&scratch, &flags).exits(code).json()["policy_sha256"].take()
    };
    let before = digest("--bundle b", FAIL);
    scratch
        .steps(&["git init -q", "git add org team", "git commit -qm base"])
        .write("org/strict.yaml", LAX);
    assert_ne!(digest("", PASS), before);
    assert_eq!(digest("--policy-ref HEAD", FAIL), before);
    assert_eq!(
        scratch.run("mergeproof replay b --format json").json()["policy_sha256"],
        before
    );
}

#[test]
fn a_base_in_the_checkout_cannot_escape_the_ref_by_an_absolute_path() {
    let scratch = policies("");
    let own = format!(
        "{{version: 1, extends: [{}/org/lax.yaml]}}",
        scratch.path().display()
    );
    scratch
        .write("team/p.yaml", own)
        .steps(&["git init -q", "git add .", "git commit -qm base"]);
    check(&scratch, "--policy team/p.yaml --policy-ref HEAD")
        .exits(ERROR)
        .says("relative path");
}

#[test]
fn diff_guard_protects_an_extended_file() {
    let scratch = policies("extends: [../org/strict.yaml], checks: [{use: diff-guard}]");
    scratch
        .steps(&["git init -q", "git add .", "git commit -qm base"])
        .write("org/strict.yaml", LAX)
        .steps(&["git diff >d.diff"]);
    check(&scratch, "--policy team/p.yaml -e diff=d.diff")
        .says("org/strict.yaml:1 [protected-path]");
}

#[test_case("team/p.yaml"; "the extending policy's lock")]
#[test_case("org/own.yaml"; "the base's own lock")]
fn an_inherited_component_is_pinned_by(locked: &str) {
    let scratch = policies("extends: [../org/own.yaml]");
    scratch
        .write("org/own.yaml", "{version: 1, checks: [{use: ./a.wasm}]}")
        .steps(&[
            "cp $ROOT/plugins/dist/plan-intent.wasm org/a.wasm",
            &format!("mergeproof lock {locked}"),
        ]);
    check(&scratch, "--policy team/p.yaml").says("this check needs");
    scratch.ok("cp $ROOT/plugins/dist/exit-code.wasm org/a.wasm");
    check(&scratch, "--policy team/p.yaml")
        .exits(ERROR)
        .says("is pinned to");
}
