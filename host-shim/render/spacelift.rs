//! The JSON report, with the id of the run that it belongs to.
//!
//! The plan policy compares that id with its own, so a report that was committed to the repository
//! cannot stand in for a real one.

use serde::Serialize;

use crate::model::Report;

#[derive(Serialize)]
struct ReportOfRun<'a> {
    #[serde(flatten)]
    report: Report,
    run_id: Option<&'a str>,
}

pub fn render(report: &Report, run_id: Option<&str>) -> String {
    // The policy has no use for the plan's values, which Spacelift itself keeps from its policies.
    let mut report = report.clone();
    report.view = None;
    for stack in &mut report.stacks {
        stack.view = None;
    }
    super::json(&ReportOfRun { report, run_id })
}
