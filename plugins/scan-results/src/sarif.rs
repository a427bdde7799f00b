//! SARIF 2.1.0. Each run of a log is a scan, and has to be sound by itself.

mod faults;
mod files;
mod log;
mod messages;
mod results;
mod rules;
mod tools;

use std::collections::BTreeSet;

use mergeproof_sdk::Problem;
use serde_json::Value;
use shared::codes::FindingCode;
use shared::typed;

use self::log::{Log, Run};
use self::results::{Reader, Reading};
use crate::codes::Code;
use crate::conftest;
use crate::scan::Scan;
use crate::settings::Settings;

pub const VERSION: &str = "2.1.0";

pub const DECIDING_FIELDS: &[&str] = &[
    "runs.*.tool.driver.name",
    "runs.*.tool.driver.rules.*.defaultConfiguration.level",
    "runs.*.tool.extensions.*.rules.*.defaultConfiguration.level",
    "runs.*.invocations.*.executionSuccessful",
    "runs.*.invocations.*.toolExecutionNotifications.*.level",
    "runs.*.invocations.*.toolConfigurationNotifications.*.level",
    "runs.*.invocations.*.ruleConfigurationOverrides.*.configuration.level",
    "runs.*.versionControlProvenance.*.revisionId",
    "runs.*.results.*.kind",
    "runs.*.results.*.level",
    "runs.*.results.*.baselineState",
    "runs.*.results.*.suppressions.*.status",
];

pub fn read(label: &str, value: Value, settings: &Settings) -> Result<Vec<Scan>, Problem> {
    if value["version"] != VERSION {
        return Err(Problem::new(format!(
            "{label} has the version {}, and only SARIF {VERSION} can be read; make the scanner \
             write that",
            value["version"]
        )));
    }
    let log: Log = typed::read(label, value)?;
    let mut scans = Vec::new();
    let mut has_analysis = false;
    for run in &log.runs {
        if tools::is_list_of_errors(run) {
            scans.push(Scan::of_faults(faults::of_errors_run(label, run)));
        } else {
            has_analysis = true;
            scans.push(scan(label, run, settings)?);
        }
    }
    if !has_analysis {
        let fault = faults::failed(label, "it holds no run of a scanner");
        scans.push(Scan::of_faults(vec![fault]));
    }
    Ok(scans)
}

fn scan(label: &str, run: &Run, settings: &Settings) -> Result<Scan, Problem> {
    let reader = Reader::new(run);
    let mut scan = match &run.results {
        None => Scan::by(&reader.tool),
        Some(results) if reader.tool == conftest::TOOL => {
            conftest::scan(label, tools::conftest_entries(&reader, results))
        }
        Some(results) => scan_results(label, &reader, results, settings)?,
    };
    scan.faults.extend(faults::of_run(label, &reader));
    for repository in &run.version_control_provenance {
        scan.revisions.extend(repository.revision_id.clone());
    }
    Ok(scan)
}

fn scan_results(
    label: &str,
    reader: &Reader,
    results: &[log::Result],
    settings: &Settings,
) -> Result<Scan, Problem> {
    let tool = &reader.tool;
    let mut scan = Scan::by(tool);
    let mut seen = BTreeSet::new();
    let mut not_applied = BTreeSet::new();
    for result in results {
        tools::refuse_passes_as_failures(label, tool, result)?;
        let rule = reader.rules.of_result(result).map(|rule| rule.position);
        let is_first_of_rule = seen.insert(rule);
        match reader.read(result, is_first_of_rule) {
            Reading::Alert(alert) => {
                scan.examined += 1;
                scan.alerts.push(*alert);
            }
            Reading::Passed => scan.examined += 1,
            Reading::NotApplied => not_applied.extend(rule),
        }
    }
    if scan.examined > 0 {
        return Ok(scan);
    }

    // With no result, only the list of rules can show that one ran.
    let enabled = reader.rules.enabled(&reader.run.invocations);
    if !enabled.is_subset(&not_applied) {
        scan.examined = 1;
    } else if !results.is_empty() || !reader.rules.is_empty() {
        let message = format!("each rule of {tool} was switched off, or did not apply");
        let finding = Code::NoRules.unproven(label, message);
        scan.faults
            .push(finding.fix("Check the scanner's rules, and the files that it is given."));
    } else if tools::writes_nothing_when_clean(tool, settings) {
        scan.examined = 1;
        scan.gaps.push(format!(
            "The empty result of {tool} does not tell a clean scan from one that read no file"
        ));
    } else {
        let message = format!("it shows no rule that {tool} ran");
        let fix = format!(
            "Check the scanner's rules. If this is how it writes a clean scan, set \
             `trust-empty: [{tool}]` in the policy."
        );
        scan.faults
            .push(Code::NoRules.unproven(label, message).fix(fix));
    }
    Ok(scan)
}
