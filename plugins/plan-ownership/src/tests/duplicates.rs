//! An identity that is in another stack's state is a duplicate.

use mergeproof_sdk::Action;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use test_case::test_case;

use super::{answer, create};

fn against_state(plan: Fake) -> String {
    let state = json!({"resources": [{
        "address": "subnet.x",
        "type": "subnet",
        "identity": {"id": "s-1", "name": "a", "project": "p"},
    }]});
    answer(json!({}), plan.document("state", state))
}

#[test_case("a", "p" => "fail exists-elsewhere"; "the same name and scope")]
#[test_case("a", "q" => ""; "another scope")]
#[test_case("b", "p" => ""; "another name")]
#[test_case("a.", "p" => "fail exists-elsewhere"; "the same name with a last dot")]
fn a_create_with(name: &str, project: &str) -> String {
    against_state(create(json!({"name": name, "project": project})))
}

#[test]
fn the_same_name_in_an_unknown_scope_is_unproven() {
    let plan = create(json!({"name": "a"})).unknown("project");
    assert_eq!(against_state(plan), "unproven exists-elsewhere");
}

#[test_case("s-1" => "fail exists-elsewhere"; "the same id")]
#[test_case("s-2" => ""; "another id")]
fn an_import_of(id: &str) -> String {
    let plan = Fake::default()
        .change(Action::NoOp, "subnet.a", json!({"id": id}), json!({}))
        .with(|change, _| change.imported = true);
    against_state(plan)
}

#[test]
fn a_state_with_no_resources_is_unproven() {
    let plan = create(json!({})).document("state", json!({"resources": []}));
    assert_eq!(answer(json!({}), plan), "unproven empty-state state");
}

#[test_case("p" => "unproven exists-elsewhere"; "in the same scope")]
#[test_case("q" => ""; "in another scope")]
fn a_masked_name(project: &str) -> String {
    against_state(create(json!({"name": "b", "project": project})).masked("name"))
}

#[test_case("subnet", json!({"name": "hush"}) => "unproven exists-elsewhere"; "its name")]
#[test_case("subnet", json!({"name": "a", "zone": "hush"}) => "unproven exists-elsewhere"; "a zone")]
#[test_case("subnet", json!({"name": "b", "zone": "hush"}) => ""; "the scope of another name")]
#[test_case("subnet", json!({"name": "b", "id": "hush"}) => ""; "an id that no import reads")]
#[test_case("bucket", json!({"name": "hush"}) => ""; "the name of another type")]
fn a_state_masks(resource_type: &str, identity: Value) -> String {
    let state = json!({"resources": [{"type": resource_type, "identity": identity}]});
    let plan = create(json!({"name": "a", "zone": "z"})).secret("hush");
    answer(json!({}), plan.document("state", state))
}

#[test]
fn an_import_of_a_masked_id_is_unproven() {
    let plan = Fake::default()
        .change(Action::NoOp, "subnet.a", json!({}), json!({}))
        .with(|change, values| {
            change.imported = true;
            values.import_id = "hush".into();
        });
    assert_eq!(
        against_state(plan.secret("hush")),
        "unproven exists-elsewhere"
    );
}

#[test_case("pulumi:providers:aws" => "unproven empty-state state"; "and a provider")]
#[test_case("aws:s3/bucket:Bucket" => ""; "and a bucket")]
fn a_state_with_pulumis_stack(other_type: &str) -> String {
    let state = json!({"resources": [{"type": "pulumi:pulumi:Stack"}, {"type": other_type}]});
    answer(json!({}), create(json!({})).document("state", state))
}

#[test_case("n2999" => "fail exists-elsewhere"; "one of their namespaces")]
#[test_case("n3000" => ""; "a new namespace")]
fn thousands_share_the_name(namespace: &str) -> String {
    let mut resources = Vec::new();
    for number in 0..3000 {
        let identity = json!({"name": "a", "namespace": format!("n{number}")});
        resources.push(json!({"type": "subnet", "identity": identity}));
    }
    let plan = create(json!({"name": "a", "namespace": namespace}));
    answer(
        json!({}),
        plan.document("state", json!({"resources": resources})),
    )
}

#[test_case(json!({"name": "a"}); "the state")]
#[test_case(json!({"name": "a", "project": "p", "zone": "z"}); "the plan")]
fn a_name_is_no_less_a_duplicate_for_a_scope_that_is_only_in(after: Value) {
    assert_eq!(against_state(create(after)), "fail exists-elsewhere");
}

#[test_case("hush" => "unproven exists-elsewhere"; "masked")]
#[test_case("s-2" => ""; "another")]
fn the_id_in_the_state_of_an_import_is(id: &str) -> String {
    let state = json!({"resources": [{"type": "subnet", "identity": {"id": id}}]});
    let plan = Fake::default()
        .change(Action::NoOp, "subnet.a", json!({"id": "s-1"}), json!({}))
        .with(|change, _| change.imported = true);
    answer(json!({}), plan.secret("hush").document("state", state))
}

#[test_case("a", "p" => "fail exists-elsewhere"; "its name, in the same scope")]
#[test_case("a", "q" => ""; "its name, in another scope")]
#[test_case("hush", "q" => "unproven exists-elsewhere"; "masked")]
fn the_id_of_an_imported_object_is(id: &str, project: &str) -> String {
    let identity = json!({"id": "a", "name": "a", "project": "p"});
    let state = json!({"resources": [{"type": "subnet", "identity": identity}]});
    let live = json!({"id": id, "name": "a", "project": project});
    let plan = Fake::default()
        .change(Action::NoOp, "subnet.a", live.clone(), live)
        .with(|change, _| change.imported = true);
    answer(json!({}), plan.secret("hush").document("state", state))
}
