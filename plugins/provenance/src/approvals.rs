//! Decides whose approval counts, and whether there are enough.

use std::collections::BTreeMap;

use mergeproof_sdk::{Finding, Outcome};
use shared::codes::FindingCode;

use crate::codes::Code;
use crate::pull::{Pull, Review};
use crate::request::Request;
use crate::settings::Settings;
use shared::github::ReviewState;
use shared::github::account::Account;

/// What becomes of an approval.
enum Standing {
    Counts,
    /// It does not count, for this reason.
    Refused(&'static str),
    /// The evidence lacks something that would decide.
    InDoubt(Finding),
}

/// Adds a finding for each reviewer, and one if too few approve. Returns those whose approval
/// counts.
pub fn check_approvals<'a>(
    pull: &'a Pull,
    request: &Request,
    settings: &Settings,
    outcome: &mut Outcome,
) -> Vec<&'a Account> {
    let mut approvers = Vec::new();
    let mut doubts = Vec::new();
    for review in latest_positions(pull) {
        let login = review.reviewer_name();
        match &review.state {
            ReviewState::Approved => match standing(review, pull, request, settings) {
                Standing::Counts => {
                    approvers.push(&review.reviewer);
                    report_approval(review, pull, settings, outcome);
                }
                Standing::Refused(reason) => outcome.push(not_counted(review, pull, reason)),
                Standing::InDoubt(finding) => doubts.push(finding),
            },
            ReviewState::ChangesRequested => {
                let finding = Code::ChangesRequested
                    .fail(&pull.subject, format!("{login} asked for changes"))
                    .fix("Ask that reviewer to approve, or have the review dismissed.");
                outcome.push(finding);
            }
            ReviewState::Dismissed => outcome.push(not_counted(review, pull, "it was dismissed")),
            ReviewState::Other(state) => {
                let message = format!("the review by {login} is `{state}`, which is not known");
                outcome.push(Code::CannotTell.unproven(&pull.subject, message));
            }
            ReviewState::Commented | ReviewState::Pending => {}
        }
    }

    let needed = settings.approvals_needed();
    if approvers.len() >= needed {
        return approvers;
    }
    if approvers.len() + doubts.len() >= needed {
        outcome.findings.extend(doubts);
    } else {
        let message = format!(
            "{} of {needed} needed approvals of commit {} stand",
            approvers.len(),
            pull.head
        );
        outcome.push(pull.missing_approval(Code::NoApproval, &pull.subject, message));
    }
    approvers
}

/// Each reviewer's last word before the merge, in order of login.
fn latest_positions(pull: &Pull) -> Vec<&Review> {
    let mut latest = BTreeMap::new();
    for (position, review) in pull.reviews.iter().enumerate() {
        // A comment or a draft leaves the reviewer's earlier position standing.
        if matches!(review.state, ReviewState::Commented | ReviewState::Pending) {
            continue;
        }
        // What was said after the merge played no part in the decision to merge.
        if pull.merged_at.is_some() && review.submitted_at > pull.merged_at {
            continue;
        }
        // Deleted accounts have no login, and one of them does not speak for another.
        let reviewer = &review.reviewer;
        let deleted_account = reviewer.login.is_empty().then_some(position);
        latest.insert(
            (&reviewer.login, reviewer.is_app(), deleted_account),
            review,
        );
    }
    latest.into_values().collect()
}

fn standing(review: &Review, pull: &Pull, request: &Request, settings: &Settings) -> Standing {
    if let Some(reason) = involvement(&review.reviewer, pull, request, settings) {
        return Standing::Refused(reason);
    }
    if review.commit != pull.head {
        return Standing::Refused("it is for another commit than the head");
    }
    // After a force-push, GitHub may point an old review at the new head.
    if review.submitted_at.is_some() && review.submitted_at < pull.last_committed_at {
        return Standing::Refused("it is older than the commit that it names");
    }
    let has_times = pull.merged_at.is_some() || pull.last_committed_at.is_some();
    match authority(review, pull, settings) {
        Standing::Counts if review.submitted_at.is_none() && has_times => {
            let message = format!(
                "the approval by {} has no time, so it may be older than the head or newer than \
                 the merge",
                review.reviewer_name()
            );
            let finding = Code::CannotTell.unproven(&pull.subject, message);
            Standing::InDoubt(finding.fix("Gather it with `mergeproof github pull-request`."))
        }
        standing => standing,
    }
}

/// Why this reviewer is no second person, if they are not.
fn involvement(
    reviewer: &Account,
    pull: &Pull,
    request: &Request,
    settings: &Settings,
) -> Option<&'static str> {
    if reviewer.login.is_empty() {
        return Some("the account is gone");
    }
    if pull.is_author(reviewer) {
        return Some("they are the author");
    }
    if settings.is_machine(reviewer) {
        return Some("it is not a person");
    }
    if pull.is_committer(reviewer) {
        return Some("they committed to it");
    }
    if has_asked_an_agent(reviewer, pull, request, settings) {
        return Some("they asked the agent for it");
    }
    None
}

/// Only where that bars them. An agent credits whoever asked for a commit as its co-author.
fn has_asked_an_agent(
    reviewer: &Account,
    pull: &Pull,
    request: &Request,
    settings: &Settings,
) -> bool {
    let bars_requester =
        |agent| settings.is_machine(agent) && !settings.may_be_approved_by_requester(agent);
    let mut requesters = request
        .all_requesters
        .iter()
        .map(|login| Account::named(login));
    if bars_requester(&pull.author) && requesters.any(|requester| requester.is(reviewer)) {
        return true;
    }
    let mut credits = pull.credits.iter();
    credits.any(|credit| bars_requester(&credit.author) && credit.co_author.is(reviewer))
}

/// Whether the repository or the policy lets this reviewer approve.
fn authority(review: &Review, pull: &Pull, settings: &Settings) -> Standing {
    let rosters = [&settings.approvers, &settings.secret_owners];
    if rosters
        .iter()
        .any(|roster| roster.includes(&review.reviewer, &pull.teams))
    {
        return Standing::Counts;
    }
    if !settings.only_listed && has_write_access(review) {
        return Standing::Counts;
    }
    match rosters
        .iter()
        .find_map(|roster| roster.team_not_in(&pull.teams))
    {
        Some(team) => Standing::InDoubt(unknown_team(&pull.subject, &team)),
        None if settings.only_listed => Standing::Refused("they are not on the policy's list"),
        None => Standing::Refused("they have no write access"),
    }
}

pub fn unknown_team(subject: &str, team: &str) -> Finding {
    let message = format!("the evidence does not say whether an approver is in @{team}");
    Code::CannotTell.unproven(subject, message).fix(format!(
        "Gather it with `mergeproof github pull-request --team {team}`, using a token that may \
         read the organisation's members."
    ))
}

/// Where the permission was not gathered, a member or a collaborator is taken to have it.
fn has_write_access(review: &Review) -> bool {
    match &review.permission {
        Some(permission) => matches!(permission.as_str(), "admin" | "maintain" | "write"),
        None => matches!(
            review.association.as_str(),
            "OWNER" | "MEMBER" | "COLLABORATOR"
        ),
    }
}

/// Adds the note for an approval that counts, and a gap if it rests on assumed write access.
fn report_approval(review: &Review, pull: &Pull, settings: &Settings, outcome: &mut Outcome) {
    let login = &review.reviewer.login;
    let is_access_known = review.permission.is_some() || review.association == "OWNER";
    if !is_access_known && !settings.approvers.includes(&review.reviewer, &pull.teams) {
        outcome.gap(format!(
            "{login} is a {}, which does not prove write access; `mergeproof github \
             pull-request` gathers that",
            review.association.to_lowercase()
        ));
    }
    let message = format!("{login} approved commit {}", pull.head);
    let finding = Code::Approved
        .note(&pull.subject, message)
        .detail("approved-by", login)
        .detail("commit", &pull.head);
    outcome.push(finding);
}

fn not_counted(review: &Review, pull: &Pull, reason: &str) -> Finding {
    let login = review.reviewer_name();
    let message = format!("the review by {login} does not count: {reason}");
    Code::NotCounted.note(&pull.subject, message)
}
