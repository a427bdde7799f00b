//! An authoritative resource is safe only on a target that is created with it.

use mergeproof_sdk::Action;
use mergeproof_sdk::testing::Fake;
use serde_json::{Value, json};
use shared::testing::verdicts_and_codes;
use test_case::test_case;

use super::{findings, run};

fn new_bucket() -> Fake {
    let bucket = json!({"name": "new", "project": "p"});
    Fake::default().create("google_storage_bucket.new", bucket)
}

fn bind(plan: Fake, binding: Value) -> Fake {
    plan.create("google_storage_bucket_iam_binding.x", binding)
        .unknown("id")
}

#[test_case(bind(new_bucket(), json!({"bucket": "new"})); "by name")]
#[test_case(bind(new_bucket(), json!({"bucket": "b/new"})); "by path")]
#[test_case(bind(new_bucket(), json!({})).unknown("bucket"); "by an unknown value")]
fn a_binding_on_a_new_bucket_passes(plan: Fake) {
    assert_eq!(verdicts_and_codes(&run(plan)), "");
}

#[test]
fn other_attributes_do_not_name_the_target() {
    let plan = bind(new_bucket(), json!({"bucket": "old", "role": "new"})).unknown("timeouts");
    assert_eq!(
        verdicts_and_codes(&run(plan)),
        "unproven overwrites-existing"
    );
}

#[test]
fn an_unknown_target_is_not_new_if_the_plan_creates_none() {
    let plan = bind(Fake::default(), json!({})).unknown("bucket");
    assert_eq!(
        verdicts_and_codes(&run(plan)),
        "unproven overwrites-existing"
    );
}

#[test]
fn a_replace_can_overwrite_too() {
    let address = "google_project_iam_binding.x";
    let plan = Fake::default().change(Action::Replace, address, json!({}), json!({"project": "p"}));
    assert_eq!(
        verdicts_and_codes(&run(plan)),
        "fail replace, fail lockout, unproven overwrites-existing"
    );
}

#[test_case("data.google_storage_bucket.old" => "unproven overwrites-existing"; "a data source")]
#[test_case("module.data.google_storage_bucket.new" => ""; "a module called data")]
fn an_unknown_target_comes_from(source: &str) -> String {
    let plan = bind(new_bucket(), json!({})).unknown("bucket");
    verdicts_and_codes(&run(plan.refers("bucket", source)))
}

#[test]
fn an_empty_name_names_nothing() {
    let plan = Fake::default().create("google_storage_bucket.new", json!({"id": ""}));
    let outcome = run(bind(plan, json!({"bucket": "old", "note": ""})));
    assert_eq!(verdicts_and_codes(&outcome), "unproven overwrites-existing");
}

#[test]
fn a_certificates_validation_record_only_warns() {
    let plan = Fake::default().create("aws_route53_record.x", json!({"allow_overwrite": true}));
    assert_eq!(
        verdicts_and_codes(&run(plan.unknown("name"))),
        "warn overwrites-existing"
    );
}

#[test]
fn another_record_that_overwrites_is_unproven() {
    let record = json!({"allow_overwrite": true, "name": "www"});
    let plan = Fake::default().create("aws_route53_record.x", record);
    assert_eq!(findings(plan), "unproven overwrites-existing");
}

#[test_case("p" => ""; "its project")]
#[test_case("other" => "unproven overwrites-existing"; "another project")]
fn a_projects_binding_is_created_with(project: &str) -> String {
    let plan = Fake::default()
        .create("google_project.new", json!({"name": project}))
        .create("google_project_iam_binding.x", json!({"project": "p"}));
    findings(plan)
}

#[test]
fn a_project_does_not_name_a_bucket() {
    let plan = bind(new_bucket(), json!({"bucket": "old", "project": "new"}));
    assert_eq!(findings(plan), "unproven overwrites-existing");
}

#[test]
fn an_unknown_id_that_is_named_after_the_target_names_it() {
    let plan = Fake::default()
        .create("google_service_account.new", json!({}))
        .create("google_service_account_iam_binding.x", json!({}));
    assert_eq!(findings(plan.unknown("service_account_id")), "");
}

#[test_case("role", "google_project_iam_custom_role.new"; "another attribute's resource")]
#[test_case("bucket", "local.suffix"; "a local value")]
fn a_target_from_a_data_source_is_not_made_new_by(attribute: &str, other: &str) {
    let plan = bind(new_bucket(), json!({}))
        .unknown("bucket")
        .refers("bucket", "data.google_storage_bucket.old")
        .refers(attribute, other);
    assert_eq!(findings(plan), "unproven overwrites-existing");
}
