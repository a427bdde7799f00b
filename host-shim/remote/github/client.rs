//! A method for each of GitHub's endpoints that mergeproof uses.

use anyhow::Result;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};

use super::Memory;
use super::replies::{
    ChangedFile, Collaborator, Comment, Issue, PullRequest, RepositoryLabel, Review, User, Whole,
    WorkflowRun,
};
use super::response::Response;
use super::transport::{Connection, Transport};
use crate::remote::record::Record;
use crate::support::console::Console;

/// A client for one repository. What only checks read, such as a job, stays a `Value`.
pub struct GithubClient {
    transport: Transport,
}

/// What came of creating a repository label.
pub enum LabelCreation {
    /// With its id.
    Created(Option<u64>),
    AlreadyExists,
    Refused,
}

impl GithubClient {
    pub fn new(connection: Connection, console: &'static dyn Console) -> Result<Self> {
        Ok(Self {
            transport: Transport::new(connection, console)?,
        })
    }

    pub(super) fn memory(&self) -> Option<&Memory> {
        self.transport.memory.as_ref()
    }

    /// The members of a team and of its child teams.
    pub(super) fn team_members(&self, organisation: &str, team: &str) -> Result<Vec<User>> {
        self.transport
            .list(&format!("/orgs/{organisation}/teams/{team}/members"))
    }

    /// The token's user. A workflow's token has none.
    pub(super) fn own_login(&self) -> Result<Option<String>> {
        let response = self.transport.send(Method::GET, "/user", None)?;
        if matches!(
            response.status,
            StatusCode::FORBIDDEN | StatusCode::NOT_FOUND
        ) {
            return Ok(None);
        }
        let login = response
            .success()?
            .read::<User>()
            .ok()
            .map(|user| user.login);
        Ok(login.filter(|login| !login.is_empty()))
    }

    /// A user's permission on the repository, unless GitHub will not tell this token.
    pub(super) fn permission(&self, login: &str) -> Result<Option<String>> {
        let path = format!("collaborators/{}/permission", encoded(login));
        let response = self.transport.send(Method::GET, &path, None)?;
        let collaborator = response.read::<Collaborator>().ok();
        Ok(collaborator.map(|collaborator| collaborator.permission))
    }

    pub(super) fn pull_request(&self, number: u64) -> Result<Whole<PullRequest>> {
        self.transport.get(&format!("pulls/{number}"))
    }

    pub(super) fn pull_requests_with(&self, commit: &str) -> Result<Vec<PullRequest>> {
        self.transport.list(&format!("commits/{commit}/pulls"))
    }

    pub(super) fn reviews(&self, number: u64) -> Result<Vec<Whole<Review>>> {
        self.transport.list(&format!("pulls/{number}/reviews"))
    }

    pub(super) fn commits(&self, number: u64) -> Result<Vec<Value>> {
        self.transport.list(&format!("pulls/{number}/commits"))
    }

    pub(super) fn changed_files(&self, number: u64) -> Result<Vec<ChangedFile>> {
        self.transport.list(&format!("pulls/{number}/files"))
    }

    pub(super) fn workflow_runs(&self, commit: &str) -> Result<Vec<Whole<WorkflowRun>>> {
        let path = format!("actions/runs?head_sha={commit}");
        self.transport.list_under(&path, Some("workflow_runs"))
    }

    /// The jobs of a run's latest attempt.
    pub(super) fn jobs(&self, run: u64) -> Result<Vec<Value>> {
        let path = format!("actions/runs/{run}/jobs");
        self.transport.list_under(&path, Some("jobs"))
    }

    pub(super) fn pending_deployments(&self, run: u64) -> Result<Value> {
        let path = format!("actions/runs/{run}/pending_deployments");
        self.transport.get(&path)
    }

    /// Closed issues and pull requests. The search API is not used, because its index lags.
    pub(super) fn closed_issues_labelled(&self, label: &str) -> Result<Vec<Issue>> {
        let path = format!("issues?state=closed&labels={}", encoded(label));
        self.transport.list(&path)
    }

    /// Oldest first.
    pub(super) fn comments(&self, number: u64) -> Result<Vec<Comment>> {
        self.transport.list(&format!("issues/{number}/comments"))
    }

    /// The comments that may accept a finding. The others are no evidence, and may be very many.
    pub(super) fn acceptance_comments(&self, number: u64) -> Result<Vec<Value>> {
        let mut comments: Vec<Value> = self.transport.list(&format!("issues/{number}/comments"))?;
        comments.retain(|comment| {
            let body = comment["body"].as_str().unwrap_or_default();
            body.to_lowercase().contains("mergeproof accept") && !Record::is_marked(body)
        });
        Ok(comments)
    }

    /// `None` if GitHub was busy. This method, the next and `add_label` do not try again, since
    /// what they would send may be out of date by then.
    pub(super) fn create_comment(&self, number: u64, text: &str) -> Result<Option<Comment>> {
        let path = format!("issues/{number}/comments");
        let response = self
            .transport
            .write_once(Method::POST, &path, json!({ "body": text }))?;
        response
            .map(|response| response.success()?.read())
            .transpose()
    }

    /// False if GitHub was busy, or the comment is gone.
    pub(super) fn edit_comment(&self, id: u64, text: &str) -> Result<bool> {
        let path = format!("issues/comments/{id}");
        let response = self
            .transport
            .write_once(Method::PATCH, &path, json!({ "body": text }))?;
        let response = response.filter(|response| response.status != StatusCode::NOT_FOUND);
        Ok(response.map(Response::success).transpose()?.is_some())
    }

    pub(super) fn delete_comment(&self, id: u64) -> Result<()> {
        self.transport.delete(&format!("issues/comments/{id}"))
    }

    /// False if GitHub was busy.
    pub(super) fn add_label(&self, number: u64, label: &str) -> Result<bool> {
        let path = format!("issues/{number}/labels");
        let response =
            self.transport
                .write_once(Method::POST, &path, json!({ "labels": [label] }))?;
        Ok(response.map(Response::success).transpose()?.is_some())
    }

    pub(super) fn remove_label(&self, number: u64, label: &str) -> Result<()> {
        let path = format!("issues/{number}/labels/{}", encoded(label));
        self.transport.delete(&path)
    }

    /// `name` must need no encoding, here and in the next two methods.
    pub(super) fn repository_label(&self, name: &str) -> Result<Option<RepositoryLabel>> {
        let response = self
            .transport
            .send(Method::GET, &format!("labels/{name}"), None)?;
        if response.status != StatusCode::OK {
            return Ok(None);
        }
        response.read().map(Some)
    }

    pub(super) fn create_repository_label(
        &self,
        name: &str,
        description: &str,
    ) -> Result<LabelCreation> {
        let body = json!({"name": name, "description": description});
        let response = self.transport.send(Method::POST, "labels", Some(body))?;
        Ok(match response.status {
            StatusCode::CREATED => {
                LabelCreation::Created(response.read().ok().map(|it: RepositoryLabel| it.id))
            }
            StatusCode::UNPROCESSABLE_ENTITY => LabelCreation::AlreadyExists,
            _ => LabelCreation::Refused,
        })
    }

    pub(super) fn delete_repository_label(&self, name: &str) -> Result<()> {
        self.transport.delete(&format!("labels/{name}"))
    }
}

/// For a name in a path or a query.
fn encoded(name: &str) -> String {
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}
