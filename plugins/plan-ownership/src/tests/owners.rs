//! Another owner's types and names are off limits.

use mergeproof_sdk::Action;
use mergeproof_sdk::testing::{Fake, settings};
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{answer, create};

fn policy() -> Value {
    json!({"owners": [{"owner": "network", "types": ["subnet"], "names": ["shared-*"]}]})
}

#[test_case(json!({"name": "shared-a"}); "as its name")]
#[test_case(json!({"tags": {"Name": "shared-a"}}); "as its name tag")]
#[test_case(json!({"metadata": [{"name": "shared-a"}]}); "in its metadata")]
#[test_case(json!({"accountId": "shared-a"}); "in pulumis spelling")]
fn an_owned_name_fails(after: Value) {
    assert_eq!(answer(policy(), create(after)), "fail owned-elsewhere");
}

#[test_case(create(json!({"name": "mine"})).unknown("id").unknown("tags.Team"); "an id and a tag")]
#[test_case(create(json!({"name_prefix": "mine"})).unknown("name"); "a name with a known prefix")]
#[test_case(create(json!({"name": "mine"})).unknown("rule.0.name"); "the name of a nested block")]
fn another_name_passes_though_something_is_unknown(plan: Fake) {
    assert_eq!(answer(policy(), plan), "");
}

#[test_case(create(json!({})).unknown("name"); "unknown")]
#[test_case(create(json!({})).unknown("metadata.0.name"); "unknown in its metadata")]
#[test_case(create(json!({"name": "mine"})).masked("name"); "masked")]
#[test_case(create(json!({"tags": {"Name": "mine"}})).masked("tags"); "among masked tags")]
#[test_case(create(json!({"metadata": [{"name": "mine"}]})).masked("metadata"); "masked metadata")]
#[test_case(create(json!({"cidr_block": "10.0.0.0/24"})).unknown("tags"); "among unknown tags")]
fn a_hidden_name_is_unproven(plan: Fake) {
    assert_eq!(answer(policy(), plan), "unproven owned-elsewhere");
}

#[test]
fn another_type_may_have_an_owned_name() {
    let plan = Fake::default().create("bucket.a", json!({"name": "shared-a"}));
    assert_eq!(answer(policy(), plan), "");
}

#[test]
fn an_update_is_not_examined() {
    let plan = Fake::default().update("subnet.a", json!({}), json!({"name": "shared-a"}));
    assert_eq!(answer(policy(), plan), "");
}

#[test_case("shared-a" => ""; "that keeps its name")]
#[test_case("mine" => "fail owned-elsewhere"; "that takes an owned name")]
fn a_replace(old_name: &str) -> String {
    let before = json!({"name": old_name});
    let after = json!({"name": "shared-a"});
    let plan = Fake::default().change(Action::Replace, "subnet.a", before, after);
    answer(policy(), plan)
}

#[test]
fn an_owner_may_create_its_own() {
    let mut with = policy();
    with["this-owner"] = "network".into();
    assert_eq!(answer(with, create(json!({"name": "shared-a"}))), "");
}

#[test]
fn an_owner_of_no_types_is_refused() {
    let with = json!({"owners": [{"owner": "x", "types": []}]});
    assert!(crate::inputs(&settings(with)).is_err());
}

#[test_case("shared-hush" => "fail owned-elsewhere"; "after an owned start")]
#[test_case("mine-hush" => ""; "after another start")]
#[test_case("(sensitive 1)" => ""; "text that only looks masked")]
fn a_name_with_a_secret(name: &str) -> String {
    answer(policy(), create(json!({"name": name})).secret("hush"))
}

#[test_case("shared-hush" => ""; "the same secret")]
#[test_case("shared-psst" => "unproven owned-elsewhere"; "another secret")]
fn a_replace_under_a_masked_name(old_name: &str) -> String {
    let before = json!({"name": old_name});
    let after = json!({"name": "shared-hush"});
    let plan = Fake::default().change(Action::Replace, "subnet.a", before, after);
    answer(policy(), plan.secret("hush").secret("psst"))
}

#[test_case("subnet.allowed" => "pass owned-elsewhere"; "an allowed address")]
#[test_case("other.b" => "fail owned-elsewhere, pass unused-allow"; "another address")]
fn an_allowed_replacement_moves_from(previous: &str) -> String {
    let mut with = policy();
    with["allow"] = json!([{"address": "subnet.*", "reason": "Agreed"}]);
    let (before, after) = (json!({"name": "mine"}), json!({"name": "shared-a"}));
    let plan = Fake::default()
        .change(Action::Replace, "subnet.a", before, after)
        .with(|change, _| change.previous_address = Some(previous.into()));
    verdicts_and_codes(&crate::check(&settings(with), &plan.into()).unwrap())
}

#[test_case("tags.Name" => "unproven owned-elsewhere"; "the Name tag")]
#[test_case("labels.Name" => ""; "a label of that name")]
fn an_unknown_value_is(path: &str) -> String {
    answer(policy(), create(json!({"name": "own"})).unknown(path))
}

#[test_case("owned-elsewhere" => true)]
#[test_case("exists-elsewhere" => true)]
#[test_case("empty-state" => false)]
fn an_allow_entry_may_name(code: &str) -> bool {
    let with =
        json!({"allow": [{"address": "subnet.a", "code": code, "reason": "It moves here."}]});
    crate::inputs(&settings(with)).is_ok()
}
