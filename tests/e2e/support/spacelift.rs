//! Runs the shipped Spacelift hook and plan policy as Spacelift does.

use serde_json::{Value, json};

use super::{Scratch, checkout_file};

/// Where the hook leaves its report for the plan policy.
pub const REPORT_FILE: &str = "mergeproof.custom.spacelift.json";

/// What the plan policy says about a run. A denial ends it, and a warning holds it for a person.
#[derive(Debug, PartialEq)]
pub struct Decision {
    pub denials: Vec<String>,
    pub warnings: Vec<String>,
    /// These are shown, and hold nothing.
    pub flags: Vec<String>,
}

/// Runs the after-plan hook on `plan.json`, and gives the report that it leaves, if any.
pub fn run_hook(scratch: &Scratch) -> Option<Value> {
    scratch.fake_program("terraform", "cat plan.json").steps(&[
        "mkdir -p mounted",
        "cp $ROOT/integrations/spacelift/hook.sh mounted",
        "cp $ROOT/policies/protect-data-and-traffic.yaml mounted/policy.yaml",
    ]);
    // Spacelift chains a phase's hooks in one shell, so ours must let the next one run.
    let hooks = "{ true; } && { sh mounted/hook.sh after-plan; } && { echo next; }";
    scratch
        .run(&format!("export TF_VAR_spacelift_run_id=RUN; {hooks}"))
        .exits(0)
        .says("next");

    if !scratch.has(REPORT_FILE) {
        return None;
    }
    Some(serde_json::from_str(&scratch.read(REPORT_FILE)).unwrap())
}

/// Evaluates the plan policy for the run `RUN`. Both versions of Rego must agree.
pub fn decide(report: Option<&Value>, run_type: &str) -> Decision {
    decide_by(
        &checkout_file("integrations/spacelift/plan.rego"),
        report,
        run_type,
    )
}

pub fn decide_by(policy: &str, report: Option<&Value>, run_type: &str) -> Decision {
    let custom = match report {
        Some(report) => json!({"mergeproof": report}),
        None => json!({}),
    };
    let input = json!({
        "spacelift": {"run": {"id": "RUN", "type": run_type}},
        "third_party_metadata": {"custom": custom},
    });
    let rules = evaluate(policy, &input, "");
    assert_eq!(evaluate(policy, &input, "--v0-compatible"), rules);
    Decision {
        denials: serde_json::from_value(rules["deny"].clone()).unwrap(),
        warnings: serde_json::from_value(rules["warn"].clone()).unwrap(),
        flags: serde_json::from_value(rules["flag"].clone()).unwrap(),
    }
}

fn evaluate(policy: &str, input: &Value, flags: &str) -> Value {
    let line = format!("opa eval {flags} -f raw -d plan.rego -i input.json data.spacelift");
    let scratch = Scratch::new();
    scratch
        .write("plan.rego", policy)
        .write("input.json", input)
        .run(&line)
        .exits(0)
        .json()
}
