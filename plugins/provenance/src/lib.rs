//! Who asked for this change, and did a person other than the author approve it?

mod agents;
mod approvals;
mod codes;
mod masks;
mod pull;
mod request;
mod secrets;
mod settings;
#[cfg(test)]
mod tests;

use mergeproof_sdk::intent::Intent;
use mergeproof_sdk::{Declaration, Evidence, Input, Kind, Outcome, Phase, Problem};
use shared::codes::FindingCode;
use shared::masking::{self, Marked};

use codes::Code;
use pull::{CommitList, Pull};
use request::Request;
use settings::Settings;
use shared::github::replies::Replies;

fn inputs(settings: &Settings) -> Result<Vec<Input>, Problem> {
    settings.validate()?;
    Ok(vec![
        Input::required("pull-request"),
        Input::optional("plan"),
        Input::optional("intent"),
    ])
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::BeforeMerge)
        .input("pull-request", Kind::Data)
        .input("plan", Kind::Plan)
        .input("intent", Kind::Intent)
}

fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::default();
    let documents = Marked::documents(evidence, "pull-request")?;
    if let Some(field) = masks::deciding_field(&documents) {
        outcome.examined += 1;
        outcome.push(masking::unproven(Code::Masked, "pull request", field));
        return Ok(outcome);
    }
    let may_hide_requester =
        masks::may_hide_requester(&documents, &Marked::documents(evidence, "intent")?);
    let replies = documents.into_iter().map(|document| document.value);
    let pull = Pull::new(Replies::read(replies.collect())?);
    let request = Request::find(
        &pull.description,
        &Intent::read(evidence)?,
        may_hide_requester,
    );

    outcome.examined += 1 + pull.reviews.len() as u64;

    check_commits(&pull, evidence, &mut outcome);
    if settings.is_machine(&pull.author) {
        agents::check_identity(&pull, settings, &mut outcome);
        agents::check_request(&pull, &request, settings, &mut outcome);
    }
    outcome.push(request.note(&pull, settings.is_machine(&pull.author)));
    if !settings.is_machine(&pull.author) {
        agents::note_machines_commits(&pull, settings, &mut outcome);
    }
    let approvers = approvals::check_approvals(&pull, &request, settings, &mut outcome);
    agents::check_merger(&pull, settings, &mut outcome);
    if agents::has_work_by_a_machine(&pull, settings) {
        secrets::check_secrets(&pull, &approvers, settings, evidence, &mut outcome);
    }
    Ok(outcome)
}

/// The evidence must be for the commit in question, and must show everyone who committed.
fn check_commits(pull: &Pull, evidence: &Evidence, outcome: &mut Outcome) {
    if let Some(commit) = evidence.commit()
        && !pull.is_head_or_merge(&commit)
    {
        let head = &pull.head;
        let message = format!("commit {commit} is neither its head, {head}, nor its merge");
        outcome.push(Code::CannotTell.unproven(&pull.subject, message));
    }
    match pull.commit_list {
        CommitList::Complete if pull.names_committers => {}
        CommitList::Complete => outcome.gap(
            "`gh` names only the authors of commits, so an approver may have amended or rebased \
             one; `mergeproof github pull-request` gathers that",
        ),
        CommitList::Partial => outcome.push(Code::CannotTell.unproven(
            &pull.subject,
            "its list of commits is incomplete, so an approver may be a committer",
        )),
        CommitList::Absent => outcome.gap(
            "The pull request's commits were not given, so an approver may also be a committer",
        ),
    }
}

mergeproof_sdk::export_check!(inputs, check, declaration);
