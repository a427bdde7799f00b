//! What an Application's status shows.

use serde_json::{Value, json};
use test_case::test_case;

use super::{Application, OperationState, Revisions, SyncStatus};
use crate::typed::read;

#[test_case(json!([{"name": "a", "value": ""}]) => false; "the same, with a blank field")]
#[test_case(json!([{"name": "b"}]) => true; "another")]
#[test_case(json!([{"name": "a"}, {"name": "b"}]) => true; "one more")]
fn a_status_is_stale_if_the_parameters_are(wanted: Value) -> bool {
    let spec = |parameters| json!({"source": {"helm": {"parameters": parameters}}});
    let status = json!({"sync": {"comparedTo": spec(json!([{"name": "a"}]))}});
    let application = json!({"spec": spec(wanted), "status": status});
    let application = Application::read("it", application).unwrap();
    application.has_stale_status()
}

#[test_case("OutOfSync" => true)]
#[test_case("Unknown" => false)]
fn it_is_out_of_sync(status: &str) -> bool {
    let sync: SyncStatus = read("it", json!({"status": status})).unwrap();
    sync.is_out_of_sync()
}

#[test_case("Succeeded", "a" => true; "it succeeded")]
#[test_case("Succeeded", "b" => false; "it was of another revision")]
#[test_case("Failed", "a" => false; "it failed")]
fn a_sync_has_applied_a_revision(phase: &str, revision: &str) -> bool {
    let state = json!({"phase": phase, "syncResult": {"revision": revision}});
    let wanted: Revisions = read("it", json!({"revision": "a"})).unwrap();
    read::<OperationState>("it", state)
        .unwrap()
        .has_applied(&wanted)
}

#[test_case(json!({"dryRun": true}) => (true, false); "a dry run")]
#[test_case(json!({"resources": [{"name": "web"}]}) => (false, true); "chosen resources")]
#[test_case(json!({"dryRun": false, "resources": []}) => (false, false); "a whole sync")]
fn a_sync_is_a_dry_run_or_partial(sync: Value) -> (bool, bool) {
    let state: OperationState = read("it", json!({"operation": {"sync": sync}})).unwrap();
    (state.is_dry_run(), state.is_partial())
}
