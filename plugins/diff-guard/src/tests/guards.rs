//! Losing a guard is found, and moving or reformatting one is not.

use test_case::test_case;

use super::{answer, diff, diff_under_heading, edited, findings, verdicts};

#[test_case("a.tf", "-prevent_destroy = true", "guard-removed:10"; "removed")]
#[test_case(
    "a.tf", "-prevent_destroy = true|+prevent_destroy = false", "guard-removed:10"; "set to false"
)]
#[test_case(
    "a.tf", "-prevent_destroy = true|+prevent_destroy = var.keep", "guard-removed:10";
    "set to a variable"
)]
#[test_case("a.tf", "+/*| prevent_destroy = true|+*/", "guard-removed:10"; "commented out")]
#[test_case(
    "a.tf",
    " resource \"t\" \"a\" {|+}|+resource \"t\" \"b\" {| prevent_destroy = true",
    "guard-removed:11";
    "taken over by a new block"
)]
#[test_case(
    "a.tf",
    "-prevent_destroy = true|-prevent_destroy = true|+prevent_destroy = true",
    "guard-removed:11";
    "one of two is removed"
)]
#[test_case("index.ts", "-{ protect: true }|+{}", "guard-removed:10"; "typescript")]
#[test_case("index.cts", "-{ protect: true }|+{}", "guard-removed:10"; "typescript as CommonJS")]
#[test_case("__main__.py", "-protect=True,|+protect=False,", "guard-removed:10"; "python")]
#[test_case(
    "a.tf", "+/*|+TODO| prevent_destroy = true|+*/", "guard-removed:10";
    "commented out below a word in capitals"
)]
fn losing_a_guard_is_found(path: &str, body: &str, expected: &str) {
    assert_eq!(answer(&diff(path, body)), expected);
}

#[test_case("routes.js", "-const protect = require('./auth')"; "a variable called protect")]
#[test_case("a.tf", "+password = \"hush\""; "a masked string")]
#[test_case("Pulumi.yaml", "+tag: hush"; "a masked value without quotes")]
#[test_case("a.tf", "+(sensitive 1) = [a]"; "code that only looks masked")]
#[test_case("(sensitive 1).tf", "+a = 1"; "a path that only looks masked")]
#[test_case("a.tf", "-prevent_destroy=true|+prevent_destroy = true # keep"; "reformatted")]
#[test_case("a.tf", "-prevent_destroy = false|-protect = true"; "what was no guard")]
#[test_case(
    "main.go", "-pulumi.Protect(true))|+pulumi.Protect(true), other)"; "another argument in go"
)]
#[test_case("routes.js", "-import { protect } from './auth'"; "an import called protect")]
#[test_case("a.tf", "+  rm /tmp/*| EOT| prevent_destroy = true"; "a glob in a heredoc")]
fn losing_no_guard_passes(path: &str, body: &str) {
    assert_eq!(answer(&diff(path, body)), "");
}

#[test_case("+/*| size = 1", "cannot-tell:10"; "a comment is left open")]
#[test_case("+hush = [a]", "cannot-tell:10"; "masked code")]
fn code_that_may_hide_a_guard_is_unproven(body: &str, expected: &str) {
    assert_eq!(answer(&diff("a.tf", body)), expected);
}

#[test_case("m/b.tf", ""; "in the same folder")]
#[test_case("other/b.tf", "guard-removed:10"; "in another folder")]
fn a_guard_alone_moves_to_a_resource_of_the_same_name(path: &str, expected: &str) {
    let removed = diff_under_heading(
        "m/a.tf",
        "resource \"t\" \"a\" {",
        "-prevent_destroy = true",
    );
    let added = diff(path, "+resource \"t\" \"a\" {|+prevent_destroy = true");
    assert_eq!(answer(&(removed + &added)), expected);
}

#[test]
fn a_whole_block_may_move_to_another_folder() {
    let removed = diff("a.tf", "-resource \"t\" \"a\" {|-prevent_destroy = true");
    let added = diff(
        "modules/db/a.tf",
        "+resource \"t\" \"a\" {|+prevent_destroy = true",
    );
    assert_eq!(answer(&(removed + &added)), "");
}

#[test]
fn a_masked_path_is_unproven() {
    assert_eq!(answer(&diff("hush/a.txt", "+a")), "cannot-tell:0");
}

#[test_case(r#"\"a\":1,"#; "escaped quotes")]
#[test_case(r#"a="${",b=1,"#; "interpolations that never close")]
fn a_guard_is_found_after_a_long_line(piece: &str) {
    let body = format!("-{}|-protect: true", piece.repeat(10_000));
    assert_eq!(answer(&diff("a.js", &body)), "guard-removed:11");
}

#[test_case(
    "a.tf",
    " resource t a {|-  prevent_destroy = true| }| module m {|+  prevent_destroy = true| }";
    "to the module call below it"
)]
#[test_case(
    "a.tf", " resource t a {|-  prevent_destroy = true| }| locals {|+  prevent_destroy = true| }";
    "to a local value"
)]
#[test_case(
    "a.tf.json",
    r#" {"resource": {"t": {| "a": {|-"lifecycle": {"prevent_destroy": true}| },| "b": {|+"lifecycle": {"prevent_destroy": true}| }}}}"#;
    "in json"
)]
#[test_case(
    "index.ts",
    " new s3.Bucket('a', {}, {|-protect: true| });| new s3.Bucket('b', {}, {|+protect: true| });";
    "in typescript"
)]
#[test_case(
    "main.go",
    " s3.NewBucket(ctx, \"a\", nil,|-pulumi.Protect(true),| )| s3.NewBucket(ctx, \"b\", nil,|+pulumi.Protect(true),| )";
    "in go"
)]
#[test_case(
    "Pulumi.yaml",
    "   a:|     type: t|-    options: {protect: true}|   b:|     type: t|+    options: {protect: true}";
    "in yaml"
)]
#[test_case(
    "a.py",
    " s3.Bucket(f'a-{x}',|-protect=True| )| s3.Bucket(f'b-{x}',|+protect=True| )";
    "with interpolated names"
)]
#[test_case(
    "a.ts",
    " new Bucket('a', {|-protect: true| });| new Bucket('b', {|+protect: true| });";
    "with an imported class"
)]
fn a_guard_that_goes_to_another_block_is_lost(path: &str, body: &str) {
    assert_eq!(verdicts(&[edited(path, body)]), "fail guard-removed");
}

#[test]
fn a_program_may_share_its_options() {
    let body = "+const opts = { protect: true };|-new s3.Bucket('a', {}, { protect: true });|\
                +new s3.Bucket('a', {}, opts);";
    assert_eq!(verdicts(&[edited("index.ts", body)]), "");
}

#[test_case("resource \"t\" \"a\" {", "-    prevent_destroy = true", "on t.a"; "the heading")]
#[test_case("resource \"t\" \"cut_o", "-    prevent_destroy = true", "on t.cut_o"; "a cut heading")]
#[test_case(
    "resource \"t\" \"a\" {", " }| module \"m\" {|-  prevent_destroy = true", "on module.m";
    "the next block"
)]
#[test_case("resource \"t\" \"a\" {", " }|-prevent_destroy = true", "weakened"; "no block")]
fn a_finding_names_the_guard_s_own_block(heading: &str, body: &str, end: &str) {
    let findings = findings(&diff_under_heading("a.tf", heading, body)).unwrap();
    assert!(findings[0].message.ends_with(end), "{findings:?}");
}

#[test_case("override.tf", "+prevent_destroy = false", "unproven guard-removed"; "lifts it")]
#[test_case("override.tf", " prevent_destroy = false|+a = 1", ""; "had lifted it")]
#[test_case("override.tf", "+prevent_destroy = true", ""; "sets it")]
#[test_case("main.tf", "+prevent_destroy = false", ""; "is an ordinary file")]
#[test_case(
    "override.tf", "-prevent_destroy = true|+prevent_destroy = false", "fail guard-removed";
    "had set it"
)]
fn an_override_of_a_guard(path: &str, body: &str, expected: &str) {
    let body = format!(" resource t a {{| lifecycle {{|{body}| }}| }}");
    assert_eq!(verdicts(&[edited(path, &body)]), expected);
}

#[test_case("resource \"t\" \"main\" {", ""; "its own block")]
#[test_case("resource \"t\" \"ma", ""; "its own block under a cut heading")]
#[test_case("resource \"t\" \"other\" {", "fail guard-removed"; "another block")]
#[test_case("resource \"t\" \"oth", "fail guard-removed"; "another block under a cut heading")]
#[test_case("resource \"t\" \"ma\" {", "fail guard-removed"; "a block with a shorter name")]
#[test_case("ephemeral \"t\" \"main\" {", "fail guard-removed"; "a block of another kind")]
fn a_guard_moves_to_a_later_hunk_in(heading: &str, expected: &str) {
    let first = edited(
        "a.tf",
        " resource \"t\" \"main\" {|-  prevent_destroy = true",
    );
    let later = format!("@@ -20,0 +20 @@ {heading}\n+  prevent_destroy = true\n");
    assert_eq!(verdicts(&[first, later]), expected);
}

#[test_case("module \"m\"", "fail guard-removed"; "a module call")]
#[test_case("locals", "fail guard-removed"; "local values")]
#[test_case("  module \"m\"", ""; "an inner block")]
fn a_stray_brace_in_a_heredoc_does_not_hide(header: &str, expected: &str) {
    let body = format!(" {{| EOT|-prevent_destroy = true| }}| {header} {{|+prevent_destroy = true");
    let files = [diff_under_heading("a.tf", "resource \"t\" \"a\" {", &body)];
    assert_eq!(verdicts(&files), expected);
}

#[test]
fn a_long_string_may_end_in_an_interpolation() {
    let body = format!("-f(`{}${{host}}//`, {{protect: true}})", "a".repeat(2000));
    assert_eq!(answer(&diff("a.js", &body)), "guard-removed:10");
}
