//! Tells from a file's content which command wrote it, and reads it as that command's replies.

use mergeproof_sdk::{Document, Problem, ValueExt};
use serde_json::Value;
use shared::masking::{Marked, MaskedLines, View};
use shared::typed;

use crate::google_certificate::{ManagedCertificate, SelfManagedCertificate};
use crate::network_path::{Analysis, Latest};
use crate::settings::Settings;
use crate::{access, acm, dns};

/// The keys under which AWS wraps its answers.
const WRAPPERS: [&str; 4] = [
    "Certificate",
    "CertificateSummaryList",
    "NetworkInsightsAnalyses",
    "NetworkInsightsAnalysis",
];

/// The fields that would give a wrong answer if they were masked. Any other status that is masked
/// is a word that the check does not know, which is unproven too.
const DECIDING_FIELDS: [&str; 4] = [
    "managed.status",
    "managed.domainStatus.*",
    "managed.authorizationAttemptInfo.*.state",
    "StartDate",
];

/// What a command says about one thing.
pub enum Reply {
    AcmCertificate(acm::Certificate),
    ManagedCertificate(ManagedCertificate),
    SelfManagedCertificate(SelfManagedCertificate),
    Dns(dns::Lookup),
    Access(access::Explanation),
    PathAnalysis(Analysis),
    /// It cannot be judged without this field, which is masked.
    Masked(&'static str),
}

/// The replies in one file, without those that a later one has superseded.
pub fn read(document: &Document, settings: &Settings) -> Result<Vec<Reply>, Problem> {
    let label = document.label();
    let values = document.masked_values().unwrap_or_default();
    let values: Vec<Marked> = values.into_iter().map(Marked::from).collect();
    if is_dig_output(document.text(), &values) {
        // Any text could be the output of `dig +short`, so it is read as that only on request.
        if settings.answers.is_empty() {
            return Err(unrecognised(label));
        }
        let mut lookups = dns::parse(document.text(), &MaskedLines::of(document));
        dns::add_targets(&mut lookups, settings);
        return Ok(lookups.into_iter().map(Reply::Dns).collect());
    }

    let mut items = Vec::new();
    for value in &values {
        collect_items(value.view(), &mut items);
    }
    let mut replies = Vec::new();
    for item in items {
        replies.push(match item.first_masked(&DECIDING_FIELDS) {
            Some(field) => Reply::Masked(field),
            None => read_item(item.value.clone(), label)?,
        });
    }
    Ok(without_superseded(replies))
}

/// The full output of `dig` starts with a comment. Its short forms are not JSON or YAML, or else
/// read as a bare scalar.
fn is_dig_output(text: &str, values: &[Marked]) -> bool {
    let is_structured = values
        .iter()
        .any(|marked| marked.value.is_object() || marked.value.is_array());
    text.trim_start().starts_with(';') || !is_structured
}

/// Adds what is inside any lists and wrappers to `items`.
fn collect_items<'a>(view: View<'a>, items: &mut Vec<View<'a>>) {
    if view.value.is_array() {
        for element in view.items() {
            collect_items(element, items);
        }
        return;
    }
    for key in WRAPPERS {
        if view.value.get(key).is_some() {
            collect_items(view.get(key), items);
            return;
        }
    }
    items.push(view);
}

fn read_item(item: Value, label: &str) -> Result<Reply, Problem> {
    let reply = if item.has("CertificateArn") {
        Reply::AcmCertificate(typed::read(label, item)?)
    } else if item.has("managed") || item["type"] == "MANAGED" {
        Reply::ManagedCertificate(ManagedCertificate::read(label, item)?)
    } else if item.has("pemCertificate") || item["type"] == "SELF_MANAGED" {
        Reply::SelfManagedCertificate(typed::read(label, item)?)
    } else if has_access_state(&item) {
        Reply::Access(typed::read(label, item)?)
    } else if item.get("NetworkInsightsAnalysisId").is_some() {
        Reply::PathAnalysis(typed::read(label, item)?)
    } else {
        return Err(unrecognised(label));
    };
    Ok(reply)
}

fn has_access_state(item: &Value) -> bool {
    match item.get("overallAccessState") {
        Some(state) => state.is_string(),
        None => item["access"].is_string(),
    }
}

/// AWS lists every analysis of a path, but only the latest describes the path as it is.
fn without_superseded(replies: Vec<Reply>) -> Vec<Reply> {
    let mut latest = Latest::default();
    for reply in &replies {
        if let Reply::PathAnalysis(analysis) = reply {
            latest.add(analysis);
        }
    }
    let mut current = Vec::new();
    for reply in replies {
        if let Reply::PathAnalysis(analysis) = &reply
            && latest.supersedes(analysis)
        {
            continue;
        }
        current.push(reply);
    }
    current
}

fn unrecognised(label: &str) -> Problem {
    Problem::new(format!(
        "{label} is not a Google or ACM certificate, a policy troubleshooter result or a \
         Reachability Analyzer result; for the output of dig, set `answers` to what it should \
         resolve to"
    ))
}
