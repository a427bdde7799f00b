//! Whether a network path is open, according to AWS's Reachability Analyzer.

use std::collections::BTreeMap;

use mergeproof_sdk::{Finding, Risk, ValueExt};
use serde::Deserialize;
use serde_json::Value;
use shared::codes::FindingCode;
use shared::fields;
use shared::json::to_text;

use crate::codes::Code;
use crate::settings::Settings;

/// One analysis of a path, as `aws ec2 describe-network-insights-analyses` writes it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Analysis {
    network_insights_analysis_id: String,
    network_insights_path_id: String,
    start_date: StartDate,
    status: String,
    status_message: String,
    network_path_found: Option<bool>,
    /// Why the path is blocked. Each names components under keys that vary with the cause.
    explanations: Vec<Value>,
}

/// The latest start among the analyses of each path.
#[derive(Default)]
pub struct Latest(BTreeMap<String, StartDate>);

impl Latest {
    pub fn add(&mut self, analysis: &Analysis) {
        let path = analysis.network_insights_path_id.clone();
        let latest = self.0.entry(path).or_default();
        *latest = analysis.start_date.max(*latest);
    }

    /// Whether there is a later analysis of the same path. One with no date may be the latest.
    pub fn supersedes(&self, analysis: &Analysis) -> bool {
        let path = &analysis.network_insights_path_id;
        let is_dated = analysis.start_date.0.is_some();
        !path.is_empty() && is_dated && self.0.get(path) > Some(&analysis.start_date)
    }
}

impl Analysis {
    /// Passes if the path is open or blocked as the settings expect.
    pub fn finding(&self, settings: &Settings) -> Finding {
        let subject = if self.network_insights_path_id.is_empty() {
            &self.network_insights_analysis_id
        } else {
            &self.network_insights_path_id
        };
        let is_reachable = match (self.status.as_str(), self.network_path_found) {
            ("succeeded", Some(is_found)) => is_found,
            ("running", _) => return Code::NetworkPath.pending(subject, "the analysis is running"),
            _ => {
                let message = format!("the analysis gave no answer {}", self.status_message);
                return Code::NetworkPath.unproven(subject, message.trim_end());
            }
        };
        let message = if is_reachable {
            "it is reachable".to_owned()
        } else {
            let causes: Vec<String> = self.explanations.iter().map(describe_cause).collect();
            format!("it is blocked: {}", causes.join("; "))
        };
        if is_reachable == settings.expects_path() {
            Code::NetworkPath.note(subject, message)
        } else {
            Code::NetworkPath.fail(subject, message).risk(Risk::High)
        }
    }
}

/// An explanation's code with the ids of the components that it names, such as
/// `ENI_SG_RULES_MISMATCH (sg-1, sg-2)`.
fn describe_cause(explanation: &Value) -> String {
    let mut components = Vec::new();
    if let Some(members) = explanation.as_object() {
        for member in members.values() {
            match member {
                Value::Array(several) => components.extend(several),
                one => components.push(one),
            }
        }
    }
    let ids: Vec<&str> = components
        .iter()
        .filter_map(|component| component["Id"].as_str())
        .collect();
    let code = explanation.text("ExplanationCode");
    format!("{code} ({})", ids.join(", "))
}

/// When an analysis began, in milliseconds. The spelling depends on the client and its settings.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "Value")]
struct StartDate(Option<i64>);

impl TryFrom<Value> for StartDate {
    type Error = serde_json::Error;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        // The number may be written as a string.
        if let Ok(seconds) = to_text(&value).parse::<f64>() {
            return Ok(Self(Some((seconds * 1000.0) as i64)));
        }
        let timestamp = fields::timestamp(value)?;
        Ok(Self(
            timestamp.map(|timestamp| timestamp.timestamp_millis()),
        ))
    }
}
