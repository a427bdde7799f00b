//! Reads Terragrunt's `--log-format json`, in which the units' outputs are interleaved.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Log, prefix};

#[derive(Deserialize)]
pub struct Entry {
    level: String,
    /// Releases have had each of these names for the unit's folder.
    #[serde(
        default,
        rename = "working-dir",
        alias = "workingDir",
        alias = "prefix"
    )]
    unit: String,
    #[serde(default, rename = "tf-path", alias = "tfpath", alias = "tfBinary")]
    program: Option<String>,
    /// Only the releases that write this cut the program's output anywhere, and not at line ends.
    #[serde(rename = "tf-command-args")]
    arguments: Option<Vec<String>>,
    msg: String,
}

/// What each unit's program has printed, by the unit and the stream.
#[derive(Default)]
pub struct Units(BTreeMap<(String, String), Output>);

#[derive(Default)]
pub struct Output {
    pub text: String,
    pub is_masked: bool,
}

impl Entry {
    pub fn parse(line: &str) -> Option<Self> {
        if !line.contains("\"msg\"") {
            return None;
        }
        serde_json::from_str(prefix::strip_before(line, "{\"")?).ok()
    }
}

impl Units {
    pub fn add(&mut self, entry: Entry, log: &mut Log) {
        let is_relayed =
            entry.program.is_some() || matches!(entry.level.as_str(), "stdout" | "stderr");
        if !is_relayed {
            if entry.level == "error" {
                log.record_error(entry.msg.lines().next().unwrap_or_default());
            }
            return;
        }
        let output = self.0.entry((entry.unit, entry.level)).or_default();
        output.text.push_str(&entry.msg);
        output.is_masked |= log.is_line_masked;
        // Even those releases strip the end from a line that comes alone.
        if !entry.msg.contains('\n') && (entry.arguments.is_none() || is_whole_line(&entry.msg)) {
            output.text.push('\n');
        }
    }

    pub fn into_outputs(self) -> impl Iterator<Item = Output> {
        self.0.into_values()
    }
}

fn is_whole_line(text: &str) -> bool {
    text.ends_with([']', '.', '}']) || text.contains(" complete after ")
}
