//! Tests of the whole check. The end-to-end tests add Pulumi, and receipts that the host makes.

mod done;
mod effects;
mod receipts;
mod values;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Action, Outcome, Problem, Risk, Section, Step, Verdict};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

/// Adds changes to a plan.
type Planner = fn(Fake) -> Fake;

fn run(with: Value, fake: Fake) -> Result<Outcome, Problem> {
    let settings = settings(with);
    let inputs = crate::inputs(&settings)?;
    fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    })
}

fn outcome(with: Value, reviewed: impl Fn(Fake) -> Fake, plan: impl Fn(Fake) -> Fake) -> Outcome {
    let fake = plan(reviewed(Fake::default().plan("reviewed")).and_plan("plan"));
    run(with, fake).unwrap()
}

fn blocking(reviewed: impl Fn(Fake) -> Fake, plan: impl Fn(Fake) -> Fake) -> String {
    without_notes(outcome(json!({}), reviewed, plan))
}

fn without_notes(mut outcome: Outcome) -> String {
    outcome
        .findings
        .retain(|finding| finding.verdict != Verdict::Pass);
    verdicts_and_codes(&outcome)
}

fn has_gap(outcome: &Outcome, about: &str) -> bool {
    outcome.gaps.iter().any(|gap| gap.contains(about))
}

/// Makes both plans show code that sets this one attribute of the resource.
fn with_code(mut plan: Fake, address: &str, attribute: &str) -> Fake {
    let resources = json!([{"address": address, "expressions": {attribute: {}}}]);
    plan.configuration = json!({"root_module": {"resources": resources}});
    plan
}

fn app(replicas: u32, image: &str) -> Value {
    json!({"id": "i-1", "replicas": replicas, "image": image})
}

fn scale(plan: Fake) -> Fake {
    plan.update("t.app", app(3, "v1"), app(4, "v1"))
}

fn keep(plan: Fake, address: &str, object: Value) -> Fake {
    plan.change(Action::NoOp, address, object.clone(), object)
        .within(Section::Unchanged)
}

fn with_network(plan: Fake, id: &str) -> Fake {
    keep(plan, "t.network", json!({"id": id}))
}

#[test_case(app(3, "v1"), app(4, "v1") => ""; "the same")]
#[test_case(app(3, "v2"), app(4, "v2") => ""; "after a later merge of another attribute")]
#[test_case(app(3, "v1"), app(0, "v1") => "fail other-value"; "another value")]
#[test_case(app(3, "v2"), app(4, "v1") => "fail not-reviewed"; "reverting another attribute")]
#[test_case(app(9, "v1"), app(4, "v1") => "fail other-value"; "reverting the same attribute")]
#[test_case(
    json!({"id": "i-2", "replicas": 3}), json!({"id": "i-2", "replicas": 4}) => "fail other-object";
    "in another stack"
)]
fn an_update_is_planned_again(before: Value, after: Value) -> String {
    blocking(scale, |plan| {
        plan.update("t.app", before.clone(), after.clone())
    })
}

#[test_case(|plan| scale(plan).create("t.debug", json!({})); "one more resource")]
#[test_case(|plan| plan.change(Action::Replace, "t.app", app(3, "v1"), app(4, "v1")); "a replace")]
#[test_case(|plan| scale(plan).with(|change, _| change.imported = true); "an import")]
#[test_case(|plan| scale(plan).with(|change, _| change.previous_address = Some("t.b".into())); "a move")]
#[test_case(|plan| scale(plan).create("action.t.run", json!({})).within(Section::Invocations); "an action")]
fn another_effect_fails(plan: Planner) {
    assert_eq!(blocking(scale, plan), "fail not-reviewed");
}

fn with_unknown_ami(plan: Fake) -> Fake {
    plan.create("t.vm", json!({"size": 1})).unknown("ami")
}

fn with_known_ami(plan: Fake) -> Fake {
    plan.create("t.vm", json!({"size": 1, "ami": "a"}))
}

#[test]
fn an_unknown_value_may_become_known_and_is_a_gap() {
    let outcome = outcome(json!({}), with_unknown_ami, with_known_ami);
    assert_eq!(outcome.verdict(), Verdict::Pass);
    assert!(
        outcome.gaps.iter().any(|gap| gap.contains("t.vm.ami")),
        "{outcome:?}"
    );
}

#[test]
fn a_known_value_may_not_become_unknown() {
    assert_eq!(
        blocking(with_known_ami, with_unknown_ami),
        "unproven cannot-compare"
    );
}

#[test_case(true => ""; "only an unknown value forced it")]
#[test_case(false => "fail not-reviewed"; "a known value forced it")]
fn a_replace_turns_out_to_be_an_update(is_unknown: bool) -> String {
    let replace = |plan: Fake| {
        let plan = plan.change(Action::Replace, "t.app", app(3, "v1"), app(4, "v1"));
        let plan =
            plan.with(|change, _| change.replace_paths = vec![vec![Step::Key("image".into())]]);
        if is_unknown {
            plan.unknown("image")
        } else {
            plan
        }
    };
    blocking(replace, scale)
}

fn set_password(plan: Fake, host: &str, password: &str) -> Fake {
    let after = json!({"host": host, "password": password});
    plan.create("t.db", after).masked("password")
}

#[test]
fn secrets_are_a_gap() {
    let outcome = outcome(
        json!({}),
        |plan| set_password(plan, "a", "one"),
        |plan| set_password(plan, "a", "two"),
    );
    assert_eq!(outcome.verdict(), Verdict::Pass);
    assert!(
        outcome.gaps.iter().any(|gap| gap.contains("t.db.password")),
        "{outcome:?}"
    );
}

#[test]
fn a_secret_that_changes_only_now_was_not_reviewed() {
    let rotate = |plan: Fake, new: &str| {
        plan.update(
            "t.db",
            json!({"size": 1, "password": "old"}),
            json!({"size": 2, "password": new}),
        )
        .masked("password")
    };
    assert_eq!(
        blocking(|plan| rotate(plan, "old"), |plan| rotate(plan, "new")),
        "fail not-reviewed"
    );
}

#[test_case(|plan| keep(plan, "t.app", app(4, "v1")) => ""; "it has the new value")]
#[test_case(|plan| keep(plan, "t.app", app(3, "v1")) => "fail not-done"; "it has the old value")]
#[test_case(|plan| plan => "fail not-done"; "it is not there")]
#[test_case(|mut plan| { plan.incomplete = true; plan } => "unproven not-done"; "the plan is partial")]
fn a_reviewed_update_is_missing(plan: Planner) -> String {
    blocking(scale, plan)
}

#[test_case(|plan| with_network(plan, "n-1") => ""; "it is gone from the same stack")]
#[test_case(|plan| keep(with_network(plan, "n-1"), "t.old", json!({})) => "fail not-done"; "it stays")]
#[test_case(|plan| with_network(plan, "n-2") => "unproven not-done, unproven other-stack"; "another stack")]
#[test_case(|plan| plan => "unproven not-done, unproven other-stack"; "an empty stack")]
fn a_reviewed_delete_is_missing(plan: Planner) -> String {
    blocking(
        |reviewed| with_network(reviewed, "n-1").delete("t.old"),
        plan,
    )
}

#[test_case("i-2" => ""; "there is a new object")]
#[test_case("i-1" => "fail not-done"; "the old object is there")]
fn a_requested_replace_is_missing(id: &str) -> String {
    let replace = |plan: Fake| {
        plan.change(Action::Replace, "t.vm", json!({"id": "i-1"}), json!({}))
            .unknown("id")
    };
    blocking(replace, |plan| keep(plan, "t.vm", json!({"id": id})))
}

#[test_case("n-1" => ""; "the same stack")]
#[test_case("n-2" => "unproven other-stack"; "another stack")]
fn equal_creates_are_told_apart_by_their_neighbours(id: &str) -> String {
    blocking(
        |plan| with_known_ami(with_network(plan, "n-1")),
        |plan| with_known_ami(with_network(plan, id)),
    )
}

#[test_case("replicas" => Verdict::Pass; "the attribute")]
#[test_case("image" => Verdict::Fail; "another attribute")]
fn a_policy_may_ignore(attribute: &str) -> Verdict {
    let other = |plan: Fake| plan.update("t.app", app(3, "v1"), app(5, "v1"));
    outcome(json!({"ignore": {"t.*": [attribute]}}), scale, other).verdict()
}

#[test_case(json!({}), "bbbbbbb" => ""; "its head and its merge")]
#[test_case(json!({}), "ccccccc" => "fail other-commit"; "another commit is applied")]
#[test_case(json!({"commit": "ddddddd"}), "bbbbbbb" => "fail other-commit"; "an earlier push was reviewed")]
#[test_case(json!({"commit": ""}), "bbbbbbb" => "fail other-commit"; "a blank commit was reviewed")]
#[test_case(json!({"stack": "dev"}), "bbbbbbb" => "fail other-stack"; "another stack")]
#[test_case(json!({"verdict": "unproven"}), "bbbbbbb" => "fail not-passed"; "it did not pass")]
fn a_receipt_must_be_for_this_change(edits: Value, commit: &str) -> String {
    let mut receipt = json!({
        "verdict": "pass", "phase": "before-merge", "stack": "prod", "commit": "aaaaaaa",
        "signature": "verified", "plans": [{"complete": true, "changes": [], "landmarks": {}}],
    });
    receipt
        .as_object_mut()
        .unwrap()
        .extend(edits.as_object().unwrap().clone());
    let pull_request =
        json!({"head": {"sha": "aaaaaaa"}, "merged": true, "merge_commit_sha": "bbbbbbb"});
    let mut fake = Fake::default()
        .plan("plan")
        .document("reviewed", receipt)
        .document("pull-request", pull_request);
    fake.commit = Some(commit.into());
    fake.stack = Some("prod".into());
    without_notes(run(json!({}), fake).unwrap())
}

#[test_case("v1" => ""; "over the value that the review saw")]
#[test_case("v2" => "fail other-value"; "over a later merge")]
fn a_value_that_was_unknown_is_written(old_image: &str) -> String {
    blocking(
        |plan| scale(plan).unknown("image"),
        |plan| plan.update("t.app", app(3, old_image), app(4, "v0")),
    )
}

#[test_case("skip_final_snapshot" => "fail other-value")]
#[test_case("latest_restorable_time" => "")]
fn an_object_that_is_deleted_has_another(attribute: &str) -> String {
    let delete = |plan: Fake, value: &str| {
        plan.change(
            Action::Delete,
            "t.db",
            json!({"id": "d", attribute: value}),
            Value::Null,
        )
    };
    blocking(|plan| delete(plan, "a"), |plan| delete(plan, "b"))
}

#[test_case(|plan| plan.delete("t.app") => Some(Risk::Critical); "a delete")]
#[test_case(scale => Some(Risk::High); "an update")]
fn the_risk_of_work_that_was_not_reviewed(work: Planner) -> Option<Risk> {
    outcome(json!({}), |plan| plan, work).findings[0].risk
}
