//! Tells from a file's content which format it is in.

use mergeproof_sdk::{Document, Problem};
use serde_json::Value;
use shared::masking::{self, Marked};
use shared::typed;

use crate::codes::Code;
use crate::scan::Scan;
use crate::settings::Settings;
use crate::{conftest, sarif};

/// A key that only one tool's own JSON has, the tool, and how to make it write SARIF.
const OTHER_FORMATS: [(&str, &str, &str); 4] = [
    ("SchemaVersion", "Trivy", "`--format sarif`"),
    ("check_type", "Checkov", CHECKOV_FLAGS),
    // With nothing to scan, Checkov writes only its summary.
    ("checkov_version", "Checkov", CHECKOV_FLAGS),
    ("issues", "TFLint", "`--format sarif`"),
];
const CHECKOV_FLAGS: &str =
    "`--output sarif`, and give the file `results.sarif` and not what it prints";

pub fn read(document: &Document, settings: &Settings) -> Result<Vec<Scan>, Problem> {
    let label = document.label();
    let values = document.masked_values()?;
    if values.is_empty() {
        return Err(Problem::new(format!(
            "{label} is blank, as it is after a scanner has failed, or after `conftest --quiet`; \
             read the scanner's errors, and run it again"
        )));
    }
    let mut scans = Vec::new();
    for value in values {
        scans.extend(read_value(label, value.into(), settings)?);
    }
    Ok(scans)
}

fn read_value(label: &str, marked: Marked, settings: &Settings) -> Result<Vec<Scan>, Problem> {
    let deciding_fields = match marked.value {
        Value::Array(_) => conftest::DECIDING_FIELDS,
        _ => sarif::DECIDING_FIELDS,
    };
    if let Some(field) = marked.view().first_masked(deciding_fields) {
        let fault = masking::unproven(Code::Masked, label, field);
        return Ok(vec![Scan::of_faults(vec![fault])]);
    }

    let value = marked.value;
    if is_sarif(&value) {
        return sarif::read(label, value, settings);
    }
    if is_conftest(&value) {
        let entries: Vec<conftest::Entry> = typed::read(label, value)?;
        return Ok(vec![conftest::scan(label, entries)]);
    }
    Err(unrecognised(label, &value))
}

/// A tool that could not start may leave `runs` out.
fn is_sarif(value: &Value) -> bool {
    value.get("runs").is_some() || value["version"] == sarif::VERSION
}

fn is_conftest(value: &Value) -> bool {
    let Some(entries) = value.as_array() else {
        return false;
    };
    entries.iter().all(|entry| entry.get("filename").is_some())
}

fn unrecognised(label: &str, value: &Value) -> Problem {
    // Checkov writes a list when several of its frameworks have results.
    let report = value.get(0).unwrap_or(value);
    for (key, tool, flags) in OTHER_FORMATS {
        if report.get(key).is_some() {
            return Problem::new(format!(
                "{label} is {tool}'s own JSON, and not SARIF; run it with {flags}"
            ));
        }
    }
    Problem::new(format!(
        "{label} is neither SARIF {} nor what `conftest test --output json` prints; make the \
         scanner write SARIF, which for most is `--format sarif`",
        sarif::VERSION
    ))
}
