//! What must hold alike on GitHub Actions, Atlantis and Spacelift.

use test_case::test_case;

use crate::support::act::Action;
use crate::support::exit::{FAIL, PASS};
use crate::support::{Ran, Scratch, atlantis, fixture, flagged, spacelift};

fn apply_on_atlantis(scratch: &Scratch) -> Ran {
    scratch.steps(&[
        "terraform plan -out=default.tfplan",
        "terraform show -json default.tfplan >plan.json",
    ]);
    atlantis::run_stage(scratch, "mergeproof", "apply")
}

fn apply_on_spacelift(scratch: &Scratch) -> Ran {
    scratch
        .steps(&[
            "terraform plan -out=spacelift.plan",
            "terraform apply spacelift.plan",
        ])
        .run("sh $ROOT/integrations/spacelift/hook.sh after-apply")
}

#[test_case(apply_on_atlantis ; "on atlantis")]
#[test_case(apply_on_spacelift ; "on spacelift")]
#[ignore = "needs terraform and jq"]
fn the_after_apply_recipe_needs_an_empty_follow_up_plan(apply: fn(&Scratch) -> Ran) {
    let code = |input: &str| format!("resource \"terraform_data\" \"a\" {{ input = {input} }}\n");
    let scratch = Scratch::new();
    scratch.write("main.tf", code("1")).ok("terraform init");
    apply(&scratch).exits(PASS);

    // This value is new in every plan.
    scratch.write("main.tf", code("uuid()"));
    apply(&scratch).exits(FAIL).says("fail terraform_data.a");
}

#[test_case("plans/alb-import-3-final.json", "pass", 0 ; "a clean pass")]
#[test_case("plans/replace-requested.json", "pass", 1 ; "a pass with a warning")]
#[test_case("plans/db-deletion-protection-off.json", "fail", 1 ; "a failure")]
#[test_case("plans/gcp-iam-binding-created.json", "unproven", 1 ; "an unproven plan")]
#[test_case("not-plans/truncated.json", "error", 0 ; "an error")]
#[ignore = "needs opa and act"]
fn every_platform_gives_the_same_verdict_and_findings(
    plan: &str,
    verdict: &str,
    least_findings: usize,
) {
    let scratch = Scratch::new();
    scratch.write("plan.json", fixture(plan));
    let by_action = Action::new()
        .input("plan", "plan.json")
        .input("policy", "protect-data-and-traffic")
        .run(&scratch);
    let by_spacelift = spacelift::run_hook(&scratch).expect("the hook leaves a report");
    let decision = spacelift::decide(Some(&by_spacelift), "PROPOSED");
    let by_atlantis = atlantis::run_stage(&scratch, "mergeproof", "policy_check");

    assert_eq!(by_action.verdict, verdict);
    assert_eq!(by_spacelift["verdict"], verdict);
    assert_eq!(by_action.report["checks"], by_spacelift["checks"]);

    let findings = flagged(&by_spacelift);
    assert!(findings.len() >= least_findings, "{by_spacelift}");
    let reasons = decision.denials.join("\n") + "\n" + &decision.warnings.join("\n");
    for finding in findings {
        let (_code, subject) = finding.split_once(' ').unwrap();
        assert!(by_atlantis.out.contains(subject), "Atlantis: {subject}");
        assert!(by_action.job.out.contains(subject), "GitHub: {subject}");
        assert!(reasons.contains(subject), "Spacelift: {subject}");
    }

    let should_pass = verdict == "pass";
    if !should_pass {
        let summary = format!("verdict {verdict}");
        assert!(by_atlantis.out.contains(&summary), "{by_atlantis:?}");
    }
    assert_eq!(atlantis::passes(by_atlantis), should_pass);
    assert_eq!(decision.denials.is_empty(), should_pass);
    assert_eq!(by_action.job.code == 0, should_pass);
}
