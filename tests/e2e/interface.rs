//! What WIT 1.1 adds, as a check sees it through the real host.

use serde_json::{Value, json};

use crate::support::exit::{ERROR, PASS};
use crate::support::{Scratch, misbehaving, replaced};

const PLAN: &str = "$F/plans/module-references.json";

fn messages(report: &Value) -> Vec<&str> {
    let findings = report["checks"][0]["findings"].as_array().unwrap();
    findings
        .iter()
        .map(|finding| finding["message"].as_str().unwrap())
        .collect()
}

fn told_about_code(scratch: &Scratch, flags: &str) -> Value {
    scratch
        .write("p.yaml", misbehaving("telling-code"))
        .run(&format!(
            "mergeproof check --policy p.yaml --format json {flags}"
        ))
        .exits(PASS)
        .json()
}

#[test]
fn references_are_followed_through_modules() {
    let report = told_about_code(&Scratch::new(), PLAN);
    let mut references = messages(&report);
    references.retain(|line| line.contains(" -> "));
    assert_eq!(
        references,
        [
            r#"terraform_data.alarm triggers_replace -> module.access["eu.west"].terraform_data.block"#,
            r#"module.access["eu.west"].terraform_data.block triggers_replace -> terraform_data.bucket"#,
        ]
    );
}

#[test]
fn a_check_is_told_identities_failed_checks_and_the_stack() {
    let report = told_about_code(&Scratch::new(), &format!("{PLAN} --stack prod"));
    let expected = [
        r#"stack Some("prod")"#,
        "check.small failed: The size must be small.",
        r#"module.access["eu.west"].terraform_data.block is managed|module.access["eu.west"]|terraform.io/builtin/terraform|block|null"#,
    ];
    for line in expected {
        assert!(messages(&report).contains(&line), "{line}: {report:#}");
    }
}

#[test]
fn only_the_constants_that_feed_secrets_are_masked() {
    let report = told_about_code(&Scratch::new(), PLAN);
    let mut masked = messages(&report);
    masked.retain(|line| line.starts_with("masked "));
    assert_eq!(
        masked,
        [
            "masked root_module.module_calls.access.expressions.password.constant_value",
            "masked root_module.variables.token.default",
            "masked token.value",
        ]
    );
    let text = report.to_string();
    assert!(text.contains("large") && !text.contains("lion") && !text.contains("tiger"));
}

#[test]
fn a_providers_settings_are_masked_unless_they_are_harmless() {
    let expressions = json!({
        "region": {"constant_value": "eu-west-1"},
        "secret_key": {"constant_value": "tiger"},
        "token": {"references": ["var.unmarked"]},
    });
    let mut plan = crate::support::plan(&[]);
    plan["configuration"] = json!({"provider_config": {"aws": {"expressions": expressions}}});
    plan["variables"] = json!({"unmarked": {"value": "lion"}});
    let scratch = Scratch::new();
    let text = told_about_code(scratch.write("plan.json", plan), "plan.json").to_string();
    assert!(text.contains("eu-west-1") && !text.contains("lion") && !text.contains("tiger"));
}

#[test]
fn a_bundle_holds_the_code_only_if_a_check_asked_for_it() {
    let scratch = Scratch::new();
    let report = told_about_code(&scratch, &format!("{PLAN} --bundle asked"));
    let replayed = scratch
        .run("mergeproof replay asked --format json")
        .exits(PASS);
    assert_eq!(replayed.json(), report);

    scratch.ok(&format!("mergeproof check {PLAN} --bundle unasked"));
    scratch
        .run("mergeproof replay unasked --policy p.yaml")
        .exits(ERROR)
        .says("the bundle lacks the plan's configuration");
}

#[test]
fn an_object_comes_with_its_file_and_its_masked_paths() {
    let secret =
        json!({"kind": "Secret", "metadata": {"name": "s"}, "stringData": {"key": "Xk29fQ71"}});
    let data = json!({"url": "https://a?key=Xk29fQ71", "note": "(sensitive 1)"});
    let copy = json!({"kind": "ConfigMap", "metadata": {"name": "c"}, "data": data});
    let report = Scratch::new()
        .write("p.yaml", misbehaving("listing-objects"))
        .write("a.json", secret)
        .write("b.json", copy)
        .run("mergeproof check --policy p.yaml --format json -e objects=a.json -e objects=b.json")
        .exits(PASS)
        .json();
    assert_eq!(
        messages(&report),
        [
            r#"Secret/s from a.json masks ["stringData.key"]"#,
            r#"ConfigMap/c from b.json masks ["data.url"]"#
        ]
    );
}

#[test]
fn a_check_says_its_own_phase() {
    let scratch = Scratch::new();
    for (by, heading) in [
        ("running-late", "After the merge"),
        ("idling", "Before the merge"),
    ] {
        scratch
            .write("p.yaml", misbehaving(by))
            .run("mergeproof check --policy p.yaml --format markdown")
            .exits(PASS)
            .says(heading);
    }
}

#[test]
fn paths_are_compared_between_commits_and_replayed_without_the_repository() {
    let scratch = Scratch::new();
    let commit = "git add -A && git commit -qm change && git rev-parse HEAD";
    scratch
        .write("repo/web/a.yaml", "1")
        .write("repo/web-*/a.yaml", "1");
    let first = scratch.ok(&format!("cd repo && git init -q && {commit}"));
    scratch.write("repo/web-db/a.yaml", "2");
    let second = scratch.ok(&format!("cd repo && {commit}"));

    let answers = [
        (json!([first, second, "web"]), "Same"),
        (json!([first, second, "web-*"]), "Same"),
        (json!([first, second, "web", "./web-db/"]), "Different"),
        (json!([first, second, "."]), "Different"),
        (json!([first, second]), "Different"),
        (json!([first, "0123456789", "web"]), "Missing"),
        (json!([first, "main", "web"]), "CannotTell"),
    ];
    for (question, answer) in answers {
        let policy = replaced(
            &misbehaving("comparing"),
            "}",
            &format!(", compare: {question}}}"),
        );
        scratch.write("p.yaml", policy);
        for command in [
            "check --policy p.yaml --repo repo/web --bundle b",
            "replay b",
        ] {
            let ran = scratch.run(&format!("mergeproof {command} --format json"));
            ran.exits(PASS).says(&format!("Difference::{answer}"));
        }
    }
}
