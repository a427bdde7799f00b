//! Tests of the whole check.

mod live;
mod stacks;

use mergeproof_sdk::testing::{Fake, settings};
use mergeproof_sdk::{Action, Outcome, Problem, Section, Verdict};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

const FAILED: &str = "fail command-failed";

fn run(with: Value, exit_code: Option<i32>, mut fake: Fake) -> Result<Outcome, Problem> {
    fake.exit_code = exit_code;
    let settings = settings(with);
    let inputs = crate::inputs(&settings)?;
    fake.judge(&inputs, &crate::declaration(&settings), |evidence| {
        crate::check(&settings, evidence)
    })
}

fn check(with: Value, exit_code: Option<i32>, fake: Fake) -> Outcome {
    run(with, exit_code, fake).unwrap()
}

pub fn keep(plan: Fake, address: &str, object: Value) -> Fake {
    plan.change(Action::NoOp, address, object.clone(), object)
        .within(Section::Unchanged)
}

/// Makes both plans show code that sets this one attribute of `t.a`.
pub fn with_code(mut plan: Fake, attribute: &str) -> Fake {
    let resources = json!([{"address": "t.a", "expressions": {attribute: {}}}]);
    plan.configuration = json!({"root_module": {"resources": resources}});
    plan
}

fn has_gap(outcome: &Outcome, about: &str) -> bool {
    outcome.gaps.iter().any(|gap| gap.contains(about))
}

#[test_case("terraform-plan", 0, "pass exit-code", "nothing differs"; "an empty plan")]
#[test_case("tofu-plan", 2, "fail drift", "changes"; "a plan with changes")]
#[test_case("terragrunt-plan", 1, FAILED, "plan itself"; "a failed plan")]
#[test_case("terraform-apply", 0, "pass exit-code", "succeeded"; "a good apply")]
#[test_case("terraform-apply", 1, FAILED, "half done"; "a failed apply")]
#[test_case("terraform-apply", 2, FAILED, "failed"; "2 from an apply")]
#[test_case("pulumi", 0, "pass exit-code", "succeeded"; "pulumi worked")]
#[test_case("pulumi", 2, FAILED, "configuration"; "pulumi is misconfigured")]
#[test_case("pulumi", 3, FAILED, "authentication"; "pulumi is not logged in")]
#[test_case("pulumi", 7, "fail drift", "changes"; "pulumi has changes")]
#[test_case("kubectl-diff", 0, "pass exit-code", "nothing differs"; "kubectl has no changes")]
#[test_case("argocd-diff", 0, "pass exit-code", "nothing differs"; "argocd has no changes")]
#[test_case("kubectl-diff", 1, "fail drift", "changes"; "kubectl has changes")]
#[test_case("argocd-diff", 2, FAILED, "failed"; "argocd failed")]
#[test_case("terraform-plan", 124, FAILED, "timed out"; "timed out")]
#[test_case("terraform-plan", 126, FAILED, "not executable"; "not executable")]
#[test_case("terraform-plan", 127, FAILED, "not found"; "not found")]
#[test_case("terraform-plan", 134, FAILED, "SIGABRT"; "aborted")]
#[test_case("terraform-plan", 137, FAILED, "SIGKILL"; "killed")]
#[test_case("terraform-plan", -15, FAILED, "SIGTERM"; "terminated under python")]
fn each_tool_has_its_own_meanings(tool: &str, exit_code: i32, expected: &str, says: &str) {
    let outcome = check(json!({"tool": tool}), Some(exit_code), Fake::default());
    assert_eq!(verdicts_and_codes(&outcome), expected);
    assert!(outcome.findings[0].message.contains(says), "{outcome:?}");
    // Only a pass needs the gap that says that a wrapper may have changed the code.
    assert_eq!(outcome.gaps.len(), usize::from(exit_code == 0));
}

fn empty_plan() -> Fake {
    Fake::default().plan("follow-up")
}

fn plan_with(section: Section) -> Fake {
    empty_plan().delete("a.b").within(section)
}

fn targeted_plan() -> Fake {
    let mut plan = empty_plan();
    plan.incomplete = true;
    plan
}

/// The findings for a run with a follow-up plan, which leaves no gap.
fn findings(with: Value, exit_code: Option<i32>, plan: Fake) -> String {
    let outcome = check(with, exit_code, plan);
    assert!(outcome.gaps.is_empty(), "{outcome:?}");
    verdicts_and_codes(&outcome)
}

#[test_case(0, empty_plan() => "pass exit-code"; "0 and nothing")]
#[test_case(
    0, plan_with(Section::Changes) => "fail contradiction, fail left-over";
    "0 and a change"
)]
#[test_case(
    0, plan_with(Section::Outputs) => "fail contradiction, fail left-over";
    "0 and an output"
)]
#[test_case(0, plan_with(Section::Drift) => "pass exit-code"; "0 and drift")]
#[test_case(2, plan_with(Section::Drift) => "fail drift, fail left-over"; "2 and drift")]
#[test_case(2, empty_plan() => "fail contradiction"; "2 and nothing")]
fn the_plan_beside_the_code_must_agree_with_it(exit_code: i32, plan: Fake) -> String {
    findings(json!({}), Some(exit_code), plan)
}

#[test]
fn without_a_code_the_plan_decides() {
    let findings = findings(json!({}), None, plan_with(Section::Changes));
    assert_eq!(findings, "pass exit-code, fail left-over");
}

#[test]
fn a_targeted_plan_is_unproven() {
    let findings = findings(json!({}), Some(0), targeted_plan());
    assert_eq!(findings, "pass exit-code, unproven incomplete-plan");
}

#[test_case("changes", 2, plan_with(Section::Changes) => "pass exit-code"; "changes are there")]
#[test_case("changes", 0, empty_plan() => "fail no-changes"; "changes are missing")]
#[test_case(
    "either", 0, plan_with(Section::Changes) => "fail contradiction";
    "either does not excuse a contradiction"
)]
fn a_policy_can_expect_changes(expect: &str, exit_code: i32, plan: Fake) -> String {
    findings(json!({"expect": expect}), Some(exit_code), plan)
}

#[test_case(Some(2), Fake::default(); "the code")]
#[test_case(None, plan_with(Section::Changes); "the plan")]
fn expected_changes_may_be_shown_only_by(exit_code: Option<i32>, plan: Fake) {
    let outcome = check(json!({"expect": "changes"}), exit_code, plan);
    assert_eq!(verdicts_and_codes(&outcome), "pass exit-code");
}

#[test_case("pending" => "pending exit-code")]
#[test_case("unproven" => "unproven exit-code")]
fn a_policy_can_define_a_code(means: &str) -> String {
    let with = json!({"codes": {"75": {"means": means}}});
    findings(with, Some(75), empty_plan())
}

#[test_case(false, None, Fake::default() => None; "neither")]
#[test_case(false, Some(0), Fake::default() => Some(1); "a code")]
#[test_case(true, Some(0), Fake::default() => None; "a code, where a plan is required")]
#[test_case(true, None, empty_plan() => Some(0); "an empty plan")]
#[test_case(true, Some(2), plan_with(Section::Changes).delete("a.c") => Some(3); "both")]
fn it_examines(is_plan_required: bool, exit_code: Option<i32>, plan: Fake) -> Option<u64> {
    let outcome = run(
        json!({"require-follow-up": is_plan_required}),
        exit_code,
        plan,
    );
    outcome.ok().map(|outcome| outcome.examined)
}

/// What blocks, when the follow-up shows these objects after the plan.
fn after(plan: Fake, existing: &[(&str, Value)]) -> String {
    let mut fake = plan.and_plan("follow-up");
    for (address, object) in existing {
        fake = keep(fake, address, object.clone());
    }
    let mut outcome = check(json!({"ignore": {"t.*": ["tags"]}}), None, fake);
    outcome
        .findings
        .retain(|finding| finding.verdict != Verdict::Pass);
    verdicts_and_codes(&outcome)
}

#[test_case(json!({}) => ""; "the planned values")]
#[test_case(json!({"replicas": 3}) => "fail not-live"; "the old value")]
#[test_case(json!({"image": "v2"}) => "fail not-live"; "a change that was not planned")]
#[test_case(json!({"note": "old"}) => "fail not-live"; "a value that was to be cleared")]
#[test_case(json!({"tags": {"a": "b"}}) => ""; "an ignored attribute")]
#[test_case(json!({"last_modified": "2"}) => ""; "a value that the provider keeps")]
#[test_case(json!({"id": "dev-1"}) => "fail other-stack"; "another object")]
fn after_an_update_there_is(edits: Value) -> String {
    let planned = json!({"id": "prod-1", "replicas": 4, "image": "v1", "note": null, "tags": {"a": "a"}, "last_modified": "1"});
    let mut before = planned.clone();
    before["replicas"] = 3.into();
    before["note"] = "old".into();
    let mut live = planned.clone();
    live.as_object_mut()
        .unwrap()
        .extend(edits.as_object().unwrap().clone());
    after(
        Fake::default().update("t.app", before, planned),
        &[("t.app", live)],
    )
}

#[test_case(&[("t.old", json!({}))] => "fail not-live"; "is still there")]
#[test_case(&[] => ""; "is gone")]
fn a_deleted_object(existing: &[(&str, Value)]) -> String {
    after(Fake::default().delete("t.old"), existing)
}

#[test_case("module.data.t.a" => "unproven incomplete-plan"; "a module called data")]
#[test_case("module.a.data.t.a" => ""; "a data source")]
fn the_follow_up_lacks(address: &str) -> String {
    after(Fake::default().create(address, json!({})), &[])
}

#[test_case("prod-net" => ""; "the same")]
#[test_case("dev-net" => "unproven other-stack"; "another")]
fn a_create_is_tied_to_its_stack_by_a_neighbour(id: &str) -> String {
    let network = json!({"id": "prod-net"});
    let plan = Fake::default()
        .change(Action::NoOp, "t.net", network.clone(), network)
        .within(Section::Unchanged);
    after(
        plan.create("t.a", json!({})),
        &[("t.a", json!({})), ("t.net", json!({"id": id}))],
    )
}
