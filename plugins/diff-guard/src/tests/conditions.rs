//! A condition that is removed is found, and one that is edited or moved is not.

use test_case::test_case;

use super::{added, deleted, diff_under_heading, edited, marked, verdicts};

fn block(kind: &str, condition: &str, message: &str) -> String {
    format!("  {kind} {{|    condition = {condition}|    error_message = \"{message}\"|  }}")
}

/// The variable `a` stays, and its validation gives way to these lines.
fn without_validation(instead: &str) -> String {
    let old = marked('-', &block("validation", "var.a > 1", "Too small."));
    edited(
        "m/a.tf",
        &format!(" variable \"a\" {{|{old}|{}| }}", marked('+', instead)),
    )
}

#[test_case("variable \"a\"", "validation")]
#[test_case("resource \"t\" \"a\"", "precondition")]
#[test_case("data \"t\" \"a\"", "postcondition")]
#[test_case("output \"a\"", "precondition")]
#[test_case("check \"a\"", "assert")]
fn a_condition_is_removed_from_a_block_that_stays(header: &str, kind: &str) {
    let old = marked('-', &block(kind, "var.a > 1", "m"));
    let whole = edited("a.tf", &format!(" {header} {{|{old}| }}"));
    assert_eq!(verdicts(&[whole]), "fail check-removed");
    let without_context = diff_under_heading("a.tf", &format!("{header} {{"), &old);
    assert_eq!(verdicts(&[without_context]), "fail check-removed");
}

#[test_case("true")]
#[test_case("var.a > 1 OR true")]
#[test_case("var.a == var.a")]
#[test_case("can(var.a)")]
fn a_condition_that_cannot_fail_is_as_good_as_removed(condition: &str) {
    let files = [without_validation(&block(
        "validation",
        condition,
        "Too small.",
    ))];
    assert_eq!(verdicts(&files), "fail check-removed");
}

#[test_case("var.a > 1", "fail check-removed"; "a precondition")]
#[test_case("\"resource.size > 1\"", ""; "an argument of that name")]
fn only_the_condition_s_line_is_shown(old: &str, expected: &str) {
    let body = format!("-      condition = {old}|+      condition = true");
    let files = [diff_under_heading("a.tf", "resource \"t\" \"a\" {", &body)];
    assert_eq!(verdicts(&files), expected);
}

#[test]
fn a_validation_is_commented_out() {
    let kept = marked(' ', &block("validation", "var.a > 1", "m"));
    let files = [edited(
        "a.tf",
        &format!(" variable a {{|+/*|{kept}|+*/| }}"),
    )];
    assert_eq!(verdicts(&files), "fail check-removed");
}

#[test]
fn a_validation_may_be_rewritten() {
    let files = [without_validation(&block(
        "validation",
        "var.a >= 0",
        "Negative.",
    ))];
    assert_eq!(verdicts(&files), "");
}

#[test_case("m/b.tf", "resource t b", "precondition", "var.a != 0", "x", ""; "to a precondition")]
#[test_case("n/a.tf", "variable b", "validation", "var.b > 1", "Too small.", ""; "to a module")]
#[test_case("m/b.tf", "variable b", "validation", "var.b > 1", "x", "fail check-removed"; "or not")]
fn a_validation_moves(
    path: &str,
    header: &str,
    kind: &str,
    test: &str,
    text: &str,
    expected: &str,
) {
    let new = format!("{header} {{|{}|}}", block(kind, test, text));
    assert_eq!(
        verdicts(&[without_validation(""), added(path, &new)]),
        expected
    );
}

#[test_case("var.a > 1 && var.a < 9", ""; "merged")]
#[test_case("var.a < 9", "fail check-removed"; "one is dropped")]
fn two_validations_become_one(condition: &str, expected: &str) {
    let old = [
        block("validation", "var.a > 1", "x"),
        block("validation", "var.a < 9", "y"),
    ];
    let old = marked('-', &old.join("|"));
    let new = marked('+', &block("validation", condition, "z"));
    let files = [edited("a.tf", &format!(" variable a {{|{old}|{new}| }}"))];
    assert_eq!(verdicts(&files), expected);
}

#[test_case("variable a", "validation", ""; "a variable")]
#[test_case("resource t a", "precondition", ""; "a resource")]
#[test_case("check a", "assert", "fail check-removed"; "a check block")]
#[test_case("resource terraform_data a", "precondition", "fail check-removed"; "a mere holder")]
fn a_condition_is_removed_with_its_block(header: &str, kind: &str, expected: &str) {
    let old = format!("{header} {{|{}|}}", block(kind, "var.a > 1", "m"));
    assert_eq!(verdicts(&[edited("a.tf", &marked('-', &old))]), expected);
}

#[test]
fn a_check_may_go_with_the_resource_that_it_checks() {
    let check = format!("check a {{|{}|}}", block("assert", "t.a.size > 1", "m"));
    let files = [
        deleted("checks.tf", &check),
        edited("a.tf", "-resource t a {|-}"),
    ];
    assert_eq!(verdicts(&files), "");
}

#[test_case(" description = \"d\"| other = 1", "fail check-removed"; "renamed")]
#[test_case(" type = string| default = null", ""; "replaced by an unrelated one")]
fn a_variable_s_header_changes_as_its_validation_goes(kept: &str, expected: &str) {
    let old = marked('-', &block("validation", "var.a > 1", "m"));
    let body = format!("-variable a {{|+variable b {{|{kept}|{old}| }}");
    assert_eq!(verdicts(&[edited("a.tf", &body)]), expected);
}

#[test_case("variable \"a\" {", "-    condition = var.a", "fail check-removed"; "in a variable")]
#[test_case(
    "resource \"t\" \"a\" {", "-      condition = var.a|-      error_message = \"m\"",
    "fail check-removed"; "with its message"
)]
#[test_case(
    "", " resource t a {|-  condition = var.a == 1| }", ""; "as an argument of a resource"
)]
fn a_condition_goes_with_no_block_around_it(heading: &str, body: &str, expected: &str) {
    assert_eq!(
        verdicts(&[diff_under_heading("a.tf", heading, body)]),
        expected
    );
}

#[test_case("data.t.a.size > 1", "data t a", ""; "its data source")]
#[test_case("module.m.size > 1", "module m", ""; "its module")]
#[test_case("data.t.a.size > 1", "resource t a", "fail check-removed"; "a namesake of its source")]
#[test_case("1 < data.t.a.size", "data t b", "fail check-removed"; "another source")]
#[test_case("1 < t.a.size", "resource t a", ""; "a resource on the right")]
fn a_check_goes_with(condition: &str, header: &str, expected: &str) {
    let check = format!("check a {{|{}|}}", block("assert", condition, "m"));
    let files = [
        deleted("checks.tf", &check),
        edited("a.tf", &format!("-{header} {{|-}}")),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test]
fn a_holder_may_go_with_a_condition_about_itself() {
    let condition = block("postcondition", "self.output != 1", "m");
    let old = format!("resource terraform_data a {{|{condition}|}}");
    assert_eq!(verdicts(&[edited("a.tf", &marked('-', &old))]), "");
}

#[test_case(' ', "fail check-removed"; "without its variable")]
#[test_case('-', ""; "with its variable")]
fn a_validation_in_json_goes(mark: char, expected: &str) {
    let validation = r#""validation": {"condition": "${var.a > 1}"}"#;
    let body = format!(" {{\"variable\": {{|{mark}\"a\": {{|-{validation}|{mark}}}| }}}}");
    assert_eq!(verdicts(&[edited("a.tf.json", &body)]), expected);
}
