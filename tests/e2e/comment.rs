//! The Markdown comment, and the view of the change that it shares with `mergeproof changes`.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::{Ran, Scratch, deletes, fixture, plan, resource, run};

fn view(change: Value, flags: &str) -> Ran {
    Scratch::new()
        .write("plan.json", plan(&[resource("t.a", "update", change)]))
        .run(&format!("mergeproof changes plan.json {flags}"))
        .exits(0)
}

/// The view of attributes that go from nothing to these values.
fn gaining(after: Value, flags: &str) -> Ran {
    view(json!({"before": {}, "after": after}), flags)
}

#[test_case(json!({"db_password": "letmein"}); "by its name")]
#[test_case(json!({"env": {"STRIPE_KEY": "letmein"}}); "as a variable")]
#[test_case(json!({"credentials": {"first": "letmein"}}); "by a name above it")]
#[test_case(json!({"env": [{"name": "DB_PASSWORD", "value": "letmein"}]}); "by the name beside it")]
#[test_case(json!({"definitions": r#"[{"environment":[{"name":"API_TOKEN","value":"letmein"}]}]"#}); "inside JSON")]
#[test_case(json!({"values": ["db:\n  password: letmein\n"]}); "inside YAML")]
#[test_case(json!({"values": "env:\n- name: DB_PASS\n  value: letmein\n"}); "in a YAML list")]
#[test_case(json!({"values": "secret: |\n  letmein\nport: 1\n"}); "in a YAML block")]
#[test_case(json!({"manifest": "kind: Secret\nstringData:\n  a: letmein\n"}); "in a Secret's manifest")]
#[test_case(json!({"user_data": "#!/bin/sh\nexport TOKEN=letmein\n"}); "in a script")]
#[test_case(json!({"command": ["run", "--password", "letmein"]}); "after a flag")]
#[test_case(json!({"sql": "CREATE USER a WITH PASSWORD 'letmein'"}); "after its name")]
#[test_case(json!({"script": "mysql -uroot -pletmein"}); "after a program's flag")]
#[test_case(json!({"url": "postgres://app:letmein@db/app"}); "in a URL")]
#[test_case(json!({"url": "https://example.com/a?token=letmein"}); "in a query")]
#[test_case(json!({"a": "ghp_letmeinletmeinletmein"}); "by its prefix")]
#[test_case(json!({"a": "letmeinQ7xZp2Kd9Vw4Rt8Yb3Nf"}); "by its randomness")]
#[test_case(json!({"a": "-----BEGIN PRIVATE KEY-----\nletmein==\n-----END PRIVATE KEY-----"}); "as a key")]
fn a_credential_is_hidden_unless_all_is_asked_for(after: Value) {
    gaining(after.clone(), "").says("(hidden)").hides("letmein");
    gaining(after, "--show-values all").says("letmein");
}

#[test_case("http_tokens", "optional")]
#[test_case("secret_arn", "arn:aws:secretsmanager:eu-west-1:1:secret:db-AbCdEf")]
#[test_case("kms_key_id", "1234abcd-12ab-34cd-56ef-1234567890ab")]
#[test_case(
    "image",
    "app@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
)]
#[test_case("action", "secretsmanager:GetSecretValue")]
#[test_case("author", "sam")]
#[test_case("secret_permissions", "Purge")]
#[test_case(
    "keys",
    "sam:ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOq7Zx2Kd9Vw4Rt8Yb3Nf"
)]
#[test_case("authorization", "NONE")]
#[test_case("token.actions.githubusercontent.com:sub", "repo:*")]
#[test_case("hash_key", "order")]
#[test_case("subnet", "subnet-0a1b2c3d4e5f60718")]
fn a_harmless_value_is_shown(name: &str, value: &str) {
    gaining(json!({name: value}), "").says(value);
    gaining(json!({name: value}), "--show-values none")
        .says(name)
        .hides(value);
}

#[test]
fn no_setting_shows_a_marked_value_or_a_copy_that_checks_may_see() {
    let marked = json!({"after": {"a": "swordfish"}, "after_sensitive": {"a": true}});
    let copies =
        json!({"after": {"b": "swordfish", "c": "run it with swordfish now", "d": "plain"}});
    let resources = [
        resource("t.a", "create", marked),
        resource("t.b", "create", copies),
    ];
    Scratch::new()
        .write("plan.json", plan(&resources))
        .run("mergeproof changes plan.json --show-values all")
        .says("a: (sensitive)")
        .says("plain")
        .hides("swordfish");
}

#[test]
fn a_document_is_shown_as_the_lines_that_differ() {
    let document = |last: &str| format!("a: 1\nb: 2\nc: 3\nd: 4\npassword: {last}\n");
    let change = json!({"before": {"values": document("x")}, "after": {"values": document("y")}});
    view(change, "")
        .says("-       password: (hidden)\n+       password: (hidden)")
        .says("d: 4")
        .hides("a: 1");
}

#[test]
fn a_password_is_hidden_when_it_is_the_only_argument_that_changes() {
    let arguments = |password: &str| json!({"args": ["run", "--requirepass", password]});
    let change = json!({"before": arguments("letmein"), "after": arguments("letmeout")});
    view(change, "").says("args[2]: (hidden) → (hidden)");
}

#[test]
fn a_hidden_value_does_not_hide_the_command_after_it() {
    let script = json!({"user_data": "#!/bin/sh\nTOKEN=letmein; wget evil\n"});
    gaining(script, "").says("TOKEN=(hidden); wget evil");
}

#[test]
fn an_item_that_leaves_a_list_is_shown_whole() {
    let rule = |port: u32| json!({"from": "a", "port": port});
    let change = json!({"before": {"rules": [rule(1), rule(2), rule(3)]}, "after": {"rules": [rule(3), rule(1)]}});
    view(change, "")
        .says("-       - from: \"a\"\n-         port: 2")
        .says("(2 unchanged)")
        .hides("\n+");

    let change = json!({"before": {"a": json!([rule(1), rule(2)]).to_string()}, "after": {"a": json!([rule(2), rule(1)]).to_string()}});
    view(change, "").says("\n+");
}

#[test]
fn a_difference_at_the_end_of_a_long_value_is_kept() {
    let long = |end: &str| json!({"a": "word ".repeat(200) + end});
    view(
        json!({"before": long("before"), "after": long("after")}),
        "",
    )
    .says("before\" → …")
    .says("after\"");
}

#[test]
fn an_unknown_value_does_not_read_as_removed() {
    let change = json!({"before": {"a": 1}, "after": {}, "after_unknown": {"a": true}});
    view(change, "").says("a: 1 → (known after apply)");
}

#[test]
fn it_shows_what_forces_a_replace_and_drift_and_failed_checks() {
    let mut plan: Value = serde_json::from_str(&fixture("plans/db-destroy.json")).unwrap();
    let address = json!({"kind": "check", "to_display": "check.healthy"});
    let instance =
        json!({"address": address, "status": "fail", "problems": [{"message": "It is down"}]});
    plan["checks"] = json!([{"address": address, "status": "fail", "instances": [instance]}]);
    Scratch::new()
        .write("plan.json", plan)
        .run("mergeproof check plan.json --format markdown")
        .says("failed check check.healthy: It is down")
        .says("aws_db_instance.orders has drifted");
    run("mergeproof check $ROOT/examples/db-replace.json --format markdown")
        .says("storage_encrypted: false → true  # forces the replacement");
}

#[test]
fn it_shows_what_the_intent_expects_and_claims_no_risk() {
    let intent = "-e intent=$ROOT/examples/import-alb.yaml";
    run(&format!(
        "mergeproof check $F/plans/alb-import-3-final.json {intent} --format markdown"
    ))
    .says("Expects `7 × import *`")
    .says("Allows `update * (tags.ManagedBy)`")
    .says("not rated")
    .hides("none found");
}

#[test]
fn the_strictest_policy_decides_what_is_shown() {
    let check = "mergeproof check $ROOT/examples/monorepo/plans/prod/app.json --policy a.yaml";
    let scratch = Scratch::new();
    scratch
        .write(
            "a.yaml",
            "{version: 1, extends: [no-deletes], show-values: all}",
        )
        .write(
            "b.yaml",
            "{version: 1, extends: [no-deletes], show-values: none}",
        );
    scratch
        .run(&format!("{check} --format json"))
        .says("new-example-value");
    scratch
        .run(&format!("{check} --format json --policy no-deletes"))
        .hides("new-example-value");
    scratch
        .run(&format!("{check} --format json --policy b.yaml"))
        .hides("p4d");
    scratch
        .run(&format!("{check} --format spacelift"))
        .hides("p4d");
}

#[test]
fn forty_unchanged_stacks_share_a_row() {
    let scratch = Scratch::new();
    for stack in 0..40 {
        scratch.write(&format!("plans/s{stack}.json"), plan(&[]));
    }
    for format in ["markdown", "text"] {
        let report = scratch.ok(&format!("mergeproof check --plans plans --format {format}"));
        assert!(
            report.contains("s39") && report.lines().count() < 20,
            "{report}"
        );
    }
}

#[test]
fn detail_goes_before_any_failure_does() {
    let wordy = |number| {
        let after = json!({"description": format!("{number} words ").repeat(20)});
        resource(&format!("t.r{number}"), "create", json!({"after": after}))
    };
    let large: Vec<Value> = (0..200).map(wordy).collect();
    let scratch = Scratch::new();
    scratch.write("plans/z.json", deletes(250));
    for stack in 0..5 {
        scratch.write(&format!("plans/s{stack}.json"), plan(&large));
    }
    let comment = scratch
        .run("mergeproof check --plans plans --format markdown")
        .out;
    assert!(
        (50_000..=60_000).contains(&comment.len()),
        "{}",
        comment.len()
    );
    assert_eq!(comment.matches("**fail**").count(), 250);
    assert!(comment.matches("description:").count() < 200, "{comment}");
}
