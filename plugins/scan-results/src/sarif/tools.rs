//! What particular tools mean by their SARIF, beyond what the standard says.

use std::collections::BTreeMap;

use mergeproof_sdk::Problem;

use super::log::{self, Run};
use super::results::Reader;
use super::rules::Rule;
use crate::alert::Severity;
use crate::conftest::{Entry, Location, Message};
use crate::settings::Settings;
use crate::subjects;

const TRIVY: &str = "trivy";
/// These list only the rules that found something. Checkov with an API key is `bridgecrew`.
const EMPTY_WHEN_CLEAN: [&str; 4] = ["bridgecrew", "checkov", "tflint", TRIVY];

pub fn writes_nothing_when_clean(tool: &str, settings: &Settings) -> bool {
    let mut trusted = settings.trust_empty.iter();
    EMPTY_WHEN_CLEAN.contains(&tool) || trusted.any(|name| subjects::words(name) == tool)
}

/// TFLint gives its own errors, such as those of parsing, as the results of a second run.
pub fn is_list_of_errors(run: &Run) -> bool {
    run.tool.driver.name == "tflint-errors"
}

/// Trivy wraps a misconfiguration's message in lines that repeat the rest of the result.
pub fn plain_message<'a>(tool: &str, text: &'a str) -> &'a str {
    if tool == TRIVY
        && let Some((_, rest)) = text.split_once("\nMessage: ")
        && let Some((message, _)) = rest.rsplit_once("\nLink: ")
    {
        return message;
    }
    text
}

/// Trivy turns a plan into a `main.tf` of its own, and gives the lines of that.
pub fn has_made_up_file(tool: &str, text: &str) -> bool {
    tool == TRIVY && text.contains("\nType: terraformplan\n")
}

/// Only these words tell such a result from a failure, which is too little to pass it on.
pub fn refuse_passes_as_failures(
    label: &str,
    tool: &str,
    result: &log::Result,
) -> Result<(), Problem> {
    let text = result.message.text.as_deref().unwrap_or_default();
    if tool == TRIVY && plain_message(tool, text) == "No issues found" {
        return Err(Problem::new(format!(
            "{label} lists the rules that passed as if they had failed; run Trivy without \
             `--include-non-failures`"
        )));
    }
    Ok(())
}

/// Checkov names only the resource of each rule's first result, in the rule's help.
pub fn first_resource(rule: Rule) -> Option<String> {
    let (_, rest) = rule
        .descriptor
        .help
        .text
        .as_ref()?
        .split_once("\nResource: ")?;
    rest.lines().next().map(String::from)
}

/// conftest's rule ids are `NAMESPACE/deny`, `/warn`, `/allow` for an exception, `/success`, and
/// `/skip` where no rule ran. That is enough to restore its JSON, so that both are judged alike.
pub fn conftest_entries(reader: &Reader, results: &[log::Result]) -> Vec<Entry> {
    let mut entries: BTreeMap<(String, String), Entry> = BTreeMap::new();
    for result in results {
        let id = reader.rule_id(result).unwrap_or_default();
        let (namespace, outcome) = id.rsplit_once('/').unwrap_or((&id, ""));
        let place = reader.place(result);
        let line = place.as_ref().and_then(|place| place.line);
        let filename = place.map(|place| place.file).unwrap_or_default();
        let message = Message {
            msg: reader.text(result),
            // Only a rule's `_loc` gives a result a line.
            loc: Location {
                file: line.map(|_| filename.clone()),
                line,
            },
            ..Message::default()
        };
        let entry = entries.entry((filename.clone(), namespace.into()));
        let entry = entry.or_insert_with(|| Entry {
            filename,
            namespace: namespace.into(),
            ..Entry::default()
        });
        match (reader.severity(result), outcome) {
            (Severity::Error | Severity::Undecided(_), _) => entry.failures.push(message),
            (Severity::Warning, _) => entry.warnings.push(message),
            (Severity::Note, "allow") => entry.exceptions.push(message),
            (Severity::Note, "success") => entry.successes += 1,
            (Severity::Note, _) => {}
        }
    }
    entries.into_values().collect()
}
