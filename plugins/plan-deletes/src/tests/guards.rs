//! A safeguard counts only when it goes from on to off.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{NOTHING, findings, run, run_with};

fn update(attribute: &str, before: Value, after: Value) -> Fake {
    Fake::default().update("t.x", json!({attribute: before}), json!({attribute: after}))
}

fn backups(enabled: Value) -> Value {
    json!([{"backup_configuration": [{"enabled": enabled}]}])
}

#[test_case("deletion_protection", json!(true), json!(false); "protection set to false")]
#[test_case("deletionProtection", json!(true), json!(null); "protection unset in pulumi")]
#[test_case("force_destroy", json!(false), json!(true); "a switch that allows destruction")]
#[test_case("backup_retention_period", json!(7), json!(0); "no retention")]
#[test_case("backup_retention_period", json!(7), json!(null); "retention left out")]
#[test_case("versioning", json!([{"enabled": true}, {"enabled": true}]), json!([{"enabled": true}, {"enabled": false}]); "in a second block")]
#[test_case("settings", backups(json!(true)), backups(json!(false)); "in a nested block")]
fn switching_off_fails(attribute: &str, before: Value, after: Value) {
    assert_eq!(
        run(update(attribute, before, after)).brief(),
        ["fail guard-off t.x"]
    );
}

#[test_case("deletion_protection", json!(null), json!(false); "protection that was never on")]
#[test_case("deletion_protection", json!(false), json!(true); "protection switched on")]
#[test_case("force_destroy", json!(null), json!(false); "a default written out")]
#[test_case("backup_retention_period", json!(7), json!(1); "shorter retention")]
#[test_case("backup_retention_period", json!(null), json!(0); "retention that was never set")]
fn other_changes_pass(attribute: &str, before: Value, after: Value) {
    assert_eq!(run(update(attribute, before, after)).brief(), NOTHING);
}

#[test]
fn an_unknown_value_is_unproven() {
    let plan = Fake::default()
        .update("t.x", json!({"deletion_protection": true}), json!({}))
        .unknown("deletion_protection");
    assert_eq!(run(plan).brief(), ["unproven unknown-loss t.x"]);
}

#[test]
fn switching_off_pulumis_protect_fails() {
    let plan = Fake::default()
        .update("t.x", json!({}), json!({}))
        .with(|change, _| change.reason = Some("protect_removed".into()));
    assert_eq!(run(plan).brief(), ["fail guard-off t.x"]);
}

#[test]
fn the_page_has_a_row_for_each_built_in_safeguard() {
    let page = include_str!("../../README.md");
    let common = include_str!("../../../catalogue/providers/common.yaml");
    let catalogue: Value = serde_saphyr::from_str(common).unwrap();
    for guard in catalogue["guards"].as_array().unwrap() {
        let row_start = format!("| {} |", code_spans(&guard["attributes"]).join(", "));
        let Some(row) = page.lines().find(|line| line.starts_with(&row_start)) else {
            panic!("the page has no row that starts with {row_start}");
        };
        for value in code_spans(&guard["off"]) {
            assert!(row.contains(&value), "{row} lacks {value}");
        }
    }
}

fn code_spans(list: &Value) -> Vec<String> {
    let items = list.as_array().unwrap().iter();
    items
        .map(|item| format!("`{}`", shared::json::to_text(item)))
        .collect()
}

fn versioning(positions: &[bool]) -> Value {
    let blocks = positions.iter().map(|is_on| json!({"enabled": is_on}));
    Value::from_iter(blocks)
}

#[test_case(&[true, true], &[true] => ""; "one of two that are on")]
#[test_case(&[true, true, false], &[true, false] => ""; "one that is on, beside both kinds")]
#[test_case(&[true, false], &[false] => "fail guard-off"; "the last that is on")]
fn a_block_is_dropped(before: &[bool], after: &[bool]) -> String {
    findings(update("versioning", versioning(before), versioning(after)))
}

#[test]
fn an_unknown_block_may_take_the_place_of_one_that_was_on() {
    let plan = update(
        "versioning",
        versioning(&[true]),
        versioning(&[false, true]),
    );
    let found = findings(plan.unknown("versioning.1.enabled"));
    assert_eq!(found, "unproven unknown-loss");
}

#[test_case(json!([]) => "fail switched-off"; "nothing else scales it")]
#[test_case(json!([{"max_node_count": 3}]) => ""; "it scales by itself")]
fn a_node_pool_is_set_to_zero_and(autoscaling: Value) -> String {
    let after = json!({"node_count": 0, "autoscaling": autoscaling});
    findings(super::update(
        "google_container_node_pool",
        json!({"node_count": 3}),
        after,
    ))
}

#[test]
fn a_condition_that_is_unknown_leaves_a_switch_unproven() {
    let (before, after) = (json!({"node_count": 3}), json!({"node_count": 0}));
    let plan = super::update("google_container_node_pool", before, after);
    assert_eq!(
        findings(plan.unknown("autoscaling")),
        "unproven switched-off"
    );
}

#[test_case(json!(""), json!("key"), json!("") => 1; "blank, which it lists")]
#[test_case(json!("NONE"), json!(true), json!(false) => 1; "false")]
#[test_case(json!("NONE"), json!("key"), json!("other") => 0; "another value")]
fn a_policys_own_guard_becomes(off: Value, before: Value, after: Value) -> usize {
    let guard = json!({"attributes": ["lock"], "off": [off]});
    let with = json!({"catalogue": {"guards": [guard]}});
    run_with(with, update("lock", before, after)).findings.len()
}

#[test]
fn an_unknown_safeguard_with_two_spellings_is_unproven() {
    let properties = json!({"enablePurgeProtection": true});
    let vault = json!({"type": "Microsoft.KeyVault/vaults", "body": {"properties": properties}});
    let plan = super::update("azapi_resource", vault.clone(), vault)
        .with(|_, values| values.after["body"]["properties"] = json!({}))
        .unknown("body.properties.enablePurgeProtection");
    assert_eq!(findings(plan), "unproven unknown-loss");
}
