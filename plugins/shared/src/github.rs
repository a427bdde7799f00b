//! Pull requests, reviews and commits, as the REST API and `gh pr view --json` write them.
//!
//! Fields have REST's names. An `alias` or a `rename` is `gh`'s name.

pub mod account;
pub mod replies;
pub mod roster;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::fields::{self, Timestamp};
use serde::Deserialize;
use serde_json::Value;

/// A pull request's own fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PullRequest {
    #[serde(deserialize_with = "fields::integer")]
    pub number: Option<i64>,
    pub title: String,
    pub body: String,
    #[serde(alias = "author")]
    pub user: User,
    state: String,
    head: Branch,
    #[serde(rename = "headRefOid")]
    head_ref_oid: String,
    merged: bool,
    #[serde(alias = "mergedAt", deserialize_with = "fields::timestamp")]
    pub merged_at: Option<Timestamp>,
    #[serde(alias = "mergedBy")]
    pub merged_by: User,
    merge_commit_sha: Option<String>,
    #[serde(rename = "mergeCommit")]
    merge_commit: CommitReference,
    /// A count in REST, but a list in `gh`.
    commits: Value,
    /// `mergeproof github` lists the commits under `commits`, and moves REST's count here.
    #[serde(deserialize_with = "fields::integer")]
    commit_count: Option<i64>,
}

impl PullRequest {
    pub fn head_commit(&self) -> &str {
        self.head.sha.as_deref().unwrap_or(&self.head_ref_oid)
    }

    /// While it is open, REST gives the commit of a trial merge.
    pub fn merge_commit(&self) -> &str {
        let sha = self.merge_commit_sha.as_deref();
        sha.unwrap_or(&self.merge_commit.oid)
    }

    /// Whether `commit`, which may be abbreviated, is the head or the merge commit.
    pub fn is_at(&self, commit: &str) -> bool {
        self.head_commit().starts_with(commit) || self.merge_commit().starts_with(commit)
    }

    pub fn is_merged(&self) -> bool {
        self.state.eq_ignore_ascii_case("merged") || self.merged || self.merged_at.is_some()
    }

    /// Whether it has been merged, or closed without a merge.
    pub fn is_closed(&self) -> bool {
        self.state.eq_ignore_ascii_case("closed") || self.is_merged()
    }

    /// How many commits GitHub says it has. `gh` does not say.
    pub fn commit_count(&self) -> Option<i64> {
        self.commit_count.or(self.commits.as_i64())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Branch {
    sha: Option<String>,
}

/// How `gh` refers to a commit.
#[derive(Default, Deserialize)]
#[serde(default)]
struct CommitReference {
    oid: String,
}

/// Each reviewer's permission on the repository, by login. `mergeproof github` adds this.
pub type Permissions = BTreeMap<String, String>;

/// The logins in each team, by `ORG/TEAM` in lower case. `mergeproof github --team` adds this.
pub type Teams = BTreeMap<String, Vec<String>>;

/// An account. A deleted one has no login.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct User {
    pub login: String,
    #[serde(rename = "type")]
    account_type: String,
    is_bot: Option<bool>,
    html_url: String,
}

impl User {
    /// An app's own name, which the login that REST shows for it need not be.
    pub fn app_name(&self) -> Option<&str> {
        let (_site, name) = self.html_url.rsplit_once("/apps/")?;
        self.is_marked_as_bot().then_some(name)
    }

    pub fn is_marked_as_user(&self) -> bool {
        self.account_type == "User" || self.is_bot == Some(false)
    }

    /// REST marks an app by its `type`, and `gh` by `is_bot`.
    pub fn is_marked_as_bot(&self) -> bool {
        self.account_type == "Bot" || self.is_bot == Some(true)
    }
}

/// One entry in a pull request's history of reviews.
#[derive(Deserialize)]
pub struct Review {
    pub state: ReviewState,
    #[serde(default, alias = "author")]
    pub user: User,
    #[serde(default, alias = "submittedAt", deserialize_with = "fields::timestamp")]
    pub submitted_at: Option<Timestamp>,
    #[serde(default, alias = "authorAssociation")]
    pub author_association: String,
    commit_id: Option<String>,
    #[serde(default)]
    commit: CommitReference,
}

impl Review {
    /// The commit that was reviewed.
    pub fn commit(&self) -> &str {
        self.commit_id.as_deref().unwrap_or(&self.commit.oid)
    }
}

/// What a review says.
#[derive(Deserialize)]
#[serde(from = "String")]
pub enum ReviewState {
    Approved,
    ChangesRequested,
    Commented,
    Dismissed,
    /// It is a draft that has not been submitted.
    Pending,
    /// A word that GitHub adds later, in upper case.
    Other(String),
}

impl From<String> for ReviewState {
    fn from(word: String) -> Self {
        // The APIs write these in upper case, but webhook payloads in lower case.
        let word = word.to_uppercase();
        match word.as_str() {
            "APPROVED" => Self::Approved,
            "CHANGES_REQUESTED" => Self::ChangesRequested,
            "COMMENTED" => Self::Commented,
            "DISMISSED" => Self::Dismissed,
            "PENDING" => Self::Pending,
            _ => Self::Other(word),
        }
    }
}

/// One of a pull request's commits.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Commit {
    #[serde(alias = "oid")]
    pub sha: String,
    author: User,
    committer: User,
    commit: GitCommit,
    /// `gh` lists the author, then the co-authors, and no committer.
    authors: Vec<User>,
    #[serde(rename = "committedDate", deserialize_with = "fields::timestamp")]
    committed_date: Option<Timestamp>,
}

/// What git itself records of a commit.
#[derive(Default, Deserialize)]
#[serde(default)]
struct GitCommit {
    message: String,
    author: Signature,
    committer: Signature,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Signature {
    name: String,
    #[serde(deserialize_with = "fields::timestamp")]
    date: Option<Timestamp>,
}

impl Commit {
    pub fn author(&self) -> &User {
        self.authors.first().unwrap_or(&self.author)
    }

    /// The author's name in git, which is all that there is if no account has their address.
    pub fn author_name(&self) -> &str {
        &self.commit.author.name
    }

    pub fn committer(&self) -> &User {
        &self.committer
    }

    pub fn is_from_gh(&self) -> bool {
        !self.authors.is_empty() && self.committer.login.is_empty()
    }

    pub fn committed_at(&self) -> Option<Timestamp> {
        self.commit.committer.date.or(self.committed_date)
    }

    /// The logins of its co-authors. REST has only the message, whose trailers name them.
    pub fn co_authors(&self) -> Vec<&str> {
        let listed = self.authors.iter().skip(1);
        let mut logins: Vec<&str> = listed.map(|user| user.login.as_str()).collect();
        logins.extend(self.commit.message.lines().filter_map(co_author));
        logins
    }
}

/// The login in `Co-authored-by: NAME <ID+LOGIN@users.noreply.github.com>`. With any other address
/// it is the name, for which GitHub's own commits use the login.
fn co_author(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':')?;
    if !key.eq_ignore_ascii_case("co-authored-by") {
        return None;
    }
    let (name, address) = value.split_once('<')?;
    match address.split_once("@users.noreply.") {
        Some((mailbox, _host)) => mailbox.rsplit('+').next(),
        None => Some(name.trim()),
    }
}
