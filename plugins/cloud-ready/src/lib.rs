//! Is the certificate, DNS record, IAM binding or network path in its finished state?

mod access;
mod acm;
mod codes;
pub mod dns;
mod google_certificate;
mod network_path;
mod replies;
mod settings;
#[cfg(test)]
mod tests;

use mergeproof_sdk::{Declaration, Evidence, Finding, Input, Outcome, Phase, Problem};
use shared::codes::FindingCode;
use shared::masking;

use codes::Code;
use replies::Reply;
pub use settings::{Answers, Settings};

fn inputs(_: &Settings) -> Result<Vec<Input>, Problem> {
    Ok(vec![Input::required("cloud")])
}

/// `cloud` has no kind, because a reply may be JSON, YAML or the text that `dig` prints.
fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::AfterMerge)
}

fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::default();
    let mut all = Vec::new();
    for document in evidence.documents("cloud") {
        let label = document.label();
        let replies = replies::read(&document, settings)?;
        if replies.is_empty() {
            let finding = Code::Missing.unproven(label, "the list is empty, which proves nothing");
            outcome.push(finding.retryable());
        }
        for reply in &replies {
            outcome.examined += 1;
            outcome.push(finding(reply, label, settings));
        }
        all.extend(replies);
    }
    for (setting, command) in unmet_settings(settings, &all) {
        let message = format!("the policy sets it, and no output of {command} was given for it");
        let finding = Code::Missing.unproven(&setting, message).retryable();
        outcome.push(finding.fix("Give that output as `cloud` too, or take the setting out."));
    }
    if all
        .iter()
        .any(|reply| matches!(reply, Reply::PathAnalysis(_)))
    {
        outcome.gap(
            "A path analysis shows the configuration when it was started, and sends no traffic",
        );
    }
    Ok(outcome)
}

/// Each setting that no reply is about, with the command whose output it needs.
fn unmet_settings(settings: &Settings, replies: &[Reply]) -> Vec<(String, &'static str)> {
    let lacks = |is_wanted: &dyn Fn(&Reply) -> bool| !replies.iter().any(is_wanted);
    let mut unmet = Vec::new();
    if let Answers::ByName(by_name) = &settings.answers {
        for name in by_name.keys() {
            if lacks(&|reply| matches!(reply, Reply::Dns(lookup) if lookup.is_for(name))) {
                unmet.push((name.clone(), "dig"));
            }
        }
    } else if (!settings.answers.is_empty() || settings.no_other_answers)
        && lacks(&|reply| matches!(reply, Reply::Dns(_)))
    {
        unmet.push(("answers".into(), "dig"));
    }
    if settings.granted.is_some() && lacks(&|reply| matches!(reply, Reply::Access(_))) {
        unmet.push(("granted".into(), "the policy troubleshooter"));
    }
    if settings.reachable.is_some()
        && lacks(&|reply| matches!(reply, Reply::PathAnalysis(_) | Reply::Masked("StartDate")))
    {
        unmet.push(("reachable".into(), "Reachability Analyzer"));
    }
    unmet
}

/// The one finding for a reply. `label`, the file's name, is the subject if the reply has no name.
fn finding(reply: &Reply, label: &str, settings: &Settings) -> Finding {
    match reply {
        Reply::AcmCertificate(certificate) => certificate.finding(),
        Reply::ManagedCertificate(certificate) => certificate.finding(),
        Reply::SelfManagedCertificate(certificate) => certificate.finding(),
        Reply::Dns(lookup) => lookup.finding(label, settings),
        Reply::Access(explanation) => explanation.finding(label, settings),
        Reply::PathAnalysis(analysis) => analysis.finding(settings),
        Reply::Masked(field) => masking::unproven(Code::Masked, label, field),
    }
}

mergeproof_sdk::export_check!(inputs, check, declaration);
