//! Decides whether a change may do without an intent, where a policy requires one only of agents.

use mergeproof_sdk::{Evidence, Finding, Problem, Risk};
use shared::codes::FindingCode;
use shared::github::account::Account;
use shared::github::replies::Replies;
use shared::masking::Marked;

use crate::codes::Code;
use crate::settings::Settings;

const FIX: &str =
    "Add an intent that says what was asked for. `mergeproof explain plan-intent` gives its form.";

/// The one finding for a change that has no intent.
pub fn without_an_intent(settings: &Settings, evidence: &Evidence) -> Result<Finding, Problem> {
    let documents = Marked::documents(evidence, "pull-request")?;
    if documents.is_empty() {
        return Ok(cannot_tell("no `pull-request` was given"));
    }
    let replies = Replies::read(documents.into_iter().map(|it| it.value).collect())?;
    let pull = &replies.pull_request;

    let mut accounts = vec![Account::from(&pull.user)];
    for commit in &replies.commits {
        accounts.extend([commit.author(), commit.committer()].map(Account::from));
        accounts.push(Account::named(commit.author_name()));
        accounts.extend(commit.co_authors().into_iter().map(Account::named));
    }
    if let Some(agent) = accounts
        .iter()
        .find(|account| settings.needs_an_intent(account))
    {
        let message = format!(
            "{} worked on this change, and an agent must give an intent",
            agent.login
        );
        return Ok(Code::NoIntent
            .fail("intent", message)
            .risk(Risk::Medium)
            .fix(FIX));
    }
    if accounts
        .iter()
        .any(|account| mergeproof_sdk::is_masked(&account.login))
    {
        return Ok(cannot_tell("a login is masked"));
    }
    if !replies.lists_every_commit() {
        return Ok(cannot_tell("the pull request's commits are not all listed"));
    }
    if evidence.commit().is_some_and(|commit| !pull.is_at(&commit)) {
        return Ok(cannot_tell("the pull request is not at this commit"));
    }
    let message = "no agent worked on this change, so it needs no intent";
    Ok(Code::NoIntent.note("intent", message))
}

fn cannot_tell(why: &str) -> Finding {
    let message =
        format!("there is no intent, and an agent may have worked on this change, as {why}");
    Code::NoIntent.unproven("intent", message).fix(
        "Add an intent, or give the output of `mergeproof github pull-request` as `pull-request`.",
    )
}
