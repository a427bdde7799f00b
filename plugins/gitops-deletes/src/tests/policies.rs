//! What a policy may set, and what its settings then apply to.

use mergeproof_sdk::testing::settings;
use serde_json::json;
use test_case::test_case;

use super::{answer, object, removing, specified};

#[test]
fn both_sides_are_read() {
    let inputs = crate::inputs(&settings(json!({}))).unwrap();
    let names: Vec<&str> = inputs.iter().map(|input| input.name.as_str()).collect();
    assert_eq!(names, ["manifests-before", "manifests-after"]);
}

#[test_case("prune" => true; "a finding that blocks")]
#[test_case("generates-nothing" => true; "an empty new side")]
#[test_case("nothing-before" => false; "a blank old side")]
#[test_case("kept" => false; "a note")]
#[test_case("pruned" => false; "a misspelt code")]
fn an_exception_may_name(code: &str) -> bool {
    let with = json!({"allow": [{"code": code, "reason": "meant"}]});
    crate::inputs(&settings(with)).is_ok()
}

#[test_case("HelmRelease/shop/db" => "pass relocated"; "its own address")]
#[test_case("HelmRelease/shop/web" => "fail relocated, pass unused-allow"; "another address")]
fn an_exception_for_an_edit_has(address: &str) -> String {
    let id = "helm.toolkit.fluxcd.io/v2 HelmRelease shop db";
    let with = json!({"allow": [{"address": address, "reason": "meant"}]});
    answer(with, &[object(id)], &[specified(id, "releaseName: pg")])
}

#[test_case("acme.example/v1 Dashboard n a" => "warn prune"; "the kind that it lists")]
#[test_case("acme.example/v1 Database n a" => "fail prune"; "no other kind")]
fn a_catalogue_gives_a_class_to(id: &str) -> String {
    let with = json!({
        "catalogue": {"stateless": ["acme.example/Dashboard"]},
        "classes": {"stateless": "warn"},
    });
    removing(with, &[object(id)])
}
