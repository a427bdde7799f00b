//! `ignore_changes` is only a warning on a resource that the diff shows to be brand-new.

use test_case::test_case;

use super::{added, deleted, diff, diff_under_heading, edited, marked, verdicts};

const RESOURCE: &str = "resource \"t\" \"a\" {|  lifecycle {|    ignore_changes = [size]|  }|}";

#[test_case(added("a.tf", RESOURCE); "in a new file")]
#[test_case(diff("a.tf", &format!(" }}|{}", marked('+', RESOURCE))); "in an old file")]
#[test_case(
    added("a.tf.json", r#"{"resource": {"t": {"a": {"lifecycle": {"ignore_changes": ["size"]}}}}}"#);
    "in json"
)]
#[test_case(diff("a.ts", "+new s3.Bucket('a', {}, { ignoreChanges: ['tags'] });"); "in typescript")]
#[test_case(
    diff("a.py", "+a = s3.Bucket('a', opts=ResourceOptions(ignore_changes=['tags']))"); "in python"
)]
#[test_case(
    diff("Main.yaml", " resources:|+  a:|+    type: t|+    options: {ignoreChanges: [tags]}");
    "in yaml"
)]
#[test_case(
    added("a.tf", RESOURCE) + &added("i.tf", "import {|  to = t.other|}"); "beside another import"
)]
#[test_case(
    added("Main.yaml", "resources:|  a:|    type: t|    options: {ignoreChanges: [tags]}");
    "in a new yaml file"
)]
#[test_case(
    added("m/a.tf", RESOURCE) + &edited("a.tf", "+module x {|+source = \"./m\"|+}");
    "in a new module"
)]
#[test_case(
    added("m/a.tf", RESOURCE) + &edited("terragrunt.hcl", " terraform {| source = \"./m\"| }|+a = 1");
    "in the module that a unit had"
)]
#[test_case(
    added("Main.yaml", "  the-bucket-for-logs:|    type: t|    options: {ignoreChanges: [tags]}");
    "with a long name in yaml"
)]
fn a_new_resource_gets_a_warning(diff: String) {
    assert_eq!(verdicts(&[diff]), "warn ignore-changes");
}

#[test_case(added("m/i.tf", "import {|  to = t.a|  id = \"x\"|}"); "imported")]
#[test_case(added("i.tf", "import {|  to = module.m[0].t.a[each.key]|}"); "imported by its caller")]
#[test_case(added("m/i.tf.json", r#"{"import": [{"to": "t.b"}, {"to": "t.a"}]}"#); "in json")]
#[test_case(diff("m/i.tf", "-  to = t.b|+  to = t.a"); "an import is pointed at it")]
#[test_case(added("i.sh", "terraform import 't.a[\"k\"]' id"); "imported by a script")]
#[test_case(added("m/i.tf", "moved {|  from = module.x.t.b|  to = t.a|}"); "moved")]
#[test_case(deleted("other/a.tf", "resource \"t\" \"a\" {|}"); "taken from another folder")]
#[test_case(deleted("m/b.tf", "resource \"t\" \"a\" {|}"); "taken from another file")]
#[test_case(
    edited("a.tf", " module \"x\" {|-  source = \"org/x/aws\"|+  source = \"./m\"| }");
    "its module takes the place of another"
)]
#[test_case(
    added("a.tf", "module y {|source = \"./m\"|}|moved {|from = module.x|to = module.y|}");
    "another module is moved to its own"
)]
#[test_case(
    edited("terragrunt.hcl", " terraform {|-source = \"./old\"|+source = \"./m\"| }");
    "a unit is given its module"
)]
fn a_resource_with_a_past_fails(other_file: String) {
    let files = [added("m/a.tf", RESOURCE), other_file];
    assert_eq!(verdicts(&files), "fail ignore-changes");
}

#[test_case(added("a_override.tf", RESOURCE); "an override")]
#[test_case(
    diff_under_heading("a.tf", "resource \"t\" \"a\" {", "+  lifecycle {|+ignore_changes = [a]|+  }");
    "only added lines are shown"
)]
#[test_case(
    diff("a.tf", "-resource t a {|+resource t b {|+ignore_changes = [a]"); "its end is not shown"
)]
#[test_case(
    edited("a.tf", "-resource t a {|+resource t b {| x = 1| y = 2|+ignore_changes = [a]| }");
    "renamed"
)]
#[test_case(
    diff("a.ts", "+new s3.Bucket('a', {}, { import: 'x', ignoreChanges: ['tags'] });");
    "imported by pulumi"
)]
#[test_case(
    diff("a.ts", "-new s3.Bucket(name, {});|+new s3.Bucket('a', {}, { ignoreChanges: ['tags'] });");
    "a computed name is written out"
)]
#[test_case(edited("a.tf", &format!("-/*|{}|-*/", marked(' ', RESOURCE))); "out of a comment")]
#[test_case(diff("a.ts", "+lib.tune('a', { ignoreChanges: ['tags'] });"); "a function")]
#[test_case(diff("a.ts", "+new BucketArgs('a', { ignoreChanges: ['tags'] });"); "mere arguments")]
#[test_case(diff("a.py", "+Tune('a', ignore_changes=['tags'])"); "a call that makes nothing")]
#[test_case(diff("a.py", "+lib.Defaults(ignore_changes=['tags'])"); "an object with no name")]
#[test_case(
    diff("Main.yaml", "+  a:|+    type: t|+    options: {ignoreChanges: [tags]}");
    "yaml with no context"
)]
#[test_case(
    diff("Main.yaml", "+  a:|+    type: t|+    options: {ignoreChanges: [tags]}|     properties:");
    "yaml that goes on"
)]
fn a_resource_that_may_exist_fails(diff: String) {
    assert_eq!(verdicts(&[diff]), "fail ignore-changes");
}

#[test_case("t", " a = 1", "warn ignore-changes"; "one line")]
#[test_case("t", " a = 1| b = 1|-c = 1|-d = 1|+e = 1", "warn ignore-changes"; "half of its lines")]
#[test_case("t", " a = 1| b = 1| c = 1|-d = 1|-e = 1|+f = 1", "fail ignore-changes"; "most lines")]
#[test_case("u", " a = 1| b = 1| c = 1", "warn ignore-changes"; "all lines but not its type")]
fn a_block_in_the_place_of_another_shares(resource_type: &str, lines: &str, expected: &str) {
    let body = format!(
        "-resource t a {{|+resource {resource_type} b {{|{lines}|+ignore_changes = [a]| }}"
    );
    assert_eq!(verdicts(&[edited("a.tf", &body)]), expected);
}
