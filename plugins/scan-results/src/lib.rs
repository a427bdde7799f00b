//! Did conftest, Checkov, Trivy, TFLint or another scanner run, and find nothing that blocks?

mod alert;
mod codes;
mod commits;
mod conftest;
mod formats;
mod sarif;
mod scan;
mod settings;
mod subjects;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use mergeproof_sdk::{Declaration, Evidence, Input, Kind, Outcome, Phase, Problem};

pub use settings::Settings;

/// The check does not read `plan`. With the plan in the run, the host masks its secrets in the scan,
/// and finds the code of each resource that a finding names.
fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(vec![Input::required("scan"), Input::optional("plan")])
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::BeforeMerge)
        .input("scan", Kind::Data)
        .input("plan", Kind::Plan)
}

pub fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::default();
    let mut alerts = Vec::new();
    let mut tools = BTreeSet::new();
    let mut untied = BTreeSet::new();
    let mut has_void_scan = false;
    for document in evidence.documents("scan") {
        for scan in formats::read(&document, settings)? {
            has_void_scan |= scan.is_void();
            outcome.examined = outcome.examined.saturating_add(scan.examined);
            outcome.findings.extend(scan.faults);
            outcome.gaps.extend(scan.gaps);
            alerts.extend(scan.alerts);
            let Some(tool) = scan.tool else {
                continue;
            };
            match commits::tie(document.label(), &scan.revisions, evidence) {
                commits::Tie::Same => {}
                commits::Tie::Other(finding) => outcome.push(*finding),
                commits::Tie::Unknown => {
                    untied.insert(tool.clone());
                }
            }
            tools.insert(tool);
        }
    }
    // The host refuses a pass that examined nothing, so no waiver can stand in for that scan.
    if has_void_scan {
        outcome.examined = 0;
    }

    subjects::tell_apart(&mut alerts);
    for alert in alerts {
        outcome.push(alert.finding(settings));
    }
    if let Some(tools) = list(tools) {
        outcome.gap(format!(
            "The results of {tools} were made outside the sandbox, by rules that the policy does \
             not pin"
        ));
    }
    if let Some(tools) = list(untied) {
        outcome.gap(format!(
            "Nothing ties the results of {tools} to this commit or plan"
        ));
    }
    Ok(outcome)
}

fn list(tools: BTreeSet<String>) -> Option<String> {
    if tools.is_empty() {
        return None;
    }
    Some(Vec::from_iter(tools).join(", "))
}

mergeproof_sdk::export_check!(inputs, check, declaration);
