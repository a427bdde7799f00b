//! What ties a log to its plan, and correct applies whose logs look otherwise.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Outcome, Section, Step};
use serde_json::json;
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use crate::settings::Settings;

pub fn outcome(plan: Fake, lines: &[&str]) -> Outcome {
    let fake = plan.document("apply-log", lines.join("\n"));
    crate::check(&Settings::default(), &fake.into()).unwrap()
}

pub fn findings(plan: Fake, lines: &[&str]) -> String {
    verdicts_and_codes(&outcome(plan, lines))
}

pub fn summary(added: u32, changed: u32, destroyed: u32) -> String {
    format!("Apply complete! Resources: {added} added, {changed} changed, {destroyed} destroyed.")
}

pub fn resize() -> Fake {
    Fake::default().update(
        "t.a",
        json!({"id": "prod-1", "size": 1}),
        json!({"id": "prod-1", "size": 2}),
    )
}

pub fn create_and_follow_up() -> Fake {
    let object = json!({"id": "prod-1"});
    let plan = Fake::default()
        .create("t.a", json!({}))
        .and_plan("follow-up");
    plan.change(Action::NoOp, "t.a", object.clone(), object)
        .within(Section::Unchanged)
}

#[test_case("prod-1" => ""; "the planned object")]
#[test_case("dev-1" => "fail other-object"; "another")]
#[test_case("***-1" => ""; "one that the ci hides")]
#[test_case("" => ""; "none")]
#[test_case("(sensitive 1)" => "fail other-object"; "one that only looks masked")]
fn an_update_names(id: &str) -> String {
    let start = format!("t.a: Modifying... [id={id}]");
    findings(
        resize(),
        &[
            &start,
            "t.a: Modifications complete after 1s",
            &summary(0, 1, 0),
        ],
    )
}

#[test_case("prod-1" => ""; "the object that exists")]
#[test_case("dev-1" => "fail other-object"; "another")]
fn a_create_names(id: &str) -> String {
    let end = format!("t.a: Creation complete after 1s [id={id}]");
    findings(create_and_follow_up(), &[&end, &summary(1, 0, 0)])
}

#[test_case(json!({"size": 1}), 0 => ""; "it was planned on an unknown value")]
#[test_case(json!({"size": 1}), 1 => "fail counts-differ"; "it is counted all the same")]
#[test_case(json!({"size": 2}), 0 => "fail not-applied, fail counts-differ"; "a known value changes too")]
fn an_update_is_not_logged(after: serde_json::Value, changed: u32) -> String {
    let plan = Fake::default()
        .update("t.a", json!({"size": 1, "policy": "p"}), after)
        .unknown("policy");
    let created = "t.b: Creation complete after 1s";
    findings(
        plan.create("t.b", json!({})),
        &[created, &summary(1, changed, 0)],
    )
}

#[test_case(Fake::default().create("t.a", json!({})), 1 => "unproven not-itemised"; "alone")]
#[test_case(create_and_follow_up(), 1 => ""; "with a follow-up")]
#[test_case(create_and_follow_up(), 2 => "fail counts-differ"; "with other counts")]
fn a_log_has_only_its_summary(plan: Fake, added: u32) -> String {
    findings(plan, &[&summary(added, 0, 0)])
}

#[test_case(r#"t.a["***"]"# => ""; "a key")]
#[test_case(r#"t.a["[MASKED]"]"# => ""; "as gitlab does")]
#[test_case(r#"t.b["***"]"# => "fail not-applied, fail not-planned"; "of another resource")]
fn the_ci_hides(address: &str) -> String {
    let plan = Fake::default().create(r#"t.a["123"]"#, json!({}));
    findings(
        plan,
        &[
            &format!("{address}: Creation complete after 1s"),
            &summary(1, 0, 0),
        ],
    )
}

#[test]
fn a_hidden_delete_could_be_of_any_object() {
    let plan = Fake::default().delete(r#"t.a["123"]"#);
    let deleted = r#"t.a["***"]: Destruction complete after 1s"#;
    assert_eq!(
        findings(plan, &[deleted, &summary(0, 0, 1)]),
        "unproven masked"
    );
}

#[test]
fn stars_that_the_plan_has_too_hide_nothing() {
    let plan = Fake::default().delete(r#"t.a["***"]"#);
    let deleted = r#"t.a["***"]: Destruction complete after 1s"#;
    assert_eq!(findings(plan, &[deleted, &summary(0, 0, 1)]), "");
}

#[test_case(r#"t.a["***"]: Creation complete"# => ""; "is the other create")]
#[test_case(
    r#"t.a["***"]: Destruction complete"# => "fail not-planned, fail not-applied";
    "is not a create"
)]
fn a_hidden_step_beside_a_readable_one(hidden: &str) -> String {
    let plan = Fake::default()
        .create(r#"t.a["1"]"#, json!({}))
        .create(r#"t.a["2"]"#, json!({}));
    let readable = r#"t.a["1"]: Creation complete"#;
    findings(plan, &[readable, hidden, &summary(2, 0, 0)])
}

#[test_case("dev-1" => ""; "the other stack's")]
#[test_case("prod-1" => "fail other-object"; "the first again")]
fn two_stacks_share_an_address_and_the_second_log_is(id: &str) -> String {
    let before = json!({"id": "dev-1", "size": 1});
    let plans = resize().update("t.a", before, json!({"id": "dev-1", "size": 2}));
    let log = |id| {
        let summary = summary(0, 1, 0);
        format!("t.a: Modifying... [id={id}]\nt.a: Modifications complete\n{summary}")
    };
    findings(plans, &[&log("prod-1"), &log(id)])
}

#[test]
fn every_planned_change_is_examined() {
    let plan = resize().create("t.b", json!({}));
    assert_eq!(outcome(plan, &[&summary(1, 1, 0)]).examined, 2);
}

#[test_case(&["t.a: Destruction complete", "t.a: Creation complete"] => ""; "both steps")]
#[test_case(&["t.a: Creation complete"] => "fail not-applied"; "only the create")]
fn a_replace_that_an_unknown_value_forces_logs(lines: &[&str]) -> String {
    let plan = Fake::default()
        .change(Action::Replace, "t.a", json!({"zone": "a"}), json!({}))
        .unknown("zone")
        .with(|change, _| change.replace_paths = vec![vec![Step::Key("zone".into())]]);
    findings(plan, &[lines, &[&summary(1, 0, 1)]].concat())
}

fn update_in_doubt() -> Fake {
    Fake::default()
        .update("t.site", json!({"policy": "p"}), json!({}))
        .unknown("policy")
}

#[test_case(0; "dropped")]
#[test_case(1; "made")]
fn a_summary_alone_may_count_an_update_that_was_in_doubt(changed: u32) {
    assert_eq!(findings(update_in_doubt(), &[&summary(0, changed, 0)]), "");
}

#[test]
fn a_masked_address_may_be_the_update_that_was_in_doubt() {
    let lines = [
        r#"t.site["hush"]: Modifications complete"#,
        &summary(0, 1, 0),
    ];
    let found = findings(update_in_doubt().secret("hush"), &lines);
    assert_eq!(found, "unproven masked");
}

#[test_case("" => ""; "terraform does not count it")]
#[test_case(", 1 forgotten" => ""; "opentofu counts it")]
#[test_case(", 0 forgotten" => "fail counts-differ"; "opentofu did not do it")]
fn a_forget_is_planned_and(count: &str) -> String {
    let plan = Fake::default().change(Action::Forget, "t.a", json!({}), json!(null));
    let summary = format!("Apply complete! Resources: 0 added, 0 changed, 0 destroyed{count}.");
    findings(plan, &[&summary])
}

#[test_case("1 imported, " => ""; "counts it")]
#[test_case("" => "fail counts-differ"; "does not")]
fn an_import_is_planned_and_the_summary(count: &str) -> String {
    let plan = resize().with(|change, _| change.imported = true);
    let summary = format!("Apply complete! Resources: {count}0 added, 1 changed, 0 destroyed.");
    findings(plan, &["t.a: Modifications complete", &summary])
}

#[test]
fn a_key_is_not_taken_for_a_deposed_object() {
    let address = r#"t.a["x (deposed object 1)"]"#;
    let created = format!("{address}: Creation complete");
    let plan = Fake::default().create(address, json!({}));
    assert_eq!(findings(plan, &[&created, &summary(1, 0, 0)]), "");
}
