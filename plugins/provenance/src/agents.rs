//! The further rules for a pull request that a machine opened or merged.

use mergeproof_sdk::{Finding, Outcome, Risk};
use shared::codes::FindingCode;
use shared::masking;

use crate::codes::Code;
use crate::pull::Pull;
use crate::request::Request;
use crate::settings::Settings;
use shared::github::account::Account;

/// A machine that opens a pull request needs a listed account of its own, so that its work can be
/// told from anything else's.
pub fn check_identity(pull: &Pull, settings: &Settings, outcome: &mut Outcome) {
    let login = &pull.author.login;
    if settings.is_shared(&pull.author) {
        let message = format!("it comes from {login}, an account that many things share");
        let finding = failure(Code::SharedAccount, pull, &message)
            .fix("Give the agent an identity of its own, and list it under `agents`.");
        outcome.push(finding);
    } else if !settings.is_agent(&pull.author) {
        let message = format!("it comes from {login}, which is not a listed agent");
        let finding = failure(Code::UnlistedAgent, pull, &message)
            .fix("If it may propose changes, list it under `agents` in the policy.");
        outcome.push(finding);
    }
}

/// A machine's pull request must say which person asked for it, and why.
pub fn check_request(pull: &Pull, request: &Request, settings: &Settings, outcome: &mut Outcome) {
    // Nobody asks for a routine update, and its title says what it is.
    if settings.is_dependency_bot(&pull.author) {
        return;
    }
    if request.is_requester_masked {
        outcome.push(masking::unproven(
            Code::Masked,
            &pull.subject,
            "requested-by",
        ));
    } else if !is_requested_by_a_person(pull, request, settings) {
        let message = "it does not name the person who asked for it";
        let finding = failure(Code::NoRequester, pull, message).fix(
            "Add `requested-by` to the intent, or a line `Requested-by: @login` to the \
             description.",
        );
        outcome.push(finding);
    }
    if request.reason.is_none() {
        let finding = failure(Code::NoReason, pull, "it does not say why")
            .fix("Add `summary` to the intent, or a line `Why: …` to the description.");
        outcome.push(finding);
    }
}

fn is_requested_by_a_person(pull: &Pull, request: &Request, settings: &Settings) -> bool {
    let Some(requester) = &request.requester else {
        return false;
    };
    let is_team = requester.contains('/');
    let requester = Account::named(requester);
    !is_team && !settings.is_machine(&requester) && !pull.is_author(&requester)
}

fn failure(code: Code, pull: &Pull, message: &str) -> Finding {
    code.fail(&pull.subject, message).risk(Risk::Medium)
}

/// A machine may merge other people's work, as a merge queue does, but not its own.
pub fn check_merger(pull: &Pull, settings: &Settings, outcome: &mut Outcome) {
    let merger = &pull.merged_by;
    if settings.is_machine(merger) && (pull.is_author(merger) || pull.is_committer(merger)) {
        let message = format!("{} merged its own work", merger.login);
        let finding = Code::SelfMerged.fail(&pull.subject, message);
        outcome.push(finding.risk(Risk::High));
    }
}

/// A person who opens a pull request answers for it, but its readers should know who else wrote it.
pub fn note_machines_commits(pull: &Pull, settings: &Settings, outcome: &mut Outcome) {
    for committer in &pull.committers {
        if settings.is_machine(committer) {
            let message = format!(
                "{} made commits in it, and is not a person",
                committer.login
            );
            outcome.push(Code::BotCommits.note(&pull.subject, message));
        }
    }
}

/// Whether a machine opened the pull request or committed to it.
pub fn has_work_by_a_machine(pull: &Pull, settings: &Settings) -> bool {
    settings.is_machine(&pull.author)
        || pull
            .committers
            .iter()
            .any(|committer| settings.is_machine(committer))
}
