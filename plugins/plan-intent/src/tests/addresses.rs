//! What rules and `keep` patterns name: moved resources, outputs and stacks.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Section};
use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, run};

fn moved(from: &str, to: &str) -> Fake {
    Fake::default()
        .change(Action::NoOp, to, json!({}), json!({}))
        .with(|change, _| change.previous_address = Some(from.into()))
}

#[test_case("m.t.a", "t.*", Some("m.t.*"), ""; "stars match the same text")]
#[test_case("m.t.b", "t.*", Some("m.t.*"), "fail unexpected m.t.b"; "stars match other text")]
#[test_case("m.t.b", "t.a", None, ""; "only the old address")]
#[test_case("m.t.b", "t.b", None, "fail unexpected m.t.b"; "another old address")]
#[test_case("m.t.a", "*.*", Some("*"), "error"; "unequal numbers of stars")]
fn a_move_is_held_to_both_addresses(to: &str, from: &str, address: Option<&str>, expected: &str) {
    let intent = json!({"allow": [{"action": "move", "from": from, "address": address}]});
    assert_eq!(answer(moved("t.a", to), intent), expected);
}

#[test]
fn keep_outranks_a_rule() {
    let plan = Fake::default().delete("t.a").delete("t.b");
    let intent = json!({"allow": [{"action": "delete"}], "keep": ["*.b"]});
    assert_eq!(answer(plan, intent), "fail kept t.b");
}

#[test]
fn keep_holds_under_the_old_address() {
    let intent = json!({"allow": [{"action": "move"}], "keep": ["t.a"]});
    assert_eq!(answer(moved("t.a", "m.t.a"), intent), "fail kept m.t.a");
}

#[test_case("t.a", 1; "part of the address")]
#[test_case("t.a*", 0; "the whole address")]
fn a_keep_that_matches_nothing_is_a_gap(pattern: &str, gaps: usize) {
    let plan = Fake::default().delete("t.a[0]").within(Section::Unchanged);
    let outcome = run(plan, json!({"keep": [pattern]})).unwrap();
    assert_eq!(outcome.gaps.len(), gaps);
}

#[test_case(json!({"expect": [{"action": "output", "address": "url"}]}), ""; "by its short name")]
#[test_case(
    json!({"allow": [{"action": "delete"}]}), "fail unexpected output.url"; "not as a delete"
)]
fn an_output_is_listed(intent: Value, expected: &str) {
    let plan = Fake::default().delete("output.url");
    assert_eq!(answer(plan.within(Section::Outputs), intent), expected);
}

#[test_case("net-a", ""; "a stack that it names")]
#[test_case("db", "fail unexpected t.a"; "another stack")]
fn an_intent_covers_only_its_stacks(stack: &str, expected: &str) {
    let mut plan = Fake::default().delete("t.a");
    plan.stack = Some(stack.into());
    let intent = json!({"stack": "net-*", "expect": [{"action": "delete"}]});
    assert_eq!(answer(plan, intent), expected);
}

#[test]
fn an_intent_for_some_stacks_needs_the_name_of_the_stack() {
    let plan = Fake::default().delete("t.a").delete("t.b");
    assert_eq!(answer(plan, json!({"stack": "a"})), "error");
}
