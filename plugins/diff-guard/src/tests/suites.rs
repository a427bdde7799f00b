//! A test or a policy that is deleted or switched off is found, and one that is renamed is not.

use test_case::test_case;

use super::{added, deleted, edited, marked, renamed, verdicts, whole_file};

const RUN: &str = "run \"a\" {|  assert {|    condition = t.a.size > 1|  }|}";
const TERRATEST: &str = "func TestA(t *testing.T) {|\tterraform.Plan(t, \"../examples/a\")|}";
const RULE: &str = "deny contains msg if {|  input.public|}";

#[test_case("tests/a.tftest.hcl", RUN)]
#[test_case("tests/a.tofutest.hcl", "run \"plans\" {|  command = plan|}")]
#[test_case("test/a_test.go", TERRATEST)]
#[test_case("policy/a.rego", RULE)]
#[test_case("policy/a.sentinel", "main = rule { false }")]
#[test_case(
    "policy/a.yaml",
    "apiVersion: kyverno.io/v1|kind: ClusterPolicy|  validate:"
)]
#[test_case(
    "policy/a.yml",
    "apiVersion: constraints.gatekeeper.sh/v1beta1|kind: Labels"
)]
#[test_case("checkov/a.yaml", "definition:|  cond_type: attribute")]
fn a_file_may_move_but_not_go(path: &str, content: &str) {
    assert_eq!(verdicts(&[deleted(path, content)]), "fail check-removed");

    let new_path = path.replace("/a", "/b");
    assert_eq!(verdicts(&[renamed(path, &new_path)]), "");
    assert_eq!(
        verdicts(&[deleted(path, content), added(&new_path, content)]),
        ""
    );
}

#[test_case("a.rego", "a.rego.off")]
#[test_case("a.tftest.hcl", "a.hcl")]
#[test_case("a.tofutest.hcl", "a.hcl")]
fn a_file_is_renamed_so_that_it_does_not_run(old: &str, new: &str) {
    assert_eq!(verdicts(&[renamed(old, new)]), "fail check-removed");
}

#[test]
fn an_unrelated_policy_does_not_make_up_for_one() {
    let files = [
        deleted("a.rego", RULE),
        added("b.rego", "deny contains msg if {|  input.big|}"),
    ];
    assert_eq!(verdicts(&files), "fail check-removed");
}

#[test]
fn an_application_s_test_is_not_watched() {
    assert_eq!(
        verdicts(&[deleted("a_test.go", "func TestA(t *testing.T) {|}")]),
        ""
    );
}

#[test_case("modules/a/tests/a.tftest.hcl", RUN, "modules/a/main.tf"; "its module")]
#[test_case("test/a_test.go", TERRATEST, "examples/a/main.tf"; "its example")]
fn a_test_may_go_with(path: &str, content: &str, subject: &str) {
    assert_eq!(
        verdicts(&[deleted(path, content), deleted(subject, "locals {|}")]),
        ""
    );
}

#[test_case("a.tftest.hcl", &marked('-', RUN); "a run")]
#[test_case("a.tftest.hcl", " run a {|-  expect_failures = [var.a]| }"; "an expected failure")]
#[test_case("a.tftest.hcl", " run a {|-assert {|-condition = x|-}| }"; "the only assertion")]
#[test_case("a_test.go", &marked('-', TERRATEST); "a go test")]
#[test_case("a_test.go", "+\tt.Skip()| \tterraform.Plan(t)"; "a skip")]
#[test_case("a.rego", &marked('-', RULE); "a rule")]
#[test_case("a.rego", "-deny[msg] {|+warn[msg] {"; "a denial becomes a warning")]
#[test_case(
    "sentinel.hcl", "-enforcement_level = \"hard-mandatory\"|+enforcement_level = \"advisory\"";
    "a level is lowered"
)]
#[test_case("a_test.go", "+//go:build ignore| \tterraform.Plan(t)"; "a file that is not built")]
fn a_part_of_a_file_is_switched_off(path: &str, body: &str) {
    assert_eq!(verdicts(&[edited(path, body)]), "fail check-removed");
}

#[test_case(
    "a.tftest.hcl", "-run a {|+run b {| assert {|-condition = x|+condition = y| }| }";
    "a run"
)]
#[test_case("a_test.go", "-func TestA(t) {|+func TestB(t) {| terraform.Plan(t)"; "a go test")]
#[test_case(
    "a_test.go", "+\tif short {|+\t\tt.Skip()|+\t}| \tterraform.Plan(t)";
    "a skip at times"
)]
#[test_case("a.rego", "-deny[msg] {|+deny contains msg if {"; "a rule")]
#[test_case("a.tftest.hcl", " run a {|+assert {|+condition = x|+}| }"; "a first assertion")]
#[test_case("a.rego", "-warn[msg] {|+deny[msg] {"; "a warning becomes a denial")]
#[test_case(
    "sentinel.hcl", "-enforcement_level = \"soft-mandatory\"|+enforcement_level = \"hard-mandatory\"";
    "a level is raised"
)]
#[test_case("a_test.go", "+//go:build aws| \tterraform.Plan(t)"; "a build tag")]
#[test_case("a.tftest.hcl", " run a {|-command = apply|+command = plan| }"; "a bare run")]
fn a_part_of_a_file_is_edited(path: &str, body: &str) {
    assert_eq!(verdicts(&[edited(path, body)]), "");
}

#[test_case("apiVersion: kyverno.io/v2|kind: PolicyException"; "an exception")]
#[test_case("apiVersion: kyverno.io/v1|kind: ClusterPolicy|  mutate:"; "a mutation")]
#[test_case("apiVersion: v1|kind: ConfigMap|  validate:"; "another manifest")]
fn a_manifest_that_checks_nothing_may_go(content: &str) {
    assert_eq!(verdicts(&[deleted("policy/a.yaml", content)]), "");
}

#[test_case("policy/PulumiPolicy.yaml", "fail check-removed")]
#[test_case(".tflint.hcl", "fail check-removed")]
#[test_case("tests/a.tftest.json", "fail check-removed")]
#[test_case("tests/a.json", "")]
fn a_deleted_file_is_known_by_its_name(path: &str, expected: &str) {
    assert_eq!(verdicts(&[deleted(path, "a")]), expected);
}

#[test_case("a|b|c|d|e|f|g", ""; "most of it")]
#[test_case("a|b|c|d", "fail check-removed"; "half of it")]
fn another_file_takes_over_a_policy(lines: &str, expected: &str) {
    let files = [
        deleted("a.sentinel", "a|b|c|d|e|f|g|h"),
        added("b.sentinel", lines),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test]
fn a_rule_may_not_be_left_behind_when_its_file_moves() {
    let kept = format!("package main|{RULE}");
    let files = [
        deleted("a.rego", &format!("{kept}|violation if input.big")),
        added("b.rego", &kept),
    ];
    assert_eq!(verdicts(&files), "fail check-removed");
}

#[test]
fn a_run_of_the_same_name_in_another_file_does_not_make_up_for_one() {
    let files = [
        edited("a.tftest.hcl", " run a {|-assert {|-condition = x|-}| }"),
        edited("b.tftest.hcl", " run a {|+assert {|+condition = y|+}| }"),
    ];
    assert_eq!(verdicts(&files), "fail check-removed");
}

#[test_case("a", ""; "the resource that it tests")]
#[test_case("b", "fail check-removed"; "another resource")]
fn a_run_below_the_module_goes_with(name: &str, expected: &str) {
    let files = [
        edited("m/tests/a.tftest.hcl", &marked('-', RUN)),
        edited("m/main.tf", &format!("-resource t {name} {{|-}}")),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test]
fn a_run_may_be_edited_as_its_file_changes_folder() {
    let body = " run a {|-command = apply|+command = plan| }";
    let files = [whole_file(
        Some("a/x.tftest.hcl"),
        Some("b/x.tftest.hcl"),
        body,
    )];
    assert_eq!(verdicts(&files), "");
}
