//! The drafts of small plans.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Problem};
use serde_json::json;
use test_case::test_case;

/// The draft's lines from `expect` on.
fn draft(plan: Fake) -> Result<Vec<String>, Problem> {
    let settings = crate::Settings {};
    let inputs = crate::inputs(&settings)?;
    let declaration = crate::declaration(&settings);
    let outcome = plan.plan("plan").judge(&inputs, &declaration, |evidence| {
        crate::check(&settings, evidence)
    })?;
    let notes = outcome.findings.into_iter().skip(2);
    Ok(notes.map(|note| note.message).collect())
}

fn creates(addresses: &[&str]) -> Fake {
    let mut plan = Fake::default();
    for address in addresses {
        plan = plan.create(address, json!({}));
    }
    plan
}

fn with_move(plan: Fake, from: &str, to: &str) -> Fake {
    plan.change(Action::NoOp, to, json!({}), json!({}))
        .with(|change, _| change.previous_address = Some(from.into()))
}

#[test]
fn an_empty_plan_expects_nothing() {
    assert_eq!(draft(Fake::default()).unwrap(), ["expect: []"]);
}

#[test_case(&["t.a"], "address: 't.a'"; "one resource")]
#[test_case(&["t.a[10]", "t.a[11]"], "address: 't.a[*]', count: 2"; "whole words")]
#[test_case(&["a.x", "b.x", "c.x", "d.x", "e.y"], "count: 5"; "many types")]
#[test_case(&[r#"t.a["*"]"#], r#"address: 't.a["*"]', count: 1"#; "a key that is a star")]
#[test_case(&["t.it's"], "address: 't.it''s'"; "a quote")]
#[test_case(&["t.é"], r#"address: "t.\U000000e9""#; "not ascii")]
fn creates_share_a_rule(addresses: &[&str], fields: &str) {
    let rule = format!("  - {{action: create, {fields}}}");
    assert_eq!(draft(creates(addresses)).unwrap(), ["expect:", &rule]);
}

#[test]
fn a_few_removals_are_each_named() {
    let lines = draft(Fake::default().delete("t.a").delete("t.b")).unwrap();
    assert_eq!(
        lines[1..],
        [
            "  - {action: delete, address: 't.a'}",
            "  - {action: delete, address: 't.b'}"
        ]
    );
}

#[test]
fn an_update_lists_its_attributes_without_their_mirrors() {
    let after = json!({"tags": {"a": "x"}, "tags_all": {"a": "x"}});
    let lines = draft(Fake::default().update("t.a", json!({}), after)).unwrap();
    let rule = "  - {action: update, address: 't.a', attributes: ['tags.a']}";
    assert_eq!(lines[1..], [rule]);
}

#[test_case("m.t.b", "from: 't.*', address: 'm.t.*'"; "names are kept")]
#[test_case("m.t.c", "address: 'm.t.*'"; "a name changes")]
fn moves_have_a_from_only_if_it_holds_for_all(second: &str, fields: &str) {
    let plan = with_move(Fake::default(), "t.a", "m.t.a");
    let lines = draft(with_move(plan, "t.b", second)).unwrap();
    let rule = format!("  - {{action: move, {fields}, count: 2}}");
    assert_eq!(lines[1..], [rule]);
}

#[test]
fn an_unknown_action_is_an_error() {
    let plan = Fake::default().change(Action::Unknown, "t.a", json!({}), json!({}));
    let problem = draft(plan).unwrap_err();
    assert!(problem.message.starts_with("t.a has an action"));
}

#[test_case(Action::Create, 4 => 4; "creates of four types")]
#[test_case(Action::Create, 5 => 1; "creates of five types")]
#[test_case(Action::Delete, 11 => 11; "deletes of many types")]
fn the_number_of_rules_for(action: Action, types: usize) -> usize {
    let mut plan = Fake::default();
    for number in 0..types {
        plan = plan.change(action, &format!("t{number}.a"), json!({}), json!({}));
    }
    draft(plan).unwrap()[1..].len()
}

#[test_case(Action::Replace, 2 => "  - {action: replace, address: 't.a'}"; "a replace")]
#[test_case(Action::Update, 1 => "  - {action: update, address: 't.a'}"; "an update that shows no change")]
fn no_attribute_is_listed_for(action: Action, size: u32) -> String {
    let plan = Fake::default().change(action, "t.a", json!({"size": 1}), json!({"size": size}));
    draft(plan).unwrap().remove(1)
}

#[test_case(json!({"size": 2, "zone": "b"}) => 3; "changes that attribute too")]
#[test_case(json!({"size": 1, "zone": "b"}) => 2; "changes only another")]
fn a_count_includes_an_update_of_another_rule_that(after: serde_json::Value) -> usize {
    let before = json!({"size": 1, "zone": "a"});
    let resized = json!({"size": 2, "zone": "a"});
    let plan = Fake::default()
        .update("t.a", before.clone(), resized.clone())
        .update("t.b", before.clone(), resized)
        .update("t.c", before, after)
        .create("t.d", json!({}));
    let lines = draft(plan).unwrap();
    let start = "  - {action: update, address: 't.*', attributes: ['size'], count: ";
    let count = lines.iter().find_map(|line| line.strip_prefix(start));
    count.unwrap().trim_end_matches('}').parse().unwrap()
}

#[test]
fn a_count_leaves_out_a_move_from_elsewhere() {
    let mut plan = Fake::default();
    for (from, to) in [("t.a", "m.t.a"), ("t.b", "m.t.b"), ("u.c", "m.t.u.c")] {
        plan = with_move(plan, from, to);
    }
    let rule = "  - {action: move, from: 't.*', address: 'm.t.*', count: 2}";
    assert_eq!(draft(plan).unwrap()[1], rule);
}
