//! New code that runs commands is found, and code that only moves is not.

use test_case::test_case;

use super::{added, deleted, edited, verdicts};

#[test_case("a.tf", "resource t a {|provisioner \"local-exec\" {|command = \"a\"|}|}"; "local")]
#[test_case("a.tf", "resource t a {|provisioner \"remote-exec\" {|inline = [\"a\"]|}|}"; "remote")]
#[test_case(
    "a.tf.json", r#"{"resource": {"t": {"a": {"provisioner": [{"local-exec": {"command": "a"}}]}}}}"#;
    "in json"
)]
#[test_case("a.tf", "data \"external\" \"a\" {|program = [\"a\"]|}"; "a data source")]
#[test_case("a.hcl", "terraform {|before_hook \"a\" {|execute = [\"a\"]|}|}"; "a hook")]
#[test_case("a.ts", "new command.local.Command('a', { create: 'a' });"; "pulumi")]
#[test_case("a.hcl", "locals {|a = \"${run_cmd(\"a\")}\"|}"; "a function")]
#[test_case("a.tf", "resource shell_script a {|lifecycle_commands {|create = \"a\"|}|}"; "a script")]
fn a_command_may_move_but_not_be_added(path: &str, content: &str) {
    assert_eq!(verdicts(&[added(path, content)]), "unproven runs-commands");

    let files = [deleted(path, content), added(&format!("m/{path}"), content)];
    assert_eq!(verdicts(&files), "");
    assert_eq!(
        verdicts(&[added(&format!("examples/{path}"), content)]),
        "warn runs-commands"
    );
}

#[test_case("a.tf", "provisioner \"file\" {|}"; "a copied file")]
#[test_case("a.tf", "# provisioner \"local-exec\" {"; "a comment")]
#[test_case("a.pkr.hcl", "provisioner \"shell\" {|}"; "packer")]
#[test_case("a.go", "out := exec.Command(\"ls\", dir)"; "an application")]
#[test_case("a.hcl", "# a = run_cmd(\"a\")"; "a function in a comment")]
#[test_case("a.py", "run_cmd(\"a\")"; "a function of an application")]
#[test_case("a.tf", "resource shoreline_script a {|}"; "another resource")]
#[test_case("a.pkr.hcl", "provisioner \"local-exec\" {|}"; "a namesake in packer")]
#[test_case("a.tf", "resource t a {|before_hook {|}|}"; "a hook of a resource")]
#[test_case("a.ts", "new local.File('a', {});"; "another resource of pulumi")]
fn what_runs_nothing_at_apply_passes(path: &str, content: &str) {
    assert_eq!(verdicts(&[added(path, content)]), "");
}

#[test_case("-command = \"a\"|+command = \"b\"", "warn runs-commands"; "its command")]
#[test_case(" command = <<EOT|-a|+b| EOT", "warn runs-commands"; "its heredoc")]
#[test_case(" command = \"a\"|+when = destroy", "unproven runs-commands"; "when it runs")]
#[test_case(" command = \"a\"|+quiet = true", ""; "something else")]
#[test_case(
    " command = <<EOT| a| EOT|-quiet = false|+quiet = true", "";
    "the line below its heredoc"
)]
fn a_provisioner_is_edited(body: &str, expected: &str) {
    let body = format!(" resource t a {{| provisioner \"local-exec\" {{|{body}| }}| }}");
    assert_eq!(verdicts(&[edited("a.tf", &body)]), expected);
}

#[test_case("a.ts", " new local.Command('a', {|-create: 'a'|+create: 'b'| });"; "pulumi")]
#[test_case("a.tf", " resource shell_script a {|-create = \"a\"|+create = \"b\"| }"; "a script")]
fn another_command_gets_a_warning(path: &str, body: &str) {
    assert_eq!(verdicts(&[edited(path, body)]), "warn runs-commands");
}
