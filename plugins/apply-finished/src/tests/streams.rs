//! The JSON that Terraform and Terragrunt write.

use mergeproof_sdk::Action;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::objects::{create_and_follow_up, findings, resize, summary};

fn destroy() -> Fake {
    Fake::default().change(Action::Delete, "t.a", json!({"id": "prod-1"}), Value::Null)
}

#[test_case(create_and_follow_up(), "create", "add")]
#[test_case(resize(), "update", "change")]
#[test_case(destroy(), "delete", "remove")]
fn a_stream_must_name_the_plans_own_object(plan: Fake, action: &str, total: &str) {
    let stream = |id: &str| {
        let hook =
            json!({"action": action, "resource": {"addr": "t.a"}, "id_key": "id", "id_value": id});
        let changes = json!({"operation": "apply", total: 1});
        let messages = [
            json!({"@level": "info", "type": "version"}),
            json!({"@level": "info", "type": "planned_change", "change": hook}),
            json!({"@level": "info", "type": "apply_start", "hook": hook}),
            json!({"@level": "info", "type": "apply_complete", "hook": hook}),
            json!({"@level": "info", "type": "change_summary", "changes": changes}),
        ];
        messages.map(|message| message.to_string()).join("\n")
    };
    assert_eq!(findings(plan.clone(), &[&stream("prod-1")]), "");
    assert_eq!(findings(plan, &[&stream("dev-1")]), "fail other-object");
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

#[test_case(json!({"level": "stdout"}); "an old release")]
#[test_case(json!({"level": "info", "tf-path": "tofu"}); "one that names the program")]
#[test_case(json!({"level": "stdout", "tf-command-args": ["apply"]}); "one that may cut a line")]
fn terragrunt_relays_lines_without_their_ends(mut entry: Value) {
    let lines = [
        "t.a: Creating...",
        "t.a: Creation complete after 1s",
        &summary(1, 0, 0),
    ];
    let lines = lines.map(|line| {
        entry["msg"] = line.into();
        entry.to_string()
    });
    let plan = Fake::default().create("t.a", json!({}));
    assert_eq!(findings(plan, &[&lines.join("\n")]), "");
}

#[test]
fn a_relayed_address_may_be_masked() {
    let lines = [
        relayed("a", "t.a[\"hush\"]: Creation complete after 1s\n"),
        relayed("a", &summary(1, 0, 0)),
    ];
    let plan = Fake::default().create("t.a[\"hush\"]", json!({}));
    let found = findings(plan.secret("hush"), &[&lines.join("\n")]);
    assert_eq!(found, "unproven masked");
}
