//! What ties a log to its plan, and correct applies whose logs look otherwise.

use mergeproof_sdk::testing::Fake;
use mergeproof_sdk::{Action, Section};
use serde_json::json;
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use crate::settings::Settings;

fn findings(plan: Fake, lines: &[&str]) -> String {
    let fake = plan.document("apply-log", lines.join("\n"));
    verdicts_and_codes(&crate::check(&Settings::default(), &fake.into()).unwrap())
}

fn summary(added: u32, changed: u32, destroyed: u32) -> String {
    format!("Apply complete! Resources: {added} added, {changed} changed, {destroyed} destroyed.")
}

fn resize() -> Fake {
    Fake::default().update(
        "t.a",
        json!({"id": "prod-1", "size": 1}),
        json!({"id": "prod-1", "size": 2}),
    )
}

fn create_and_follow_up() -> Fake {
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

fn relayed(unit: &str, text: &str) -> String {
    let arguments = ["apply"];
    json!({"level": "stdout", "working-dir": unit, "tf-path": "tofu", "tf-command-args": arguments, "msg": text}).to_string()
}

#[test_case("info" => ""; "a notice")]
#[test_case("error" => "fail apply-failed"; "an error")]
fn terragrunts_json_is_read_unit_by_unit(level: &str) -> String {
    let lines = [
        relayed("a", "  + input = <<-EOT\n"),
        relayed("b", "t.a: Creation comp"),
        relayed("a", "Error: only a value\nEOT\n"),
        relayed("b", &format!("lete after 1s\n\n{}\n", summary(1, 0, 0))),
        json!({"level": level, "msg": "Run ended"}).to_string(),
    ];
    findings(
        Fake::default().create("t.a", json!({})),
        &lines.each_ref().map(String::as_str),
    )
}
