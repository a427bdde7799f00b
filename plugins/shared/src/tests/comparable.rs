//! The form in which two plans of one change are equal.

use serde_json::{Value, json};
use test_case::test_case;

use crate::addresses;
use crate::comparable::{RandomNames, effect, identity};

const URN: &str = "urn:pulumi:dev::app::aws:s3/bucket:Bucket::logs";

#[test_case("replace", "replace", None => "replace"; "a replace in one step")]
#[test_case("replace", "create delete", None => "replace"; "a replace in several")]
#[test_case("replace", "create forget", None => "replace, forget"; "a replace that keeps the old object")]
#[test_case("forget", "forget", None => "forget"; "a forget")]
#[test_case("update", "update", Some("protect_removed") => "update, unprotect"; "an unprotect")]
#[test_case("unknown", "melt", None => "melt"; "an unknown step")]
fn pulumis_effect(action: &str, steps: &str, reason: Option<&str>) -> String {
    let steps: Vec<String> = steps.split(' ').map(String::from).collect();
    effect(URN, action, &steps, reason)
}

#[test_case(json!("i-1") => true; "text")]
#[test_case(json!("") => false; "blank")]
#[test_case(json!("db-(sensitive 1)") => false; "masked")]
fn an_id_identifies_an_object(id: Value) -> bool {
    identity(&json!({"id": id})) != json!({})
}

#[test_case("logs-12340156" => true; "digits that are no year")]
#[test_case("logs-20269901" => true; "digits that are no month")]
#[test_case("logs-20260131" => false; "a date")]
fn a_name_is_dropped_from_a_list_as_random(name: &str) -> bool {
    let mut names = RandomNames::default();
    names.learn(URN, &json!({"bucket": name}));
    let mut inputs = json!({"targets": [name]});
    names.drop_from(&mut inputs);
    inputs["targets"][0] != name
}

#[test]
fn the_code_of_each_resource_is_found_without_its_keys() {
    let module = json!({"resources": [
        {"address": "t.a", "expressions": {"size": {}}},
        {"address": "t.b", "expressions": {"zone": {}}},
    ]});
    let root = json!({"module_calls": {"m": {"module": module}}});
    let configured = addresses::configured(&json!({"root_module": root}));
    let address = addresses::without_keys(r#"module.m["eu"].t.a[0]"#);
    assert_eq!(Vec::from_iter(&configured[&address]), ["size"]);
}
