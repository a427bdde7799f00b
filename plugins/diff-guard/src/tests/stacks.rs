//! A deleted stack is found, and a deleted module or a renamed stack is not.

use test_case::test_case;

use super::{added, deleted, edited, renamed, verdicts};

const BACKEND: &str = "terraform {|  backend \"s3\" {|    key = \"a\"|  }|}";
const RESOURCE: &str = "resource \"t\" \"a\" {|}";

fn stack() -> String {
    format!("{BACKEND}|{RESOURCE}")
}

fn with_provider() -> String {
    format!("provider \"aws\" {{|}}|{RESOURCE}")
}

#[test_case("prod/main.tf", &stack(); "with a backend")]
#[test_case("envs/test/main.tf", &stack(); "called test")]
#[test_case("prod/backend.tf", BACKEND; "only its backend")]
#[test_case("prod/main.tf", &with_provider(); "with a provider")]
#[test_case("prod/db/terragrunt.hcl", "include {|}"; "a terragrunt unit")]
#[test_case("app/prod.tfbackend", "key = \"a\""; "one environment")]
#[test_case("app/Pulumi.prod.yaml", "config: {}"; "a pulumi stack")]
#[test_case("app/Pulumi.yaml", "name: app"; "a pulumi project")]
#[test_case(
    "prod/db/terragrunt.hcl", "terraform {|source = \"a\"|}|remote_state {|backend = \"s3\"|}";
    "a unit with its own backend"
)]
fn a_deleted_stack_is_unproven(path: &str, content: &str) {
    assert_eq!(
        verdicts(&[deleted(path, content)]),
        "unproven stack-deleted"
    );
}

#[test_case(BACKEND; "it was emptied first")]
#[test_case(RESOURCE; "it may be a module")]
fn a_deleted_folder_is_a_warning(content: &str) {
    assert_eq!(
        verdicts(&[deleted("a/main.tf", content)]),
        "warn stack-deleted"
    );
}

#[test_case(deleted("modules/a/main.tf", &with_provider()); "a module")]
#[test_case(deleted("examples/a/main.tf", &stack()); "an example")]
#[test_case(deleted("prod/dns.tf", RESOURCE); "one file")]
#[test_case(
    deleted("prod/main.tf", &with_provider()) + &edited("prod/b.tf", "+"); "the folder stays"
)]
#[test_case(renamed("a/main.tf", "b/main.tf"); "renamed")]
#[test_case(deleted("a/main.tf", &stack()) + &added("b/main.tf", &stack()); "moved with its key")]
#[test_case(deleted("examples/a/Pulumi.prod.yaml", "config: {}"); "the stack of an example")]
#[test_case(
    deleted("a/main.tf", &with_provider()) + &added("b/main.tf", &with_provider());
    "moved with its resources"
)]
fn what_is_no_deleted_stack_passes(diff: String) {
    assert_eq!(verdicts(&[diff]), "");
}

#[test]
fn a_stack_that_moves_without_its_key_is_deleted() {
    let other_key = stack().replace("key = \"a\"", "key = \"b\"");
    let files = [
        deleted("a/main.tf", &stack()),
        added("b/main.tf", &other_key),
    ];
    assert_eq!(verdicts(&files), "unproven stack-deleted");
}

#[test]
fn a_comparison_of_folders_shows_a_deletion_by_its_date() {
    let diff = "--- old/a/terragrunt.hcl\t2026-01-01 10:00:00\n\
                +++ new/a/terragrunt.hcl\t1970-01-01 00:00:00\n@@ -1 +0,0 @@\n-inputs = {}\n";
    assert_eq!(verdicts(&[diff.into()]), "unproven stack-deleted");
}

#[test_case("\"a\"", ""; "is fixed")]
#[test_case("path_relative_to_include()", "unproven stack-deleted"; "follows its path")]
fn a_unit_is_written_anew_with_a_key_that(key: &str, expected: &str) {
    let unit =
        format!("terraform {{|source = \"a\"|}}|remote_state {{|config = {{|key = {key}|}}|}}");
    let files = [
        deleted("a/terragrunt.hcl", &unit),
        added("b/terragrunt.hcl", &unit),
    ];
    assert_eq!(verdicts(&files), expected);
}
