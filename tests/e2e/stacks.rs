//! Several stacks in one run.

use serde_json::{Value, json};
use test_case::test_case;

use crate::support::exit::{ERROR, FAIL, PASS, UNPROVEN};
use crate::support::{Scratch, fixture, keys, plan, resource};

/// A folder `plans`, in which `prod/db` fails, `dev/app` only moves, and `network` has no changes.
fn monorepo() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write(
            "plans/prod/db/tfplan.json",
            fixture("plans/db-destroy.json"),
        )
        .write("plans/dev/app.json", fixture("plans/sg-move-3-final.json"))
        .write("plans/network/plan.json", fixture("plans/no-changes.json"));
    scratch
}

fn verdicts(report: &Value) -> String {
    let stacks = report["stacks"].as_array().unwrap().iter();
    let verdicts = stacks.map(|stack| format!("{} {}", stack["name"], stack["verdict"]));
    verdicts.collect::<Vec<_>>().join(", ").replace('"', "")
}

#[test]
fn each_stack_is_judged_as_if_it_were_alone() {
    let scratch = monorepo();
    let together = scratch
        .run("mergeproof check --plans plans --format json")
        .exits(FAIL)
        .json();
    assert_eq!(
        verdicts(&together),
        "dev/app pass, network pass, prod/db fail"
    );

    let alone = "mergeproof check plans/prod/db/tfplan.json --stack prod/db --format json";
    let mut alone = scratch.run(alone).json();
    alone["checks"][0]["stack"] = "prod/db".into();
    assert_eq!(together["checks"][2], alone["checks"][0]);
    for field in ["fingerprint", "changes", "evidence", "view"] {
        assert_eq!(together["stacks"][2][field], alone[field], "{field}");
    }
}

#[test_case("echo { >plans/a.json", "a error"; "a broken plan")]
#[test_case("ln -s absent plans/a.json", "a error"; "a link to nothing")]
#[test_case("echo {} >plans/a.JSON", "a error"; "a file that is no plan")]
#[test_case("mkdir plans/a && printf PK >plans/a/tfplan", "a error"; "a binary plan alone")]
#[test_case("gzip <plans/dev/app.json >plans/a.json.gz", "a pass"; "a compressed plan")]
#[test_case("cp plans/dev/app.json plans/tfplan.json", ". pass"; "a unit at the top")]
#[test_case("printf PK >plans/network/plan.tfplan", "dev/app pass"; "a binary plan beside its JSON")]
#[test_case("mkdir plans/.terraform && echo { >plans/.terraform/a.json", "dev/app pass"; "a tool's own folder")]
fn the_folder_also_has(setup: &str, first: &str) {
    let scratch = monorepo();
    scratch.ok(setup);
    let verdicts = verdicts(
        &scratch
            .run("mergeproof check --plans plans --format json")
            .json(),
    );
    assert!(verdicts.starts_with(first), "{verdicts}");
    assert!(
        verdicts.ends_with("dev/app pass, network pass, prod/db fail"),
        "{verdicts}"
    );
}

#[test_case("--plans empty", "has no .json file"; "an empty folder")]
#[test_case("--plans absent", "no such folder"; "no folder")]
#[test_case("--plans plans plans/dev/app.json", "--plan STACK=FILE"; "a plan with no name")]
#[test_case("--plans plans --stack prod", "leave out --stack"; "one name for all")]
#[test_case("--plans plans -e prod/bd:intent=x", "did you mean `prod/db`"; "evidence for no stack")]
#[test_case("--plans plans --receipt r.json", "{stack}"; "one receipt for all")]
#[test_case("--plans plans --report json=plans/dev/app.json", "is an input"; "a report over a plan")]
fn a_mistake_is_an_error(flags: &str, message: &str) {
    let line = format!("mkdir empty && mergeproof check {flags}");
    monorepo().run(&line).exits(ERROR).says(message);
}

#[test_case("text")]
#[test_case("markdown")]
#[test_case("github")]
#[test_case("sarif")]
#[test_case("junit")]
#[test_case("atlantis")]
fn an_expected_stack_with_no_plan_is_named_in(format: &str) {
    let flags = "--plan a=plans/dev/app.json --expect-stack a --expect-stack eu/cache";
    let code = if format == "atlantis" { 0 } else { UNPROVEN };
    let line = format!("mergeproof check {flags} --format {format}");
    monorepo()
        .run(&line)
        .exits(code)
        .says("eu/cache")
        .says("has no plan");
}

#[test]
fn a_stack_gets_the_default_checks_for_its_own_evidence() {
    let line = "mergeproof check --plans plans -e network:intent=i.yaml --format json";
    let report = monorepo()
        .write("i.yaml", "{version: 1, expect: [{action: create}]}")
        .run(line)
        .json();
    assert_eq!(
        verdicts(&report),
        "dev/app pass, network fail, prod/db fail"
    );
    assert_eq!(report["checks"].as_array().unwrap().len(), 4);
}

#[test]
fn the_drafts_pass_each_on_its_own_stack() {
    let scratch = monorepo();
    scratch.ok("mergeproof intent --plans plans >intent.yaml");
    assert_eq!(scratch.read("intent.yaml").matches("stack:").count(), 2);
    let check = "mergeproof check --use plan-intent -e intent=intent.yaml";
    scratch
        .run(&format!("{check} --plans plans"))
        .exits(PASS)
        .says("unedited draft");
    scratch
        .run(&format!("{check} --plan network=plans/dev/app.json"))
        .exits(FAIL);
}

#[test]
fn changes_shows_the_stacks_that_it_can_read() {
    let scratch = monorepo();
    let listed = scratch
        .run("mergeproof changes --plans plans --format json")
        .exits(0)
        .json();
    assert_eq!(listed["stacks"]["prod/db"]["delete"], listed["delete"]);
    scratch
        .write("plans/broken.json", "{")
        .run("mergeproof changes --plans plans")
        .exits(ERROR)
        .says("prod/db: 1 delete")
        .says("No changes: network")
        .says("broken: plans/broken.json");
}

#[test]
fn each_stack_waits_for_its_own_command() {
    let gather = r#"follow-up=cat "plans/$MERGEPROOF_STACK.json""#;
    let plans = "--plan dev/app=plans/dev/app.json --plan network/plan=plans/network/plan.json";
    let line = format!(
        "mergeproof wait {plans} --use exit-code --timeout 0 --gather '{gather}' --format json"
    );
    assert_eq!(
        verdicts(&monorepo().run(&line).json()),
        "dev/app fail, network/plan pass"
    );
}

#[test_case(&["a"], &["b", "a"], PASS ; "one plan among two follow ups")]
#[test_case(&["a", "b"], &["b", "a"], PASS ; "two in another order")]
#[test_case(&["a", "b"], &["b"], UNPROVEN ; "one that has none")]
fn plans_of_one_run_find_their_follow_ups(applied: &[&str], followed_up: &[&str], code: i32) {
    let scratch = Scratch::new();
    let mut line = String::from("mergeproof check --use exit-code --format json");
    for (input, names, action, old_size) in [
        ("plan", applied, "update", 1),
        ("follow-up", followed_up, "no-op", 2),
    ] {
        for name in names {
            let object = |size: u32| json!({"id": name, "size": size});
            let values = json!({"before": object(old_size), "after": object(2)});
            let content = plan(&[resource(&format!("t.{name}"), action, values)]);
            scratch.write(&format!("{input}-{name}.json"), content.to_string());
            line += &format!(" -e {input}={input}-{name}.json");
        }
    }
    scratch.run(&line).exits(code).hides("mention t.b");
}

#[test]
fn a_bundle_of_stacks_replays_to_the_same_report() {
    let scratch = monorepo();
    scratch.write("plans/broken.json", "{");
    let flags = "--plans plans --expect-stack absent --policy $ROOT/examples/monorepo/policy.yaml";
    let then = scratch.run(&format!(
        "mergeproof check {flags} --bundle b --format json"
    ));
    assert_eq!(
        scratch.run("mergeproof replay b --format json").out,
        then.out
    );

    let lax = scratch
        .run("mergeproof replay b --policy blast-radius --format json")
        .json();
    assert_eq!(
        verdicts(&lax),
        "absent unproven, broken error, dev/app pass, network pass, prod/db pass"
    );
    scratch
        .run("mergeproof check b --stack prod/db")
        .exits(FAIL);
    scratch
        .run("mergeproof check b --stack network")
        .exits(PASS);
    scratch
        .run("mergeproof check b")
        .exits(ERROR)
        .says("several stacks");
}

#[test_case("--stack prod --commit 1234567890" => PASS; "its own")]
#[test_case("--stack dev --commit 1234567" => ERROR; "another stack")]
#[test_case("--stack prod --commit 7654321" => ERROR; "another commit")]
fn a_bundles_plan_is_judged_again_as(flags: &str) -> i32 {
    let scratch = monorepo();
    scratch.ok("mergeproof check plans/dev/app.json --stack prod --commit 1234567 --bundle b");
    scratch.run(&format!("mergeproof check b {flags}")).code
}

#[test_case("prdo/*" => true; "a misspelt stack")]
#[test_case("prod/*" => false; "a stack of the run")]
fn the_report_tells_of_an_intent_for(stack: &str) -> bool {
    let scratch = monorepo();
    scratch.write("i.yaml", format!("{{version: 1, stack: '{stack}'}}"));
    scratch
        .run("mergeproof check --plans plans -e intent=i.yaml")
        .out
        .contains("fits no stack")
}

#[test]
fn each_stack_has_a_receipt_of_its_own() {
    let scratch = monorepo();
    keys::write_two_pairs(&scratch);
    scratch
        .run("mergeproof check --plans plans --key key.pem --receipt 'r/{stack}.json'")
        .exits(FAIL);
    scratch
        .run("mergeproof verify r/dev/app.json --key key.pub --stack dev/app")
        .exits(PASS);
    scratch
        .run("mergeproof verify r/prod/db.json --key key.pub")
        .exits(FAIL);

    let again = "mergeproof check --plans plans --use plan-reviewed -e 'reviewed=r/{stack}.json' --format json";
    let verdicts = verdicts(&scratch.run(again).json());
    assert!(
        verdicts.starts_with("dev/app pass, network pass"),
        "{verdicts}"
    );
}

#[test_case("a.json b.json", FAIL, "stacks: 1 fail, 1 pass"; "the worst")]
#[test_case("a.json --expect-stack a", PASS, "stacks: 1 pass"; "all that is expected")]
#[test_case("a.json --expect-stack b", UNPROVEN, "has no report"; "a missing report")]
#[test_case("--expect-stack b", UNPROVEN, "has no report"; "no report at all")]
#[test_case("a.json a.json", ERROR, "for `a` too"; "one stack twice")]
#[test_case("a.json --commit 7654321", ERROR, "another commit"; "a stale report")]
#[test_case("a.json plans/dev/app.json", ERROR, "not a report"; "a plan")]
fn reports_are_combined(arguments: &str, code: i32, text: &str) {
    let scratch = monorepo();
    for (stack, plan) in [("a", "dev/app"), ("b", "prod/db/tfplan")] {
        scratch.run(&format!("mergeproof check plans/{plan}.json --stack {stack} --commit 1234567 --report json={stack}.json"));
    }
    scratch
        .run(&format!("mergeproof combine {arguments}"))
        .exits(code)
        .says(text);
}

#[test]
fn sarif_tells_stacks_apart() {
    let scratch = monorepo();
    let plan = "plans/prod/db/tfplan.json";
    let both = scratch
        .run(&format!(
            "mergeproof check --plan a={plan} --plan b={plan} --format sarif"
        ))
        .json();
    let alone = scratch
        .run(&format!("mergeproof check {plan} --stack b --format sarif"))
        .json();
    let fingerprint = |log: &Value, result: usize| {
        log["runs"][0]["results"][result]["partialFingerprints"].clone()
    };
    assert_ne!(fingerprint(&both, 0), fingerprint(&both, 1));
    assert_eq!(fingerprint(&both, 1), fingerprint(&alone, 0));
    assert_eq!(alone["runs"][0]["automationDetails"]["id"], "mergeproof/b/");
}
