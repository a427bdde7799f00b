//! Reviewed work that the new plan lacks.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Outcome, Section, Step};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{
    Planner, app, blocking, has_gap, keep, outcome, with_code, with_known_ami, with_network,
    with_unknown_ami, without_notes,
};
use crate::outline::Outline;
use crate::settings::Settings;
use crate::stack::Stack;

#[test_case("replicas" => ""; "that attribute")]
#[test_case("image" => "fail not-done"; "another attribute")]
fn another_value_exists_and_the_policy_ignores(attribute: &str) -> String {
    let with = json!({"ignore": {"t.*": [attribute]}});
    let reviewed = |plan: Fake| plan.update("t.app", app(3, "v1"), app(4, "v2"));
    let plan = |plan| keep(plan, "t.app", app(9, "v2"));
    without_notes(outcome(with, reviewed, plan))
}

#[test_case("ami" => true; "the code sets it")]
#[test_case("size" => false; "the provider computes it")]
fn a_value_that_was_unknown_and_exists_is_a_gap_if(configured: &str) -> bool {
    let outcome = outcome(json!({}), with_unknown_ami, |plan| {
        let plan = keep(plan, "t.vm", json!({"size": 1, "ami": "a"}));
        with_code(plan, "t.vm", configured)
    });
    let expected = "pass already-done, pass as-reviewed";
    assert_eq!(verdicts_and_codes(&outcome), expected);
    has_gap(&outcome, "t.vm.ami")
}

#[test_case(Action::Update, json!("old"), json!("old") => "fail not-done"; "and is still there")]
#[test_case(Action::Update, json!("old"), json!("") => ""; "and is blank")]
#[test_case(Action::Update, json!(""), json!("default") => ""; "from blank, and has a default")]
#[test_case(Action::Replace, json!("old"), json!("default") => ""; "by a replace, and has a default")]
fn a_value_was_to_be_cleared(action: Action, old: Value, existing: Value) -> String {
    let id = if action == Action::Replace {
        "i-2"
    } else {
        "i-1"
    };
    let clear = |plan: Fake| {
        let before = json!({"id": "i-1", "note": old});
        plan.change(action, "t.vm", before, json!({"id": id, "note": null}))
    };
    blocking(clear, |plan| {
        keep(plan, "t.vm", json!({"id": id, "note": existing}))
    })
}

#[test_case("v1" => ""; "every reviewed value")]
#[test_case("v2" => "fail not-done"; "another value where the old object's was to be kept")]
fn a_replaced_object_has(image: &str) -> String {
    let replace = |plan: Fake| {
        plan.change(Action::Replace, "t.app", app(3, "v1"), app(4, "v1"))
            .unknown("id")
    };
    let new = json!({"id": "i-2", "replicas": 4, "image": image});
    blocking(replace, |plan| keep(plan, "t.app", new.clone()))
}

#[test_case(|plan| plan, "v2" => ""; "the value that forced it is there")]
#[test_case(|plan| plan, "v1" => "fail not-done"; "the old value is there")]
#[test_case(|plan| plan.masked("image"), "v1" => "fail not-done"; "a secret forced it")]
fn a_replace_keeps_the_id_and(mark: Planner, image: &str) -> String {
    let replace = |plan: Fake| {
        let plan = plan
            .change(Action::Replace, "t.app", app(3, "v1"), app(3, "v2"))
            .with(|change, _| change.replace_paths = vec![vec![Step::Key("image".into())]]);
        mark(plan)
    };
    blocking(replace, |plan| mark(keep(plan, "t.app", app(3, image))))
}

fn with_output(plan: Fake) -> Fake {
    plan.create("output.url", json!({"value": "a"}))
        .within(Section::Outputs)
}

#[test_case(|plan| keep(plan, "t.vm", json!({"size": 1, "ami": "a"})); "its resource exists")]
#[test_case(with_known_ami; "its resource is still to be created")]
fn the_missing_output_of_a_first_apply_is_a_gap(plan: Planner) {
    let outcome = outcome(json!({}), |plan| with_output(with_known_ami(plan)), plan);
    assert!(has_gap(&outcome, "output.url"), "{outcome:?}");
    assert_eq!(without_notes(outcome), "");
}

#[test]
fn an_empty_plan_does_not_show_that_an_output_is_done() {
    assert_eq!(blocking(with_output, |plan| plan), "unproven not-done");
}

#[test]
fn a_create_does_not_show_that_a_delete_is_done() {
    let reviewed = |plan| with_known_ami(plan).delete("t.old");
    assert_eq!(blocking(reviewed, with_known_ami), "unproven not-done");
}

#[test]
fn a_delete_that_is_done_is_noted() {
    let network = |plan| with_network(plan, "n-1");
    let outcome = outcome(json!({}), |plan| network(plan).delete("t.old"), network);
    let expected = ["pass already-done t.old", "pass as-reviewed plan"];
    assert_eq!(outcome.brief(), expected);
}

#[test_case("terraform" => "pass already-done")]
#[test_case("pulumi" => "unproven not-done")]
fn an_object_that_was_to_be_deleted_is_not_listed_by(tool: &str) -> String {
    let reviewed = with_network(Fake::default().plan("reviewed"), "n-1").delete("t.old");
    let evidence = with_network(reviewed.and_plan("plan"), "n-1").into();
    let reviewed = Outline::of_plans(&evidence, "reviewed").remove(0);
    // A fake plan is always Terraform's.
    let mut plan = Outline::of_plans(&evidence, "plan").remove(0);
    plan.source.as_mut().unwrap().plan.tool = tool.into();
    let mut outcome = Outcome::default();
    Stack::new(&reviewed, &plan, &Settings::default(), &evidence).compare(&mut outcome);
    verdicts_and_codes(&outcome)
}
