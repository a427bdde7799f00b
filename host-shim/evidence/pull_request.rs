//! What the host itself reads of the `pull-request` evidence: who accepted which finding.
//!
//! Fields have the REST API's names. An `alias` is the name in `gh pr view --json`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::Evidence;
use super::values::{items_of, text_of};
use crate::support::formats::json;

const HOW_TO_GATHER: &str = "gather it with `mergeproof github pull-request`";

pub struct PullRequest {
    pub number: Option<u64>,
    pub head: String,
    merge_commit: String,
    /// Whoever opened it, the authors of its commits, and whoever set an app to write it.
    authors: Vec<String>,
    /// Whether every commit is listed, with its author's login.
    pub names_all_authors: bool,
    /// Each team's members, by `ORG/TEAM`.
    teams: BTreeMap<String, Vec<String>>,
    /// Oldest first, whether or not they count.
    pub acceptances: Vec<Acceptance>,
}

/// A line `mergeproof accept ID REASON` in a comment.
pub struct Acceptance {
    pub id: String,
    pub reason: String,
    pub login: String,
    pub is_edited: bool,
    /// Whether other words come before it, which may quote it or say not to use it.
    pub follows_other_words: bool,
    pub is_by_an_app: bool,
}

#[derive(Deserialize)]
struct Comment {
    /// `None` if the account was deleted.
    #[serde(alias = "author")]
    user: Option<User>,
    body: Option<String>,
    created_at: Option<String>,
    updated_at: Option<String>,
    #[serde(default, rename = "includesCreatedEdit")]
    is_edited: bool,
    #[serde(default, rename = "isMinimized")]
    is_hidden: bool,
    performed_via_github_app: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct User {
    login: String,
    #[serde(rename = "type")]
    account_type: String,
}

impl PullRequest {
    pub const EVIDENCE: &str = "pull-request";

    /// `None` if the run has no such evidence.
    pub fn read(evidence: &Evidence) -> Result<Option<Self>> {
        if !evidence.has(Self::EVIDENCE) {
            return Ok(None);
        }
        let mut objects = Vec::new();
        for document in evidence.documents(Self::EVIDENCE).iter() {
            for value in document.values.iter().flatten() {
                objects.push(json::parse(value)?);
            }
        }
        // The reviews and the commits may be files of their own, which are lists.
        objects.retain(Value::is_object);
        let [object] = &objects[..] else {
            bail!("`pull-request` must hold one pull request; {HOW_TO_GATHER}");
        };
        Self::new(object.get("pull_request").unwrap_or(object)).map(Some)
    }

    fn new(pull: &Value) -> Result<Self> {
        let either = |rest: &Value, gh: &Value| rest.as_str().unwrap_or(text_of(gh)).to_owned();
        let author = either(&pull["user"]["login"], &pull["author"]["login"]);
        let head = either(&pull["head"]["sha"], &pull["headRefOid"]);
        ensure!(
            !author.is_empty() && !head.is_empty(),
            "`pull-request` has no author or no head commit; {HOW_TO_GATHER}"
        );
        let commits = items_of(&pull["commits"]);
        let mut authors = vec![author];
        let mut names_all_authors =
            commits.len() as u64 >= pull["commit_count"].as_u64().unwrap_or(1);
        for commit in commits
            .iter()
            .filter(|commit| !only_updates_the_branch(commit))
        {
            let author = either(&commit["author"]["login"], &commit["authors"][0]["login"]);
            names_all_authors &= !author.is_empty();
            authors.extend([author, text_of(&commit["committer"]["login"]).into()]);
        }
        if pull["user"]["type"] == "Bot" || pull["author"]["is_bot"] == true {
            authors.extend(commits.iter().flat_map(co_authors).map(String::from));
        }
        let mut acceptances = Vec::new();
        // GitHub's own `comments` is a count.
        for comment in items_of(&pull["comments"]) {
            let comment = Comment::deserialize(comment)
                .context("a comment in `pull-request` is malformed")?;
            acceptances.extend(comment.acceptances());
        }
        let teams = Option::deserialize(&pull["teams"])
            .context("`teams` in `pull-request` is malformed")?;
        Ok(Self {
            number: pull["number"].as_u64(),
            head,
            merge_commit: either(&pull["merge_commit_sha"], &pull["mergeCommit"]["oid"]),
            authors,
            names_all_authors,
            teams: teams.unwrap_or_default(),
            acceptances,
        })
    }

    /// Whether its head or its merge commit has this id, which may be abbreviated.
    pub fn is_at(&self, commit: &str) -> bool {
        self.head.starts_with(commit) || self.merge_commit.starts_with(commit)
    }

    pub fn is_author(&self, login: &str) -> bool {
        self.authors.iter().any(|author| is_same(author, login))
    }

    /// Whether an entry of `owners` is this login, or a team that has it.
    pub fn is_or_includes(&self, owner: &str, login: &str) -> bool {
        let mut members = self.members(owner).into_iter().flatten();
        is_same(owner, login) || members.any(|member| is_same(member, login))
    }

    pub fn lacks_team(&self, owner: &str) -> bool {
        owner.contains('/') && self.members(owner).is_none()
    }

    fn members(&self, team: &str) -> Option<&Vec<String>> {
        let (_, members) = self.teams.iter().find(|(name, _)| is_same(name, team))?;
        Some(members)
    }
}

fn is_same(written: &str, other: &str) -> bool {
    let [written, other] = [written, other].map(|name| name.trim_start_matches('@'));
    !written.is_empty() && written.eq_ignore_ascii_case(other)
}

/// Whoever presses "Update branch" makes a merge commit, and writes nothing.
fn only_updates_the_branch(commit: &Value) -> bool {
    items_of(&commit["parents"]).len() > 1 && commit["committer"]["login"] == "web-flow"
}

/// An agent credits the person who asked. REST has only the trailers, such as
/// `Co-authored-by: NAME <ID+LOGIN@users.noreply.github.com>`.
fn co_authors(commit: &Value) -> Vec<&str> {
    let listed = items_of(&commit["authors"]).iter();
    let mut logins: Vec<&str> = listed.map(|user| text_of(&user["login"])).collect();
    for line in text_of(&commit["commit"]["message"]).lines() {
        if let Some((mailbox, _host)) = line.split_once("@users.noreply.") {
            logins.extend(mailbox.rsplit(['+', '<']).next());
        }
    }
    logins
}

impl Comment {
    fn acceptances(self) -> Vec<Acceptance> {
        let user = self.user.unwrap_or_default();
        let mut acceptances = Vec::new();
        let mut follows_other_words = false;
        // The line is often pasted with the backticks that the record shows it in.
        for line in self.body.unwrap_or_default().lines() {
            let words = line.split_whitespace().map(|word| word.trim_matches('`'));
            let words: Vec<&str> = words.collect();
            let ["mergeproof" | "Mergeproof", "accept", id, reason @ ..] = &words[..] else {
                follows_other_words |= !words.is_empty();
                continue;
            };
            acceptances.push(Acceptance {
                id: id.trim_end_matches([':', ',']).to_lowercase(),
                reason: reason.join(" "),
                login: user.login.clone(),
                is_edited: self.is_edited || self.is_hidden || self.created_at != self.updated_at,
                follows_other_words,
                is_by_an_app: user.account_type == "Bot" || self.performed_via_github_app.is_some(),
            });
        }
        acceptances
    }
}
