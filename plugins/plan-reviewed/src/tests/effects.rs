//! Which effects count as the reviewed ones, and what ties two plans to one stack.

use mergeproof_sdk::Action;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{
    Planner, app, blocking, has_gap, keep, outcome, scale, with_known_ami, with_network,
    without_notes,
};

const CREATE_FIRST: [&str; 2] = ["create", "delete"];
const DELETE_FIRST: [&str; 2] = ["delete", "create"];

fn moved_from(plan: Fake, old: &str) -> Fake {
    plan.with(|change, _| change.previous_address = Some(old.into()))
}

#[test_case(|plan| moved_from(scale(plan), "t.old") => ""; "the same")]
#[test_case(scale => ""; "done already")]
#[test_case(|plan| moved_from(scale(plan), "t.other") => "fail not-reviewed"; "from elsewhere")]
fn a_reviewed_move_is(plan: Planner) -> String {
    blocking(|plan| moved_from(scale(plan), "t.old"), plan)
}

#[test]
fn a_move_writes_no_value() {
    let moved = |plan: Fake, image| {
        let plan = plan.change(Action::NoOp, "t.app", app(3, image), app(3, image));
        moved_from(plan, "t.old")
    };
    assert_eq!(
        blocking(|plan| moved(plan, "v1"), |plan| moved(plan, "v2")),
        ""
    );
}

fn replace(plan: Fake, steps: [&str; 2]) -> Fake {
    plan.change(Action::Replace, "t.vm", json!({"id": "i-1"}), json!({}))
        .unknown("id")
        .with(|change, _| change.steps = steps.map(String::from).into())
}

#[test_case(DELETE_FIRST => ""; "that deletes first")]
#[test_case(CREATE_FIRST => "fail not-reviewed"; "that creates first")]
fn only_a_create_is_left_of_a_replace(steps: [&str; 2]) -> String {
    blocking(
        |plan| replace(plan, steps),
        |plan| plan.create("t.vm", json!({})).unknown("id"),
    )
}

#[test_case(CREATE_FIRST, Action::Delete, "t.vm", "i-1" => ""; "the replaced one")]
#[test_case(CREATE_FIRST, Action::Delete, "t.vm", "i-0" => "fail not-reviewed"; "another object")]
#[test_case(CREATE_FIRST, Action::Delete, "t.db", "i-1" => "fail not-reviewed"; "at another address")]
#[test_case(CREATE_FIRST, Action::Forget, "t.vm", "i-1" => "fail not-reviewed"; "forgotten")]
#[test_case(DELETE_FIRST, Action::Delete, "t.vm", "i-1" => "fail not-reviewed"; "not from this replace")]
fn a_deposed_object_is(steps: [&str; 2], action: Action, address: &str, id: &str) -> String {
    let rest = |plan| {
        keep(plan, "t.vm", json!({"id": "i-2"}))
            .change(action, address, json!({"id": id}), Value::Null)
            .with(|change, _| change.deposed = Some("00000001".into()))
    };
    blocking(|plan| replace(plan, steps), rest)
}

fn redeploy(plan: Fake, action: Action, replicas: u32) -> Fake {
    plan.change(action, "t.app", app(3, "v1"), app(replicas, "v2"))
}

#[test_case(|plan| redeploy(plan, Action::Update, 3) => ""; "and nothing else")]
#[test_case(|plan| redeploy(plan, Action::Update, 4) => "fail not-reviewed"; "and another attribute")]
#[test_case(|plan| redeploy(plan, Action::Replace, 3) => "fail not-reviewed"; "by a replace")]
#[test_case(
    |plan| moved_from(redeploy(plan, Action::Update, 3), "t.old") => "fail not-reviewed";
    "and moves"
)]
#[test_case(
    |plan| redeploy(plan, Action::Update, 3).with(|change, _| change.imported = true)
        => "fail not-reviewed";
    "and imports"
)]
#[test_case(
    |plan| plan.update("t.app", app(3, "v1"), app(3, "v1")) => "fail not-reviewed";
    "or so it may be, as no change shows"
)]
fn only_the_new_plan_changes_what_is_ignored(plan: Planner) -> String {
    let with = json!({"ignore": {"t.*": ["image"]}});
    without_notes(outcome(with, |plan| plan, plan))
}

#[test_case(with_known_ami => "unproven other-stack"; "in a whole plan")]
#[test_case(|mut plan| { plan.incomplete = true; with_known_ami(plan) } => ""; "in a partial plan")]
fn every_neighbour_is_missing(plan: Planner) -> String {
    blocking(|plan| with_known_ami(with_network(plan, "n-1")), plan)
}

#[test]
fn a_neighbour_may_go_if_the_updated_object_is_the_same() {
    assert_eq!(blocking(|plan| scale(with_network(plan, "n-1")), scale), "");
}

#[test_case(with_known_ami => true; "only a create")]
#[test_case(|plan| with_known_ami(keep(plan, "t.network", json!({}))) => true; "a neighbour with no id")]
#[test_case(|plan| with_known_ami(with_network(plan, "n-1")) => false; "a neighbour")]
#[test_case(|plan| plan => false; "nothing to apply")]
fn it_is_a_gap_that_nothing_shows_the_stack(plan: Planner) -> bool {
    let outcome = outcome(json!({}), plan, plan);
    let is_stated = has_gap(&outcome, "No existing object is in both plans");
    assert_eq!(without_notes(outcome), "");
    is_stated
}

#[test]
fn each_change_of_the_new_plan_is_examined() {
    let plan = |plan| with_known_ami(scale(plan));
    assert_eq!(outcome(json!({}), plan, plan).examined, 2);
}
