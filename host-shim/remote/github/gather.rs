//! Evidence from GitHub, in the shapes that the checks read.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::GithubClient;
use super::record_comments::{self, RecordComments};
use super::replies::{Job, Review, Whole, WorkflowRun};
use crate::remote::record::{Label, StackStanding};
use crate::support::digest;

/// The number of the pull request that a commit merged or heads, or else of one that contains it.
pub fn pull_request_number(client: &GithubClient, commit: &str) -> Result<u64> {
    let commit = full_commit_id(commit)?;
    let pulls = client.pull_requests_with(&commit)?;
    // An open pull request can have the same commit as its head.
    let mut exact: Vec<_> = pulls
        .iter()
        .filter(|pull| pull.commits().include(&commit))
        .collect();
    exact.sort_by_key(|pull| !pull.was_merged_as(&commit));
    let exact = exact.first().copied();
    let pull = exact
        .or(pulls.first())
        .with_context(|| format!("no pull request has commit {commit}"))?;
    Ok(pull.number)
}

/// The evidence `pull-request`: the pull request, with its reviews, its commits, each reviewer's
/// permission, the comments that may accept a finding, and the members of these teams.
pub fn pull_request(client: &GithubClient, number: u64, teams: &[Team]) -> Result<Value> {
    let members = members(client, teams)?;
    let reviews = client.reviews(number)?;
    let commits = client.commits(number)?;
    let permissions = permissions(client, &reviews)?;
    let comments = client.acceptance_comments(number)?;
    // This comes last, so that a push during gathering shows as a head that nobody approved.
    let mut pull = client.pull_request(number)?.json;

    // GitHub's own `commits` is a count. It is kept, so that a check can tell a cut-off list.
    let commit_count = pull.remove("commits");
    let reviews: Vec<_> = reviews.into_iter().map(|review| review.json).collect();
    pull.insert("commit_count".into(), json!(commit_count));
    pull.insert("commits".into(), json!(commits));
    pull.insert("comments".into(), json!(comments));
    pull.insert("reviews".into(), json!(reviews));
    pull.insert("permissions".into(), json!(permissions));
    if !teams.is_empty() {
        pull.insert("teams".into(), json!(members));
    }
    Ok(Value::Object(pull))
}

/// One `--team`. Its parts need no encoding in a URL.
#[derive(Clone)]
pub struct Team {
    pub organisation: String,
    pub slug: String,
}

/// The logins in each team, by `ORG/TEAM`.
fn members(client: &GithubClient, teams: &[Team]) -> Result<BTreeMap<String, Vec<String>>> {
    let mut members = BTreeMap::new();
    for Team { organisation, slug } in teams {
        let name = format!("{organisation}/{slug}");
        let users = client.team_members(organisation, slug).with_context(|| {
            format!(
                "cannot list the team {name}, which needs a token that may read the \
                 organisation's members"
            )
        })?;
        members.insert(name, users.into_iter().map(|user| user.login).collect());
    }
    Ok(members)
}

/// By login. Where GitHub will not say, the check goes by what the review itself says.
fn permissions(
    client: &GithubClient,
    reviews: &[Whole<Review>],
) -> Result<BTreeMap<String, String>> {
    let reviewers = reviews
        .iter()
        .filter_map(|review| review.fields.user.as_ref());
    let logins: BTreeSet<&String> = reviewers
        .map(|user| &user.login)
        .filter(|login| !login.is_empty())
        .collect();
    let mut permissions = BTreeMap::new();
    for login in logins {
        if let Some(permission) = client.permission(login)? {
            permissions.insert(login.clone(), permission);
        }
    }
    Ok(permissions)
}

/// Where in GitHub Actions this process is running.
pub struct Runner {
    pub run_id: u64,
    pub name: String,
}

/// The evidence `jobs`: every workflow run for a commit, and the jobs of their latest attempts.
/// `own_job` is the id of the one among them that runs this command.
pub fn jobs(client: &GithubClient, commit: &str, runner: Option<&Runner>) -> Result<Value> {
    let mut runs = Vec::new();
    let mut jobs = Vec::new();
    let mut own_job = None;
    for mut run in client.workflow_runs(&full_commit_id(commit)?)? {
        let of_run = jobs_of(client, &run.fields)?;
        if let Some(runner) = runner.filter(|runner| runner.run_id == run.fields.id) {
            own_job = job_on(runner, &of_run);
        }
        jobs.extend(of_run);
        // A waiting run does not itself say whose approval it waits for.
        if run.fields.status.as_deref() == Some("waiting") {
            let deployments = client.pending_deployments(run.fields.id)?;
            run.json.insert("pending_deployments".into(), deployments);
        }
        runs.push(run.json);
    }
    let mut evidence = json!({"workflow_runs": runs, "jobs": jobs});
    if let Some(id) = own_job {
        evidence["own_job"] = id.into();
    }
    Ok(evidence)
}

/// The jobs of an attempt that has ended never change, so a wait asks for them once.
fn jobs_of(client: &GithubClient, run: &WorkflowRun) -> Result<Vec<Value>> {
    let has_ended = run.status.as_deref() == Some("completed") && run.run_attempt.is_some();
    let Some(memory) = client.memory().filter(|_| has_ended) else {
        return client.jobs(run.id);
    };
    let key = format!("jobs {} {:?} {:?}", run.id, run.run_attempt, run.updated_at);
    if let Some(jobs) = memory.recall(&key) {
        return Ok(jobs);
    }
    let jobs = client.jobs(run.id)?;
    // The list of jobs can lag behind their run.
    if !jobs.is_empty() && jobs.iter().all(|job| job["status"] == "completed") {
        memory.keep(&key, &jobs);
    }
    Ok(jobs)
}

/// A job is not told its own id, but a runner takes one job at a time.
fn job_on(runner: &Runner, jobs: &[Value]) -> Option<u64> {
    let mut candidates = Vec::new();
    for job in jobs {
        let job = Job::deserialize(job).ok()?;
        let may_be_here = job.runner_name.is_none_or(|name| name == runner.name);
        if job.status.as_deref() == Some("in_progress") && may_be_here {
            candidates.push(job.id);
        }
    }
    match candidates[..] {
        [only] => only,
        _ => None,
    }
}

#[derive(Serialize)]
pub struct PendingPullRequest {
    pub merged_at: String,
    pub number: u64,
    pub title: Option<String>,
    pub url: Option<String>,
}

/// Merged pull requests that are still labelled pending.
pub fn pending(client: &GithubClient) -> Result<Vec<PendingPullRequest>> {
    let mut pending = Vec::new();
    for issue in client.closed_issues_labelled(Label::Pending.name())? {
        if let Some(pull_request) = issue.pull_request
            && let Some(merged_at) = pull_request.merged_at
        {
            pending.push(PendingPullRequest {
                merged_at,
                number: issue.number,
                title: issue.title,
                url: issue.html_url,
            });
        }
    }
    Ok(pending)
}

/// An entry of `mergeproof github pending --json`.
#[derive(Serialize)]
pub struct Resumable {
    #[serde(flatten)]
    pull_request: PendingPullRequest,
    merge_commit: Option<String>,
    stacks: Vec<StackStanding>,
}

/// As [`pending`], with what it takes to finish each.
pub fn resumable(client: &GithubClient, stated_author: Option<&str>) -> Result<Vec<Resumable>> {
    let author = record_comments::author(client, stated_author)?;
    let mut entries = Vec::new();
    for pull_request in pending(client)? {
        let number = pull_request.number;
        // One record that was edited must not keep every other pull request pending.
        let saved = RecordComments::new(client, number, author.clone()).read();
        entries.push(Resumable {
            merge_commit: client.pull_request(number)?.fields.merge_commit_sha,
            stacks: saved.map(|saved| saved.record.stacks()).unwrap_or_default(),
            pull_request,
        });
    }
    Ok(entries)
}

fn full_commit_id(commit: &str) -> Result<String> {
    let commit = commit.to_lowercase();
    ensure!(
        digest::is_full_commit_id(&commit),
        "GitHub finds runs and pull requests only by a full commit id, of 40 hex digits"
    );
    Ok(commit)
}
