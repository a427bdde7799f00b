//! Every listener and every parent must be accepted.

use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, conditions, object, with};

fn gateway_api(kind: &str, spec: Value, status: Value) -> String {
    let kind = format!("gateway.networking.k8s.io/v1 {kind}");
    answer(object(&kind, spec, status))
}

#[test_case("Accepted=True Programmed=True ResolvedRefs=True Conflicted=False" => "pass"; "ready")]
#[test_case("Accepted=True Programmed=True" => "pending"; "a condition is missing")]
#[test_case("Accepted=True Programmed=False ResolvedRefs=Unknown" => "pending"; "not programmed")]
#[test_case("Accepted=True Programmed=True@1 ResolvedRefs=True" => "pending"; "stale")]
#[test_case(
    "Accepted=True Programmed=True ResolvedRefs=False/InvalidCertificateRef"
    => "fail, retry"; "no certificate"
)]
#[test_case("Accepted=False/NoMatchingParent" => "fail, retry"; "no parent")]
#[test_case(
    "Accepted=True Programmed=True ResolvedRefs=True Conflicted=True" => "fail"; "conflicted"
)]
#[test_case("Accepted=True Programmed=False/Pending ResolvedRefs=True" => "pending"; "only not programmed")]
#[test_case("Accepted=True Programmed=False/Invalid ResolvedRefs=True" => "fail, retry"; "invalid")]
fn listener(listener_conditions: &str) -> String {
    let mut status = conditions("Accepted=True Programmed=True");
    status["listeners"] = json!([with(conditions(listener_conditions), json!({"name": "a"}))]);
    gateway_api("Gateway", json!({"listeners": [{"name": "a"}]}), status)
}

#[test_case(json!({"name": "g", "namespace": "n", "kind": "Gateway"}) => "pass"; "its parent")]
#[test_case(json!({"name": "g", "namespace": "other"}) => "pending"; "another namespace")]
#[test_case(json!({"name": "g", "sectionName": "old"}) => "pending"; "another section")]
fn route_accepted_by(reported: Value) -> String {
    let parent = with(conditions("Accepted=True"), json!({"parentRef": reported}));
    let spec = json!({"parentRefs": [{"name": "g"}]});
    gateway_api("HTTPRoute", spec, json!({"parents": [parent]}))
}

#[test_case("Accepted=True" => "pass"; "accepted")]
#[test_case("Accepted=False" => "fail"; "refused")]
#[test_case("Accepted=False/Pending" => "pending"; "not decided")]
fn gateway_class(condition: &str) -> String {
    gateway_api("GatewayClass", json!({}), conditions(condition))
}

#[test_case("Accepted=True" => "pass"; "accepted")]
#[test_case("Accepted=False" => "fail"; "refused")]
fn a_policys_ancestor(condition: &str) -> String {
    let status = json!({"ancestors": [conditions(condition)]});
    gateway_api("BackendTLSPolicy", json!({}), status)
}
