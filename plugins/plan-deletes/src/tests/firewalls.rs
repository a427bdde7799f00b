//! Firewall rules, in which an empty list matches everything.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{findings, update};

fn ssh_deny(target_tags: &[&str]) -> Value {
    json!({
        "priority": 1000,
        "disabled": false,
        "deny": [{"protocol": "tcp", "ports": ["22"]}],
        "source_ranges": ["0.0.0.0/0"],
        "target_tags": target_tags,
    })
}

#[test_case(&["web"], &[] => "fail new-deny"; "to every machine")]
#[test_case(&[], &["web"] => "fail lost-entry"; "to some machines")]
fn a_deny_moves(old_tags: &[&str], new_tags: &[&str]) -> String {
    let (before, after) = (ssh_deny(old_tags), ssh_deny(new_tags));
    findings(update("google_compute_firewall", before, after))
}

#[test_case(true, false => ""; "that is disabled")]
#[test_case(false, false => "fail new-deny"; "that is enabled")]
#[test_case(false, true => "unproven unknown-loss"; "whose switch is masked")]
fn a_new_deny_of_everything(is_disabled: bool, is_masked: bool) -> String {
    let mut after = ssh_deny(&[]);
    after["deny"] = json!([{"protocol": "all"}]);
    after["disabled"] = is_disabled.into();
    let mut plan = Fake::default().create("google_compute_firewall.x", after);
    if is_masked {
        plan = plan.masked("disabled");
    }
    findings(plan)
}

#[test_case("google_artifact_registry_rule", "action")]
#[test_case("google_network_security_authorization_policy", "action")]
#[test_case("okta_app_signon_policy_rule", "access")]
#[test_case("okta_policy_rule_signon", "access")]
fn a_rule_with_no_filter_refuses_everything_once_it_denies(resource_type: &str, field: &str) {
    let (allows, denies) = (json!({field: "ALLOW"}), json!({field: "DENY"}));
    let closed = findings(update(resource_type, allows.clone(), denies.clone()));
    assert!(closed.contains("fail new-deny"), "{closed}");
    let opened = findings(update(resource_type, denies, allows));
    assert!(!opened.contains("new-deny"), "{opened}");
}
