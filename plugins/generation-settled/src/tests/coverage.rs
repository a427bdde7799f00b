//! What a delivery lists must be among the objects.

use mergeproof_sdk::Origin;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use test_case::test_case;

use super::{application, deployment, object, objections};

fn listing(kind: &str) -> Fake {
    let root = application("web", &["apps/Deployment", kind]);
    Fake::default()
        .object("delivery", root)
        .object("objects", deployment("web"))
}

fn from_cluster(cluster: &str) -> Origin {
    Origin {
        label: "objects".into(),
        cluster: Some(cluster.into()),
    }
}

#[test_case("cert-manager.io/Certificate" => "unproven not-examined")]
#[test_case("other.io/Deployment" => "unproven not-examined"; "a namesake in another group")]
#[test_case("/ConfigMap" => "")]
#[test_case("monitoring.coreos.com/ServiceMonitor" => "")]
#[test_case("/Service" => ""; "a service that argo cd vouches for")]
#[test_case("/Pod" => "unproven not-examined"; "another core kind")]
#[test_case("serving.knative.dev/Service" => "unproven not-examined"; "another group's service")]
fn a_listed_object_was_not_given(kind: &str) -> String {
    objections(json!({}), listing(kind))
}

#[test]
fn the_policy_may_ignore_it_and_the_report_counts_that() {
    let ignore = settings(json!({"ignore": ["Certificate/*"]}));
    let outcome = crate::check(&ignore, &listing("cert-manager.io/Certificate").into()).unwrap();
    assert_eq!(outcome.brief(), ["pass coverage delivery"]);
    assert_eq!(
        outcome.findings[0].message,
        "1 of 2 listed objects were examined; the policy ignores 1"
    );
}

#[test_case("acme.io/Ledger", false => "pending not-settled"; "not created yet")]
#[test_case("acme.io/Ledger", true => "unproven not-examined"; "forbidden")]
#[test_case("traefik.io/Middleware", true => ""; "forbidden and never unready")]
#[test_case("/Secret", false => ""; "never asked for")]
fn gathering_did_not_bring_it(kind: &str, is_unread: bool) -> String {
    let unread = json!({"cluster": "in-cluster", "objects": [format!("{kind}/n/x")], "why": "w", "fix": "f", "is_final": true});
    let unread = if is_unread { vec![unread] } else { Vec::new() };
    objections(
        json!({}),
        listing(kind).document("lookups", json!({"unread": unread, "statusless": []})),
    )
}

#[test_case(json!(["acme.io/Ledger"]) => ""; "its schema has none")]
#[test_case(json!([]) => "pending not-settled"; "its schema has one")]
fn an_object_has_no_status(statusless: Value) -> String {
    let fake = listing("acme.io/Ledger").object(
        "objects",
        object("acme.io/v1 Ledger", json!({}), Value::Null),
    );
    objections(
        json!({}),
        fake.document("lookups", json!({"unread": [], "statusless": statusless})),
    )
}

fn two_clusters() -> Fake {
    let mut fake = Fake::default();
    for cluster in ["eu", "us"] {
        let mut root = application(cluster, &["apps/Deployment"]);
        root["spec"]["destination"] = json!({"name": cluster});
        fake = fake.object("delivery", root);
    }
    fake
}

#[test_case(&["a"] => "unproven not-examined, unproven not-examined"; "one for both")]
#[test_case(&["a", "a"] => "unproven not-examined, unproven not-examined"; "the same one twice")]
#[test_case(&["a", "b"] => ""; "one for each")]
fn files_need_an_object_for_each_cluster(uids: &[&str]) -> String {
    let mut fake = two_clusters();
    for uid in uids {
        let mut workload = deployment("web");
        workload["metadata"]["uid"] = json!(uid);
        fake = fake.object("objects", workload);
    }
    objections(json!({}), fake)
}

#[test]
fn one_clusters_object_does_not_speak_for_another() {
    let fake = two_clusters()
        .object("objects", deployment("web"))
        .origin_of_last(from_cluster("eu"));
    let outcome = crate::check(&settings(json!({})), &fake.into()).unwrap();
    assert_eq!(
        outcome.brief(),
        [
            "unproven not-examined Deployment/n/x",
            "pass coverage delivery"
        ]
    );
    assert_eq!(outcome.findings[0].source.as_deref(), Some("us"));
}

#[test_case("web" => "")]
#[test_case("argocd_web" => "")]
#[test_case("web-staging" => "unproven not-examined")]
fn an_object_is_marked_as_this_applications(name: &str) -> String {
    let mut workload = deployment("web");
    workload["metadata"]["annotations"] =
        json!({"argocd.argoproj.io/tracking-id": format!("{name}:apps/Deployment:n/x")});
    let fake = Fake::default().object("delivery", application("web", &["apps/Deployment"]));
    objections(json!({}), fake.object("objects", workload))
}

#[test]
fn a_delivery_that_lists_nothing_leaves_a_gap() {
    let fake = Fake::default().object("delivery", application("web", &[]));
    assert_eq!(
        objections(json!({}), fake.object("objects", deployment("web"))),
        "gap"
    );
}

#[test_case("Missing" => "pending not-settled")]
#[test_case("" => ""; "no health")]
fn argo_cd_says_of_a_config_map_that_it_is(health: &str) -> String {
    let mut root = application("web", &["apps/Deployment", "/ConfigMap"]);
    root["status"]["resources"][1]["health"] = json!({"status": health});
    let fake = Fake::default().object("delivery", root);
    objections(json!({}), fake.object("objects", deployment("web")))
}

#[test]
fn what_was_forbidden_in_another_cluster_explains_nothing() {
    let unread = json!({"cluster": "eu", "objects": ["acme.io/Ledger/n/x"], "why": "w", "fix": "f", "is_final": true});
    let lookups = json!({"unread": [unread], "statusless": []});
    let fake = listing("acme.io/Ledger").document("lookups", lookups);
    assert_eq!(objections(json!({}), fake), "pending not-settled");
}

#[test_case(&["/Secret", "/Namespace"], true => ("pass coverage delivery".into(), 2); "only configuration was gathered")]
#[test_case(&["/Secret"], false => ("unproven missing objects".into(), 0); "nothing was gathered")]
#[test_case(&[], true => ("unproven missing delivery".into(), 0); "the delivery lists nothing")]
fn there_are_no_objects(listed: &[&str], is_gathered: bool) -> (String, u64) {
    let mut fake = Fake::default().object("delivery", application("web", listed));
    if is_gathered {
        fake = fake.document("lookups", json!({"unread": [], "statusless": []}));
    }
    let outcome = crate::check(&settings(json!({})), &fake.into()).unwrap();
    (outcome.brief().pop().unwrap(), outcome.examined)
}

#[test]
fn the_report_counts_what_need_not_be_examined() {
    let outcome = crate::check(&settings(json!({})), &listing("/ConfigMap").into()).unwrap();
    assert_eq!(
        outcome.findings[0].message,
        "1 of 2 listed objects were examined, and 1 need not be"
    );
}

#[test_case(&[("a.json", None)] => ""; "one file")]
#[test_case(&[("a.json", None), ("b.json", None)] => "a.json, b.json"; "two files")]
#[test_case(&[("objects", Some("eu"))] => "eu"; "another cluster")]
fn findings_name_their_source_among(origins: &[(&str, Option<&str>)]) -> String {
    let mut fake = Fake::default();
    for &(label, cluster) in origins {
        let origin = Origin {
            label: label.into(),
            cluster: cluster.map(String::from),
        };
        let pod = object("v1 Pod", json!({}), json!({"phase": "Pending"}));
        fake = fake.object("objects", pod).origin_of_last(origin);
    }
    let outcome = crate::check(&settings(json!({})), &fake.into()).unwrap();
    let sources = outcome
        .findings
        .into_iter()
        .filter_map(|found| found.source);
    Vec::from_iter(sources).join(", ")
}
