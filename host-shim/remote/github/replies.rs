//! GitHub's replies, with the fields that the host uses. A field that GitHub may leave out or set
//! to null is an `Option`.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::remote::record::Commits;

/// A reply that becomes evidence. Checks read far more of it than the host, so it is kept whole.
pub struct Whole<T> {
    pub fields: T,
    pub json: Map<String, Value>,
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Map::deserialize(deserializer)?;
        let fields = T::deserialize(&json).map_err(D::Error::custom)?;
        Ok(Self { fields, json })
    }
}

#[derive(Deserialize)]
pub struct User {
    /// Empty for an account that GitHub no longer shows.
    #[serde(default)]
    pub login: String,
}

#[derive(Deserialize)]
pub struct PullRequest {
    pub number: u64,
    pub head: Head,
    /// While it is open, this is the commit of a trial merge.
    pub merge_commit_sha: Option<String>,
    pub merged_at: Option<String>,
}

#[derive(Deserialize)]
pub struct Head {
    pub sha: String,
}

impl PullRequest {
    pub fn was_merged_as(&self, commit: &str) -> bool {
        self.merged_at.is_some() && self.merge_commit_sha.as_deref() == Some(commit)
    }

    pub fn commits(&self) -> Commits {
        Commits {
            head: self.head.sha.clone(),
            merge: self.merge_commit_sha.clone(),
            is_merged: self.merged_at.is_some(),
        }
    }
}

#[derive(Deserialize)]
pub struct ChangedFile {
    pub filename: String,
    /// Set for a rename.
    pub previous_filename: Option<String>,
}

#[derive(Deserialize)]
pub struct Review {
    /// `None` if the account was deleted.
    pub user: Option<User>,
}

#[derive(Deserialize)]
pub struct Collaborator {
    pub permission: String,
}

#[derive(Deserialize)]
pub struct WorkflowRun {
    pub id: u64,
    pub status: Option<String>,
    pub run_attempt: Option<u64>,
    pub updated_at: Option<String>,
}

#[derive(Deserialize)]
pub struct Job {
    pub id: Option<u64>,
    pub status: Option<String>,
    pub runner_name: Option<String>,
}

#[derive(Deserialize)]
pub struct Issue {
    pub number: u64,
    pub title: Option<String>,
    pub html_url: Option<String>,
    /// Set if the issue is a pull request.
    pub pull_request: Option<IssuePullRequest>,
}

#[derive(Deserialize)]
pub struct IssuePullRequest {
    pub merged_at: Option<String>,
}

#[derive(Deserialize)]
pub struct Comment {
    pub id: u64,
    /// `None` if the account was deleted.
    pub user: Option<User>,
    pub body: Option<String>,
}

#[derive(Deserialize)]
pub struct RepositoryLabel {
    pub id: u64,
}

/// The body of a reply that is not a success.
#[derive(Deserialize)]
pub struct Refusal {
    pub message: String,
}
