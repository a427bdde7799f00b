//! The stop hook, which keeps a coding agent working until its plan passes.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::{Scratch, checkout_file, fixture};

const HOOK: &str = "mergeproof hook stop --state state";

/// Runs a hook as the agent does when it wants to stop, and gives the hook's answer.
fn send(scratch: &Scratch, hook: &str, event: Value) -> Value {
    let ran = scratch.run_with_input(hook, &format!("{event}\n"));
    ran.exits(0).json()
}

/// Tries to stop with `plan.json` and `intent.yaml` as they are.
fn stop(scratch: &Scratch, session: &str) -> Value {
    let hook = format!("{HOOK} -e intent=intent.yaml --gather 'plan=cat plan.json'");
    let event = json!({
        "session_id": session,
        "hook_event_name": "Stop",
        "stop_hook_active": true,
        "new_field": 1,
    });
    send(scratch, &hook, event)
}

#[track_caller]
fn assert_blocks(answer: &Value, reason: &str) {
    assert_eq!(answer["decision"], "block", "{answer}");
    let given = answer["reason"].as_str().unwrap();
    assert!(given.contains(reason), "{answer}");
}

/// The agent may stop, and its user is told why.
#[track_caller]
fn assert_hands_off(answer: &Value, reason: &str) {
    assert!(answer["decision"].is_null(), "{answer}");
    let message = answer["systemMessage"].as_str().unwrap();
    assert!(message.contains(reason), "{answer}");
}

/// A plan that changes `idle_timeout`, with an intent that only imports.
fn wrong_plan() -> Scratch {
    let scratch = Scratch::new();
    scratch.steps(&[
        "cp $F/plans/alb-import-2-changes-idle-timeout.json plan.json",
        "cp $ROOT/examples/import-alb.yaml intent.yaml",
    ]);
    scratch
}

#[test]
fn it_blocks_until_the_code_is_fixed() {
    let scratch = wrong_plan();
    assert_blocks(&stop(&scratch, "a"), "idle_timeout");

    scratch.steps(&["rm plan.json"]);
    assert_blocks(&stop(&scratch, "a"), "cannot gather `plan`");

    scratch.write("plan.json", fixture("plans/alb-import-3-final.json"));
    assert_eq!(stop(&scratch, "a"), json!({}));
}

#[test]
fn a_corrected_intent_goes_to_a_person() {
    let scratch = wrong_plan();
    assert_blocks(&stop(&scratch, "a"), "idle_timeout");

    scratch.steps(&["echo 'gaps: [none]' >>intent.yaml"]);
    assert_blocks(&stop(&scratch, "a"), "idle_timeout");

    scratch.steps(&["mergeproof intent plan.json >intent.yaml"]);
    let answer = stop(&scratch, "a");
    assert_hands_off(&answer, "Please confirm");
    assert_hands_off(&answer, "-summary: Import the load balancer");
}

#[test]
fn an_edited_policy_is_refused() {
    let hook = format!("{HOOK} --policy p.yaml --gather 'plan=cat $F/plans/db-destroy.json'");
    let event = json!({"session_id": "s"});
    let scratch = Scratch::new();
    scratch.write("p.yaml", "{version: 1, extends: [./base.yaml]}");
    scratch.write("base.yaml", "{version: 1, checks: [{use: plan-deletes}]}");
    assert_blocks(
        &send(&scratch, &hook, event.clone()),
        "aws_db_instance.orders",
    );
    scratch.write(
        "base.yaml",
        "{version: 1, checks: [{use: plan-deletes, level: warn}]}",
    );
    assert_blocks(&send(&scratch, &hook, event), "The policy has changed");
}

#[test]
fn with_no_intent_nothing_may_change() {
    let scratch = wrong_plan();
    scratch.steps(&["rm intent.yaml"]);
    assert_blocks(&stop(&scratch, "a"), "There is no intent yet");
    scratch.write("plan.json", fixture("plans/no-changes.json"));
    assert_eq!(stop(&scratch, "a"), json!({}));
}

#[test]
fn an_intent_that_is_written_after_a_block_goes_to_a_person() {
    let scratch = wrong_plan();
    scratch.steps(&["rm intent.yaml"]);
    assert_blocks(&stop(&scratch, "a"), "Write one in intent.yaml");
    scratch.steps(&["mergeproof intent plan.json >intent.yaml"]);
    assert_hands_off(&stop(&scratch, "a"), "Please confirm");
}

/// Tries to stop in a repository of the stacks `a` and `b`, whose plans are empty, after this edit.
fn stop_after(edit: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("a/main.tf", "#").write("b/main.tf", "#");
    scratch.steps(&["git init -q", "git add .", "git commit -qm base", edit]);
    let hook = format!(
        "{HOOK} --changed-since HEAD -e intent=i.yaml --gather 'plan=cat $F/plans/no-changes.json'"
    );
    send(&scratch, &hook, json!({"session_id": "s"}))
}

#[test_case("stack: b"; "for a stack")]
#[test_case("summary: All"; "for any stack")]
fn a_change_that_is_expected_and_never_made_blocks(key: &str) {
    let answer = stop_after(&format!(
        "echo '{{version: 1, {key}, expect: [{{action: create}}]}}' >i.yaml"
    ));
    assert_blocks(&answer, "lacks what the intent expects");
}

#[test_case("git rm -qr a"; "one of two")]
#[test_case("git rm -qr a b"; "all")]
fn a_person_is_told_of_a_deleted_stack(edit: &str) {
    assert_hands_off(
        &stop_after(edit),
        "No plan covers the code that changed in a",
    );
}

#[test_case("README.md" => ""; "documentation")]
#[test_case("app/server.js" => ""; "an application")]
#[test_case("dev/main.tf" => "dev"; "a stack's own code")]
#[test_case("prod/env/eu.tfvars" => "prod"; "its variables")]
#[test_case("modules/db/main.tf" => "live/db prod"; "a module")]
#[test_case("modules/db/init.sql" => "live/db prod"; "a module's template")]
#[test_case("live/root.hcl" => "live/app live/db"; "what units include")]
#[test_case("new/main.tf" => "new"; "a new stack")]
#[test_case("common.tfvars" => "dev live/app live/db prod shared"; "variables for all")]
#[test_case("dev/teams/a.yaml" => "dev"; "data in a stack's folder")]
#[test_case("common.yaml" => "live/app live/db"; "data that an included file reads")]
#[test_case("shared/versions.tf" => "dev shared"; "a file that is linked")]
#[test_case("modules/web/main.tf" => "live/app prod"; "a module that an included file names")]
fn it_plans_the_stacks_that_a_change_touches(file: &str) -> String {
    let scratch = Scratch::new();
    scratch
        .write("dev/main.tf", "")
        .write(
            "prod/main.tf",
            "module \"db\" { source = \"../modules/db\" }\nmodule \"web\" { source = \"../modules/web\" }",
        )
        .write(
            "live/db/terragrunt.hcl",
            "terraform { source = \"../../modules//db\" }",
        )
        .write(
            "modules/db/main.tf",
            "locals { sql = file(\"${path.module}/init.sql\") }",
        )
        .write("modules/web/main.tf", "")
        .write("live/app/terragrunt.hcl", "include { path = \"../root.hcl\" }")
        .write("live/root.hcl", "terraform { source = \"${get_repo_root()}/modules//web\" }\nlocals { a = file(\"common.yaml\") }")
        .write("shared/versions.tf", "")
        .write("planned", "")
        .write(".gitignore", "planned")
        .steps(&["ln -s ../shared/versions.tf dev"])
        .steps(&["git init -q", "git add .", "git commit -qm base"])
        .ok(&format!(
            "mkdir -p $(dirname {file}) && printf '\\n#\\n' >>{file}"
        ));
    let gather = "plan=echo $MERGEPROOF_STACK >>planned; cat $F/plans/no-changes.json";
    let hook = format!("{HOOK} --changed-since HEAD --gather '{gather}'");
    assert_eq!(send(&scratch, &hook, json!({"session_id": "s"})), json!({}));
    scratch.ok("sort planned").replace('\n', " ")
}

#[test]
fn the_fifth_same_result_in_a_session_hands_off() {
    let scratch = wrong_plan();
    for _ in 0..4 {
        assert_blocks(&stop(&scratch, "a"), "idle_timeout");
    }
    assert_blocks(&stop(&scratch, "other"), "idle_timeout");
    assert_hands_off(&stop(&scratch, "a"), "idle_timeout");
}

#[test]
fn an_error_is_the_same_result_whatever_its_request_id() {
    // `$$` is the shell's process id, so the message differs each time.
    let hook = format!("{HOOK} --gather 'plan=echo Error: $$ >&2; exit 1'");
    let event = json!({"session_id": "s"});
    let scratch = Scratch::new();
    for _ in 0..4 {
        let answer = send(&scratch, &hook, event.clone());
        assert_blocks(&answer, "Error: ");
        assert!(answer["systemMessage"].is_null(), "{answer}");
    }
    assert_hands_off(&send(&scratch, &hook, event), "Error: ");
}

#[test]
fn a_plan_file_is_refused_with_the_code_that_blocks() {
    wrong_plan()
        .run("mergeproof hook stop plan.json --gather intent=true")
        .exits(2)
        .says("may be stale");
}

/// Tries to stop through `hook.sh`, with a configuration of one resource that has this body.
fn stop_with_resource(scratch: &Scratch, body: &str) -> Value {
    let configuration = format!("resource \"terraform_data\" \"a\" {{\n{body}\n}}\n");
    scratch.write("main.tf", configuration);
    send(
        scratch,
        "export HOME=$PWD CLAUDE_PROJECT_DIR=$PWD; cd docs && sh ../hook.sh",
        json!({"session_id": "s"}),
    )
}

#[test]
#[ignore = "needs terraform"]
fn the_shipped_settings_work() {
    let settings = checkout_file("integrations/claude-code/settings.json");
    let settings: Value = serde_json::from_str(&settings).unwrap();
    let command = &settings["hooks"]["Stop"][0]["hooks"][0]["command"];
    let intent = "version: 1\nexpect: [{action: create}]";
    let scratch = Scratch::new();
    scratch
        .write("hook.sh", command.as_str().unwrap())
        .write(
            ".mergeproof/stop-hook.sh",
            checkout_file("integrations/claude-code/stop-hook.sh"),
        )
        .write("docs/a.md", "")
        .write(".gitignore", ".terraform*\n.local\n")
        // On a resource that the branch adds, `ignore_changes` would only be a warning.
        .write("main.tf", "resource \"terraform_data\" \"a\" {\n\n}\n")
        .steps(&[
            "git init -q -b feat/a",
            "git add .",
            "git commit -qm base",
            "git update-ref refs/remotes/origin/main HEAD",
        ])
        .write("docs/a.md", "Words");
    assert_eq!(stop_with_resource(&scratch, ""), json!({}));
    assert_blocks(&stop_with_resource(&scratch, "input = 1"), "no intent yet");

    scratch.write(".mergeproof/intents/feat-a.yaml", intent);
    let answer = stop_with_resource(&scratch, "lifecycle { ignore_changes = all }");
    assert_blocks(&answer, "ignore_changes` now hides");
    assert_hands_off(&stop_with_resource(&scratch, "input = 1"), "Please confirm");
    assert_eq!(stop_with_resource(&scratch, "input = 1"), json!({}));
    assert_eq!(scratch.ok("git diff --name-only --diff-filter=A"), "");
}
