//! Runs the shipped Atlantis workflows, and reads their output, as Atlantis does.

use serde_json::Value;

use super::{Ran, Scratch, checkout_file};

/// Runs the steps of a workflow's stage. `plan.json` stands in for what `show` writes.
pub fn run_stage(scratch: &Scratch, workflow: &str, stage: &str) -> Ran {
    let config = checkout_file("integrations/atlantis/repos.yaml");
    let config: Value = serde_saphyr::from_str(&config).unwrap();
    let steps = &config["workflows"][workflow][stage]["steps"];

    let mut script = String::new();
    for step in steps.as_array().unwrap() {
        if step == "show" {
            script += "[ ! -f plan.json ] || cp plan.json $SHOWFILE || exit\n";
        } else if step == "apply" {
            script += "terraform apply $PLANFILE && rm $PLANFILE || exit\n";
        } else if let Some(line) = step["run"].as_str() {
            script += &format!("({line}) || exit\n");
        } else if let Some(name) = step["env"]["name"].as_str() {
            let command = step["env"]["command"].as_str().unwrap();
            script += &format!("export {name}=\"$({command})\"\n");
        }
    }
    assert!(
        script.contains("mergeproof"),
        "{workflow} {stage}: {script}"
    );

    scratch.write("stage.sh", script).run(
        "SHOWFILE=$PWD/default.json PLANFILE=$PWD/default.tfplan REPO_REL_DIR=. \
         HOME=$PWD BASE_REPO_OWNER=o BASE_REPO_NAME=r WORKSPACE=default \
         HEAD_COMMIT=b242598e4e39 sh stage.sh 2>&1",
    )
}

/// Whether Atlantis lets a policy check through. Its releases look for a failure in the output by
/// three different rules, and this panics if they would disagree.
#[track_caller]
pub fn passes(policy_check: Ran) -> bool {
    let output = policy_check.exits(0).hides("```").out;
    assert!(!output.trim().is_empty(), "no output is no result");

    let mentions_failure = output.to_lowercase().contains("fail");
    let opens_with_failure = output.trim().starts_with("FAIL");
    let lists_failures = counts_failures(&output) || output.contains("failures\": [");
    assert_eq!(opens_with_failure, mentions_failure, "{output}");
    assert_eq!(lists_failures, mentions_failure, "{output}");
    !mentions_failure
}

/// Whether the output says "N failure" for some N above zero.
fn counts_failures(output: &str) -> bool {
    output.match_indices(" failure").any(|(at, _)| {
        let before = output[..at].trim_end_matches('0');
        before.ends_with(|digit: char| digit.is_ascii_digit())
    })
}
