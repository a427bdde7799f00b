//! Pulumi previews, as one JSON document or as a stream of events, read as plans.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, UNPROVEN};
use crate::support::{Ran, Scratch, flagged};

const GROUP: &str = "urn:pulumi:prod::shop::my:web:Site$aws:ec2/securityGroup:SecurityGroup::web";
/// What a preview holds in place of a string that is not known yet.
const UNKNOWN: &str = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
const CHECK: &str = "mergeproof check preview.json --format json";

fn check(preview: impl ToString) -> Ran {
    Scratch::new().write("preview.json", preview).run(CHECK)
}

fn step(op: &str, old: Value, new: Value) -> Value {
    json!({"op": op, "urn": GROUP, "oldState": old, "newState": new})
}

fn unprotected() -> Value {
    json!({"inputs": {}})
}

fn protected() -> Value {
    json!({"inputs": {}, "protect": true})
}

fn open_to(source: &str) -> Value {
    json!({"inputs": {"ingress": [{"fromPort": 1, "toPort": 1, "cidrBlocks": [source]}]}})
}

fn check_steps(steps: &[Value]) -> Ran {
    check(json!({"steps": steps, "changeSummary": {}}))
}

#[test]
fn the_three_steps_of_a_replacement_are_one_change() {
    let ops = ["create-replacement", "replace", "delete-replaced"];
    let steps = ops.map(|op| step(op, unprotected(), unprotected()));
    let report = check_steps(&steps).exits(FAIL).json();
    assert_eq!(flagged(&report), [format!("replace {GROUP}")]);
}

#[test_case(
    step("delete", json!({"retainOnDelete": true}), json!(null)), FAIL, "forget"
    ; "a delete that retains the resource"
)]
#[test_case(step("same", protected(), unprotected()), FAIL, "guard-off" ; "protection removed")]
#[test_case(
    step("melt", unprotected(), unprotected()), UNPROVEN, "unknown-action"
    ; "an unknown operation"
)]
#[test_case(
    step("update", open_to("10.0.0.0/8"), open_to("192.0.2.0/24")), FAIL, "lost-entry"
    ; "a source that is dropped"
)]
#[test_case(
    step("update", open_to("10.0.0.0/8"), open_to(UNKNOWN)), UNPROVEN, "unknown-loss"
    ; "a source that becomes unknown"
)]
fn a_step_gets_its_finding(step: Value, exit_code: i32, finding: &str) {
    let report = check_steps(&[step]).exits(exit_code).json();
    assert_eq!(flagged(&report), [format!("{finding} {GROUP}")]);
}

#[test]
fn adding_protection_passes() {
    let protect = step("same", unprotected(), protected());
    let report = check_steps(&[protect]).exits(PASS).json();
    assert!(flagged(&report).is_empty(), "{report}");
}

#[test]
fn a_changed_secret_is_seen_through_the_diff_fields() {
    let secret = json!({"inputs": {"password": "[secret]"}});
    let mut update = step("update", secret.clone(), secret);
    update["detailedDiff"] = json!({"password": {"kind": "update"}});
    let preview = json!({"steps": [update], "changeSummary": {"update": 1}});
    let intent = "version: 1\nexpect: [{action: update, attributes: [password]}]";
    Scratch::new()
        .write("preview.json", preview)
        .write("intent.yaml", intent)
        .run(&format!("{CHECK} -e intent=intent.yaml"))
        .exits(PASS);
}

fn planned_delete() -> Value {
    let metadata = json!({"op": "delete", "urn": GROUP, "old": {}});
    json!({"resourcePreEvent": {"planning": true, "metadata": metadata}})
}

fn applied_delete() -> Value {
    let mut event = planned_delete();
    event["resourcePreEvent"]["planning"] = false.into();
    event
}

fn summary() -> Value {
    json!({"summaryEvent": {"resourceChanges": {"delete": 1}}})
}

#[test]
fn a_stream_of_events_is_a_plan() {
    check(format!("{}\n{}", planned_delete(), summary()))
        .exits(FAIL)
        .says("traffic");
}

#[test]
fn a_list_of_events_is_a_plan() {
    check(json!({"events": [planned_delete(), summary()]})).exits(FAIL);
}

#[test_case(planned_delete(), "cut off" ; "events with no summary")]
#[test_case(format!("{}\n{}", applied_delete(), summary()), "pulumi up" ; "an update")]
#[test_case(summary(), "counts more deletes" ; "a summary with no events")]
#[test_case(json!({"steps": []}), "no summary" ; "steps with no summary")]
#[test_case(
    json!({"changeSummary": {}, "diagnostics": [{"severity": "error"}]}), "preview failed"
    ; "a failed preview"
)]
fn only_a_whole_successful_preview_is_a_plan(preview: impl ToString, message: &str) {
    check(preview).exits(ERROR).says(message);
}

#[test_case(
    json!({"steps": [step("same", json!({"protect": "hunter2"}), unprotected())]}),
    "`steps[0].oldState.protect`"
    ; "a safeguard that is not a boolean"
)]
#[test_case(
    json!({"changeSummary": {"delete": "hunter2"}}), "`changeSummary.delete`"
    ; "a count that is not a number"
)]
#[test_case(
    json!({"steps": {"op": "hunter2"}, "changeSummary": {}}), "`steps`"
    ; "steps that are not a list"
)]
fn a_field_of_the_wrong_type_is_named_and_not_quoted(preview: Value, field: &str) {
    check(preview).exits(ERROR).says(field).hides("hunter2");
}

#[test]
fn a_field_that_is_null_reads_as_empty() {
    let mut create = step(
        "create",
        json!(null),
        json!({"inputs": null, "protect": null}),
    );
    create["detailedDiff"] = json!(null);
    check(json!({"steps": [create], "diagnostics": null, "changeSummary": {"create": 1}}))
        .exits(PASS);
}

#[test_case(json!({"resourcePreEvent": null}); "a blanked step")]
#[test_case(json!({"resOpFailedEvent": null}); "a blanked failure")]
#[test_case(json!({"summaryEvent": {"result": null, "resourceChanges": {}}}); "a blanked result")]
#[test_case(json!({"summaryEvent": [true, "succeeded", {}]}); "a summary that is a list")]
fn an_event_that_pulumi_never_writes_is_an_error(event: Value) {
    let summary = json!({"summaryEvent": {"resourceChanges": {"same": 1}}});
    check(&summary).exits(PASS);
    check(format!("{event}\n{summary}"))
        .exits(ERROR)
        .says("is malformed");
}

#[test]
fn a_summary_that_counts_work_with_no_steps_is_an_error() {
    check(json!({"changeSummary": {"create": 2, "update": 1}}))
        .exits(ERROR)
        .says("counts more creates");
    check(json!({"changeSummary": {"same": 3}})).exits(PASS);
}

fn event(kind: &str, op: &str, urn: &str, new: Value) -> Value {
    let metadata = json!({"op": op, "urn": urn, "old": {}, "new": new});
    json!({kind: {"planning": true, "metadata": metadata}})
}

#[test]
fn a_refresh_that_finds_a_resource_gone_is_drift() {
    let started = event("resourcePreEvent", "refresh", GROUP, json!({}));
    let found = event("resOutputsEvent", "delete", GROUP, json!(null));
    check(format!("{started}\n{found}\n{}", summary())).exits(PASS);
}

#[test]
fn a_refresh_does_not_stand_in_for_a_missing_delete() {
    let refresh = event("resourcePreEvent", "refresh", GROUP, json!({}));
    let create = event(
        "resourcePreEvent",
        "create",
        "urn:pulumi:a::b::c:d:E::f",
        json!({}),
    );
    check(format!("{refresh}\n{create}\n{}", summary()))
        .exits(ERROR)
        .says("counts more deletes");
}

#[test_case("default_6_1_0", PASS; "a default provider")]
#[test_case("europe", FAIL; "a provider of the program's own")]
fn only_internal_steps_are_left_out(name: &str, exit_code: i32) {
    let urn = format!("urn:pulumi:prod::shop::pulumi:providers:aws::{name}");
    let delete = event("resourcePreEvent", "delete", &urn, json!(null));
    let summary = json!({"summaryEvent": {"resourceChanges": {}}});
    check(format!("{delete}\n{summary}")).exits(exit_code);
}

#[test_case("members", UNPROVEN; "that Pulumi says changes")]
#[test_case("members[1]", PASS; "beside a member that is added")]
fn a_secret_member_is_compared_only_by_pulumis_diff(changed: &str, exit_code: i32) {
    let state = |members: Value| json!({"inputs": {"members": members}});
    let update = json!({
        "op": "update",
        "urn": "urn:pulumi:prod::shop::gcp:projects/iAMBinding:IAMBinding::viewers",
        "oldState": state(json!(["[secret]"])),
        "newState": state(json!(["[secret]", "user:a@example.com"])),
        "detailedDiff": {changed: {"kind": "update"}},
    });
    check_steps(&[update]).exits(exit_code);
}

#[test]
fn a_state_written_as_a_list_is_an_error() {
    check_steps(&[step("same", json!([]), unprotected())])
        .exits(ERROR)
        .says("`steps[0].oldState`");
}

#[test]
fn a_log_that_is_cut_off_is_not_mended_by_a_whole_one_after_it() {
    let prelude = json!({"preludeEvent": {}});
    let whole = format!(
        "{prelude}\n{}\n",
        json!({"summaryEvent": {"resourceChanges": {}}})
    );
    check(whole.repeat(2)).exits(PASS);
    check(format!("{prelude}\n{whole}"))
        .exits(ERROR)
        .says("cut off");
}

/// The events of an update that creates the group with these inputs.
fn update_events(inputs: Value) -> Vec<Value> {
    let metadata = json!({"op": "create", "urn": GROUP, "new": {"custom": true, "inputs": inputs}});
    vec![
        json!({"preludeEvent": {"config": {"shop:token": "config-secret-7731"}}}),
        json!({"resourcePreEvent": {"metadata": metadata}}),
        json!({"resOutputsEvent": {"metadata": metadata}}),
        json!({"summaryEvent": {"resourceChanges": {"create": 1}}}),
    ]
}

fn one_on_each_line(events: Vec<Value>) -> String {
    events.iter().map(|event| format!("{event}\n")).collect()
}

fn after_timestamps(events: Vec<Value>) -> String {
    let line = |event: &Value| format!("2026-08-01T10:00:00.0000000Z {event}\n");
    events.iter().map(line).collect()
}

fn as_the_service_lists_them(events: Vec<Value>) -> String {
    format!("{:#}", json!({"events": events}))
}

#[test_case(one_on_each_line ; "as printed")]
#[test_case(after_timestamps ; "from a job's log")]
#[test_case(as_the_service_lists_them ; "from the service")]
fn an_updates_events_are_held_to_its_preview(written: fn(Vec<Value>) -> String) {
    let planned = step(
        "create",
        json!(null),
        json!({"inputs": {"size": 4, "key": "[secret]"}}),
    );
    let secret = json!({
        "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270",
        "plaintext": "\"input-secret-4419\"",
    });
    let scratch = Scratch::new();
    scratch.write(
        "preview.json",
        json!({"steps": [planned], "changeSummary": {"create": 1}}),
    );
    for (size, code) in [(4, PASS), (0, FAIL)] {
        scratch
            .write(
                "up.log",
                written(update_events(json!({"size": size, "key": secret}))),
            )
            .run(
                "mergeproof check preview.json --use apply-finished -e apply-log=up.log --bundle b",
            )
            .exits(code);
        let saved = scratch.run("tail -n +2 b | gunzip").says("resOutputsEvent");
        saved.hides("input-secret-4419").hides("config-secret-7731");
    }
}

#[test_case("advisory", PASS ; "an advisory policy")]
#[test_case("mandatory", ERROR ; "a mandatory policy")]
fn a_preview_that_violates(level: &str, code: i32) {
    let violation = json!({"policyEvent": {"message": "no", "enforcementLevel": level}});
    let summary = json!({"summaryEvent": {"resourceChanges": {}}});
    check(one_on_each_line(vec![violation, summary])).exits(code);
}
