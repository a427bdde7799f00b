//! Widening a rule loses nothing, and narrowing it does.

use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{NOTHING, findings, lost, run, update};

fn ingress(protocol: &str, from: u16, to: u16, sources: &[&str]) -> Value {
    json!({"ingress": [{
        "protocol": protocol,
        "from_port": from,
        "to_port": to,
        "cidr_blocks": sources,
        "description": to,
    }]})
}

fn old_rule() -> Value {
    ingress("tcp", 80, 81, &["10.0.1.0/24"])
}

#[test_case(ingress("tcp", 79, 90, &["10.0.0.0/16"]); "more ports and addresses")]
#[test_case(ingress("-1", 0, 0, &["0.0.0.0/0"]); "all protocols")]
#[test_case(ingress("tcp", 80, 81, &["10.9.0.0/24", "10.0.1.0/24"]); "another source")]
fn a_wider_rule_loses_nothing(new: Value) {
    assert_eq!(lost("aws_security_group", old_rule(), new), NOTHING);
}

#[test_case(ingress("tcp", 81, 81, &["10.0.1.0/24"]); "a higher first port")]
#[test_case(ingress("tcp", 80, 80, &["10.0.1.0/24"]); "a lower last port")]
#[test_case(ingress("udp", 80, 81, &["10.0.1.0/24"]); "another protocol")]
#[test_case(ingress("tcp", 80, 81, &["10.0.1.0/25"]); "the lower half of the network")]
#[test_case(ingress("tcp", 80, 81, &["10.0.1.128/25"]); "the upper half of the network")]
#[test_case(ingress("tcp", 80, 81, &["::/0"]); "another address family")]
#[test_case(json!({"ingress": []}); "no rule")]
fn a_narrower_rule_loses_the_old_one(new: Value) {
    assert_eq!(
        lost("aws_security_group", old_rule(), new),
        ["cidr_blocks=10.0.1.0/24 from_port=80 protocol=tcp to_port=81"]
    );
}

#[test_case("10.0.0.7", "10.0.0.0/24" => true; "a bare address")]
#[test_case("10.0.0.0/24", "10.0.0.9/16" => true; "a network written with host bits")]
#[test_case("2001:db8:1::/48", "2001:db8::/32" => true; "a wider ipv6 network")]
#[test_case("2001:db8::/32", "2001:db8::/48" => false; "a narrower ipv6 network")]
#[test_case("10.0.0.7", "10.0.0.0/33" => false; "an impossible prefix length")]
fn an_address_is_kept(old: &str, new: &str) -> bool {
    let before = json!({"addresses": [old]});
    let after = json!({"addresses": [new]});
    lost("aws_wafv2_ip_set", before, after).is_empty()
}

#[test_case(&["80", "443"], &["1-100"], &["ports=443 protocol=tcp"]; "a range keeps its own")]
#[test_case(&["80"], &[], &[]; "no ports means all")]
#[test_case(&[], &["80"], &["protocol=tcp"]; "one port is less than all")]
fn a_firewalls_ports(old: &[&str], new: &[&str], dropped: &[&str]) {
    let before = json!({"allow": [{"protocol": "tcp", "ports": old}]});
    let after = json!({"allow": [{"protocol": "tcp", "ports": new}]});
    assert_eq!(lost("google_compute_firewall", before, after), dropped);
}

#[test]
fn an_unknown_field_may_yet_keep_a_rule() {
    let mut after = old_rule();
    after["ingress"][0]["from_port"] = Value::Null;
    let plan = Fake::default()
        .update("aws_security_group.a", old_rule(), after)
        .unknown("ingress.0.from_port");
    assert_eq!(
        run(plan).brief(),
        ["unproven unknown-loss aws_security_group.a"]
    );
}

#[test_case(8, 0 => true; "the same type")]
#[test_case(-1, -1 => true; "all types")]
#[test_case(0, 0 => false; "a type with a lower number")]
fn a_ping_is_kept_by(icmp_type: i32, code: i32) -> bool {
    let rule = |protocol: &str, from: i32, to: i32| json!({"ingress": [{"protocol": protocol, "from_port": from, "to_port": to, "self": true}]});
    lost(
        "aws_security_group",
        rule("icmp", 8, 0),
        rule("1", icmp_type, code),
    )
    .is_empty()
}

#[test_case("*.example.com" => true; "its own domain")]
#[test_case("*.example.org" => false; "another domain")]
fn a_host_is_kept_by_a_wildcard_for(wildcard: &str) -> bool {
    let (before, after) = (
        json!({"aliases": ["a.example.com"]}),
        json!({"aliases": [wildcard]}),
    );
    lost("aws_cloudfront_distribution", before, after).is_empty()
}

#[test_case("tcp", "6")]
#[test_case("udp", "17")]
#[test_case("icmpv6", "58")]
#[test_case("tcp", "all")]
fn a_protocol_is_kept_under_another_name(old: &str, new: &str) {
    let rule = |protocol| ingress(protocol, 1, 1, &["10.0.0.0/8"]);
    assert_eq!(lost("aws_security_group", rule(old), rule(new)), NOTHING);
}

#[test_case("10.0.0.7" => "unproven unknown-loss"; "an address")]
#[test_case("host" => "fail lost-entry"; "a name")]
fn a_masked_entry_that_stays_may_cover(dropped: &str) -> String {
    let before = json!({"addresses": ["hush", dropped]});
    findings(update(
        "aws_wafv2_ip_set",
        before,
        json!({"addresses": ["hush"]}),
    ))
}

#[test_case("10.0.0.0/8" => "unproven unknown-loss"; "a network")]
#[test_case("10.0.0.7/32" => "fail lost-entry"; "one address")]
#[test_case("80-80" => "fail lost-entry"; "one port")]
fn a_masked_entry_goes_beside(kept: &str) -> String {
    let before = json!({"addresses": ["hush", kept]});
    findings(update(
        "aws_wafv2_ip_set",
        before,
        json!({"addresses": [kept]}),
    ))
}
