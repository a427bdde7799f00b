//! The signs that a run's results are incomplete.

use mergeproof_sdk::Finding;
use shared::codes::FindingCode;

use super::log::{Invocation, Notification, Run};
use super::messages;
use super::results::Reader;
use super::rules::Rules;
use crate::alert::Place;
use crate::codes::Code;
use crate::subjects::one_line;

/// The properties that a verdict rests on, and that a run may keep in other files.
const NEEDED_PROPERTIES: [&str; 4] = ["results", "invocations", "driver", "extensions"];

/// Its subject is the scan, so that a waiver for a file of code does not lift it.
pub fn failed(label: &str, message: impl Into<String>) -> Finding {
    Code::ScanFailed
        .unproven(label, message)
        .fix("Correct what stopped the scanner, and run it again.")
}

pub fn of_run(label: &str, reader: &Reader) -> Vec<Finding> {
    let Reader { run, tool, .. } = reader;
    let mut faults = Vec::new();
    if let Some(property) = external_property(run) {
        let message = format!("{tool} wrote its `{property}` to another file");
        let finding = Code::ScanFailed.unproven(label, message);
        faults.push(finding.fix("Make the scanner write one whole file."));
    } else if run.results.is_none() {
        let message = format!("{tool} gave no list of results, so it did not begin its analysis");
        faults.push(failed(label, message));
    }

    let kinds = Rules::of_notifications(run);
    for (number, invocation) in run.invocations.iter().enumerate() {
        if let Some(why) = failure(invocation) {
            faults.push(failed(label, format!("{tool} did not finish: {why}")));
        }
        let of_execution = invocation.tool_execution_notifications.iter();
        for notification in of_execution.chain(&invocation.tool_configuration_notifications) {
            faults.extend(of_notification(label, reader, &kinds, number, notification));
        }
    }
    faults
}

fn external_property(run: &Run) -> Option<&'static str> {
    let references = &run.external_property_file_references;
    NEEDED_PROPERTIES.into_iter().find(|property| {
        let files = references.get(*property);
        files.is_some_and(|files| files.as_array().is_none_or(|files| !files.is_empty()))
    })
}

/// An exit code says nothing, since most scanners exit with 1 when they find something.
fn failure(invocation: &Invocation) -> Option<String> {
    if let Some(message) = &invocation.process_start_failure_message {
        return Some(one_line(message));
    }
    if let Some(signal) = &invocation.exit_signal_name {
        return Some(format!("it was ended by {signal}"));
    }
    match (
        invocation.execution_successful,
        &invocation.exit_code_description,
    ) {
        (Some(true), _) => None,
        (Some(false), Some(description)) => Some(one_line(description)),
        (Some(false), None) => Some("`executionSuccessful` is false".into()),
        (None, _) => Some("`executionSuccessful` is missing".into()),
    }
}

fn of_notification(
    label: &str,
    reader: &Reader,
    kinds: &Rules,
    invocation: usize,
    notification: &Notification,
) -> Option<Finding> {
    let kind = kinds.find(&notification.descriptor);
    let configured = kind.and_then(|kind| kinds.level(kind, Some(invocation)));
    let text = messages::text(&notification.message, kind, &reader.run.tool.driver);
    let place = reader.files.place(&notification.locations);
    let message = reported(&reader.tool, place, &text);
    match notification.level.as_deref().or(configured) {
        Some("note" | "none") => None,
        None if notification.exception.is_some() => Some(failed(label, message)),
        Some("warning") | None => Some(Code::ScanWarning.unproven(label, message).warning()),
        Some(_) => Some(failed(label, message)),
    }
}

/// Each result of such a run is something that went wrong.
pub fn of_errors_run(label: &str, run: &Run) -> Vec<Finding> {
    let reader = Reader::new(run);
    let mut faults = of_run(label, &reader);
    for result in run.results.iter().flatten() {
        let message = reported("tflint", reader.place(result), &reader.text(result));
        faults.push(failed(label, message));
    }
    faults
}

fn reported(tool: &str, place: Option<Place>, text: &str) -> String {
    let text = one_line(text);
    let Some(Place { file, line }) = place else {
        return format!("{tool} reports: {text}");
    };
    match line {
        Some(line) => format!("{tool} reports, of {file}:{line}: {text}"),
        None => format!("{tool} reports, of {file}: {text}"),
    }
}
