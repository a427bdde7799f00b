//! Options follow a resource through `moved` blocks.

use test_case::test_case;

use super::{added, deleted, edited, marked, verdicts, whole_file};

const BOTH: &str = "prevent_destroy = true|ignore_changes = [size]";

fn resource(name: &str, options: &str) -> String {
    format!("resource \"t\" \"{name}\" {{|lifecycle {{|{options}|}}|}}")
}

fn moved(from: &str, to: &str) -> String {
    format!("moved {{|from = {from}|to = {to}|}}")
}

/// `t.old` has both options, and gives way to this code.
fn replaced_by(code: &[String]) -> String {
    let old = marked('-', &resource("old", BOTH));
    edited(
        "prod/a.tf",
        &format!("{old}|{}", marked('+', &code.join("|"))),
    )
}

#[test_case(BOTH, ""; "with both options")]
#[test_case("ignore_changes = [size]", "fail guard-removed"; "without its guard")]
#[test_case("prevent_destroy = true|ignore_changes = all", "fail ignore-changes"; "ignoring more")]
#[test_case("prevent_destroy = true|ignore_changes = [size.a]", ""; "ignoring less")]
fn a_resource_moves_into_a_module(options: &str, expected: &str) {
    let call = "module \"db\" {|source = \"../modules/db\"|}".into();
    let files = [
        replaced_by(&[call, moved("t.old", "module.db[\"a\"].t.this")]),
        added("modules/db/main.tf", &resource("this", options)),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test_case("", ""; "the call is not shown")]
#[test_case(
    "module db {|source = \"org/db/aws\"|}", "fail ignore-changes, unproven guard-removed";
    "the call leads elsewhere"
)]
fn a_namesake_counts_only_if_it_may_be_the_target(call: &str, expected: &str) {
    let files = [
        replaced_by(&[call.into(), moved("t.old", "module.db.t.this")]),
        added("modules/db/main.tf", &resource("this", BOTH)),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test]
fn a_chain_of_moves_is_followed() {
    let code = [
        resource("new", BOTH),
        moved("t.old", "t.next"),
        moved("t.next", "t.new"),
    ];
    assert_eq!(verdicts(&[replaced_by(&code)]), "");
}

#[test]
fn a_circle_of_moves_ends() {
    let code = [moved("t.old", "t.next"), moved("t.next", "t.old")];
    assert!(verdicts(&[replaced_by(&code)]).ends_with("guard-removed"));
}

#[test_case(BOTH, ""; "both had the options")]
#[test_case("", "fail ignore-changes"; "one did not")]
fn two_resources_become_one(options: &str, expected: &str) {
    let code = [
        resource("new", BOTH),
        moved("t.old", "t.new[0]"),
        moved("t.b", "t.new[1]"),
    ];
    let files = [
        replaced_by(&code),
        deleted("prod/b.tf", &resource("b", options)),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test_case("t.b", "fail guard-removed"; "to another block")]
#[test_case("t.a[\"k\"]", ""; "within its block")]
fn one_instance_moves(to: &str, expected: &str) {
    let kept = marked(' ', &resource("a", BOTH));
    let new = marked('+', &[resource("b", ""), moved("t.a[0]", to)].join("|"));
    assert_eq!(
        verdicts(&[edited("a.tf", &format!("{kept}|{new}"))]),
        expected
    );
}

#[test_case("+moved {|+from = t.a|+to = t.b|+}", ""; "with a moved block")]
#[test_case(" ", "unproven guard-removed"; "without one")]
fn a_guarded_resource_is_renamed(rest: &str, expected: &str) {
    let body = format!(
        "-resource t a {{|+resource t b {{|{}| }}|{rest}",
        marked(' ', BOTH)
    );
    assert_eq!(verdicts(&[edited("a.tf", &body)]), expected);
}

#[test_case("x = 1"; "after an attribute")]
#[test_case("lifecycle {"; "after an inner block")]
fn a_later_hunk_belongs_to_the_renamed_block(line: &str) {
    let rename = format!("-resource \"t\" \"a\" {{|+resource \"t\" \"b\" {{|   {line}");
    let later_hunk = "@@ -20 +20 @@ resource \"t\" \"a\" {\n\
                      -    prevent_destroy=true\n+    prevent_destroy = true\n";
    let files = [
        edited("a.tf", &rename),
        later_hunk.into(),
        added("m.tf", &moved("t.a", "t.b")),
    ];
    assert_eq!(verdicts(&files), "");
}

#[test_case("false", "warn guard-removed"; "and stays")]
#[test_case("true", "fail guard-removed"; "and is destroyed")]
fn an_object_leaves_the_state(destroy: &str, expected: &str) {
    let removed = format!("removed {{|from = t.old|lifecycle {{|destroy = {destroy}|}}|}}");
    assert_eq!(verdicts(&[replaced_by(&[removed])]), expected);
}

#[test_case("t.b", "", "unproven cannot-tell"; "to a block with no guard")]
#[test_case("t.b", "prevent_destroy = true", ""; "to a guarded block")]
#[test_case("t.a[1]", "", ""; "within its block")]
fn an_instance_leaves_a_block_that_is_not_shown(to: &str, options: &str, expected: &str) {
    let code = [resource("b", options), moved("t.a[0]", to)].join("|");
    assert_eq!(verdicts(&[added("b.tf", &code)]), expected);
}

#[test_case(" resource t a {| x = 1| }", "t.a[0]", ""; "that is shown whole")]
#[test_case(" resource t a {| x = 1", "t.a[0]", "unproven cannot-tell"; "that is shown in part")]
#[test_case("-resource t a {|+resource t b {| x = 1", "t.a[0]", ""; "that is renamed")]
#[test_case(" x = 1", "t.a", ""; "that moves as a whole")]
fn an_instance_leaves_an_unguarded_block(body: &str, from: &str, expected: &str) {
    let files = [edited("a.tf", body), added("m.tf", &moved(from, "t.b"))];
    assert_eq!(verdicts(&files), expected);
}

#[test]
fn a_namesake_beside_the_call_is_not_in_the_module() {
    let code = [
        resource("this", "prevent_destroy = true"),
        moved("t.old", "module.db.t.this"),
    ];
    assert_eq!(verdicts(&[replaced_by(&code)]), "unproven guard-removed");
}

#[test_case("./db", ""; "its own folder")]
#[test_case("./other", "unproven guard-removed"; "another folder")]
fn a_call_below_the_stack_leads_to(source: &str, expected: &str) {
    let call = format!("module db {{|source = \"{source}\"|}}");
    let files = [
        replaced_by(&[call, moved("t.old", "module.db.t.this")]),
        added("prod/db/a.tf", &resource("this", "prevent_destroy = true")),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test_case(edited("prod/m.tf", " moved {| from = t.old|-to = t.x|+to = t.new| }"); "edited")]
#[test_case(
    added(
        "prod/m.tf.json",
        r#"{"moved": [{"from": "t.a", "to": "t.b"}, {"from": "t.c", "to": "t.d"},|{"from": "t.old", "to": "t.new"}]}"#
    );
    "one of a list in json"
)]
fn a_move_is_followed_if_it_is(moves: String) {
    assert_eq!(
        verdicts(&[replaced_by(&[resource("new", BOTH)]), moves]),
        ""
    );
}

#[test_case("var.keep", ""; "the same condition")]
#[test_case("true", ""; "none")]
#[test_case("var.other", "fail guard-removed"; "another condition")]
fn a_guard_under_a_condition_moves_to_one_with(value: &str, expected: &str) {
    let new = resource("b", &format!("prevent_destroy = {value}"));
    let files = [
        deleted("a.tf", &resource("a", "prevent_destroy = var.keep")),
        added("b.tf", &[new, moved("t.a", "t.b")].join("|")),
    ];
    assert_eq!(verdicts(&files), expected);
}

#[test_case(" resource t a {| prevent_destroy = true|+x = 1| }", ""; "a guard stays")]
#[test_case(
    " variable a {|-validation {|-condition = var.a > 1|-}| }", "fail check-removed";
    "a validation goes"
)]
fn a_file_moves_to_another_folder_and(body: &str, expected: &str) {
    let files = [whole_file(Some("a/x.tf"), Some("b/x.tf"), body)];
    assert_eq!(verdicts(&files), expected);
}
