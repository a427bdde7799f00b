//! The fake GitHub's endpoints, for the repository `o/r` and its pull request 7.

use std::collections::{BTreeMap, BTreeSet};

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use tiny_http::Method;

use super::Reply;

/// The pull request's last commit.
pub const HEAD: &str = "b242598e4e39de3443349c10a7bd47f6b22b5eaf";
/// The commit that merged it.
pub const MERGE: &str = "4720c57760e432f83bff078f3dd4a2e0d6587a2a";
/// The author of every comment that is posted through the API.
pub const BOT: &str = "github-actions[bot]";
const MAX_COMMENT_CHARACTERS: usize = 65_536;

#[derive(Default)]
pub struct Repository {
    pub comments: Vec<Value>,
    /// The labels on the pull request.
    pub labels: BTreeSet<String>,
    /// The labels that were created in the repository, which is how mergeproof takes its lock.
    /// Each has its id.
    pub locks: BTreeMap<String, u64>,
    /// The workflow runs that were started again.
    pub reruns: Vec<String>,
    /// The files that the pull request changes.
    pub files: Vec<&'static str>,
    /// Whether the token cannot write, as on a pull request from a fork.
    pub is_read_only: bool,
    pub refuses_locks: bool,
    /// Answers of a test's own, by path, which take the place of the usual ones.
    pub answers: BTreeMap<String, Value>,
    pub artifacts: Vec<Value>,
    last_id: u64,
}

impl Repository {
    pub(super) fn new() -> Self {
        Self {
            files: vec!["README.md", "docs/a", "main.tf"],
            // GitHub's ids no longer fit in 32 bits.
            last_id: 1 << 40,
            ..Self::default()
        }
    }

    pub fn add_comment(&mut self, login: &str, body: &str) -> Value {
        self.last_id += 1;
        let comment = json!({"id": self.last_id, "user": {"login": login}, "body": body});
        self.comments.push(comment.clone());
        comment
    }

    pub(super) fn answer(
        &mut self,
        method: &Method,
        path: &str,
        query: &str,
        body: &Value,
    ) -> Reply {
        let path = percent_decode_str(path.trim_start_matches("/repos/o/r/")).decode_utf8_lossy();
        let path: Vec<&str> = path.split('/').collect();
        if *method == Method::Get {
            return match self.get(&path, query) {
                Some(found) => Reply::new(200, found),
                None => not_found(),
            };
        }
        if self.is_read_only {
            return refusal(403, "Resource not accessible by integration");
        }
        let comment = body["body"].as_str().unwrap_or_default();
        if comment.chars().count() > MAX_COMMENT_CHARACTERS {
            return refusal(422, "Body is too long");
        }
        match method {
            Method::Post => self.post(&path, body),
            Method::Patch => self.patch(&path, body),
            Method::Delete => self.delete(&path),
            _ => not_found(),
        }
    }

    fn get(&self, path: &[&str], query: &str) -> Option<Value> {
        if let Some(answer) = self.answers.get(&path.join("/")) {
            return Some(answer.clone());
        }
        let found = match path {
            ["actions", "artifacts"] => {
                let name = query
                    .split('&')
                    .find_map(|pair| pair.strip_prefix("name="))?;
                let mut artifacts = self.artifacts.clone();
                artifacts.retain(|artifact| artifact["name"] == name);
                json!({"total_count": artifacts.len(), "artifacts": artifacts})
            }
            ["pulls", "7"] => pull_request(),
            ["commits", _, "pulls"] => json!([pull_request()]),
            ["pulls", "7", "files"] => {
                let files = self.files.iter();
                files.map(|file| json!({"filename": file})).collect()
            }
            ["pulls", "7", "commits"] => json!([
                {"sha": HEAD, "author": {"login": "author"}, "committer": {"login": "web-flow"}},
            ]),
            ["pulls", "7", "reviews"] => json!([
                review("reader", "APPROVED"),
                review("writer", "COMMENTED"),
                review("writer", "APPROVED"),
            ]),
            ["collaborators", "writer", "permission"] => json!({"permission": "write"}),
            ["collaborators", _, "permission"] => json!({"permission": "read"}),
            ["actions", "runs"] => {
                json!({"workflow_runs": [{"id": 1, "head_sha": MERGE, "status": "waiting"}]})
            }
            ["actions", "runs", "1", "jobs"] => json!({
                "total_count": 3,
                "jobs": [
                    job("lint", "completed"),
                    job("plan", "completed"),
                    job("apply", "waiting"),
                ],
            }),
            ["actions", "runs", "1", "pending_deployments"] => {
                json!([{"reviewers": [{"reviewer": {"slug": "on-call"}}]}])
            }
            ["issues"] => json!([
                {"number": 1},
                {"number": 2, "pull_request": {"merged_at": null}},
                {"number": 3, "title": "Grow", "pull_request": {"merged_at": "2026"}},
            ]),
            ["issues", "7", "comments"] => json!(self.comments),
            ["labels", name] => json!({"id": self.locks.get(*name)?}),
            _ => return None,
        };
        Some(found)
    }

    fn post(&mut self, path: &[&str], body: &Value) -> Reply {
        match path {
            ["issues", "7", "comments"] => {
                Reply::new(201, self.add_comment(BOT, body["body"].as_str().unwrap()))
            }
            ["issues", "7", "labels"] => {
                let name = body["labels"][0].as_str().unwrap();
                let is_new = self.labels.insert(name.into());
                status(if is_new { 201 } else { 200 })
            }
            ["labels"] if !self.refuses_locks => {
                let name = body["name"].as_str().unwrap();
                if self.locks.contains_key(name) {
                    return status(422);
                }
                self.last_id += 1;
                self.locks.insert(name.into(), self.last_id);
                Reply::new(201, json!({"id": self.last_id}))
            }
            ["actions", "runs", run, "rerun"] => {
                self.reruns.push(run.to_string());
                status(201)
            }
            _ => not_found(),
        }
    }

    fn patch(&mut self, path: &[&str], body: &Value) -> Reply {
        let Some(position) = self.comment_at(path) else {
            return not_found();
        };
        self.comments[position]["body"] = body["body"].clone();
        status(200)
    }

    fn delete(&mut self, path: &[&str]) -> Reply {
        if let Some(position) = self.comment_at(path) {
            return Reply::new(200, self.comments.remove(position));
        }
        let existed = match path {
            ["issues", "7", "labels", name] => self.labels.remove(*name),
            ["labels", name] => self.locks.remove(*name).is_some(),
            _ => false,
        };
        if existed { status(200) } else { not_found() }
    }

    /// The position of the comment that a path names.
    fn comment_at(&self, path: &[&str]) -> Option<usize> {
        let ["issues", "comments", id] = path else {
            return None;
        };
        let id: u64 = id.parse().ok()?;
        self.comments.iter().position(|comment| comment["id"] == id)
    }
}

pub fn pull_request() -> Value {
    json!({
        "number": 7,
        "state": "open",
        "title": "Grow",
        "user": {"login": "author"},
        "head": {"sha": HEAD},
        "merge_commit_sha": MERGE,
        "commits": 1,
    })
}

pub fn merged_pull_request() -> Value {
    let mut pull = pull_request();
    pull["state"] = "closed".into();
    pull["merged"] = true.into();
    pull["merged_at"] = "2026-08-01T11:00:00Z".into();
    pull["merged_by"] = json!({"login": "writer"});
    pull
}

fn review(login: &str, state: &str) -> Value {
    json!({
        "user": {"login": login},
        "state": state,
        "commit_id": HEAD,
        "submitted_at": "2026-08-01T10:00:00Z",
        "author_association": "MEMBER",
    })
}

pub fn job(name: &str, status: &str) -> Value {
    json!({"run_id": 1, "head_sha": MERGE, "name": name, "status": status, "conclusion": "success"})
}

fn status(status: u16) -> Reply {
    Reply::new(status, json!({}))
}

fn refusal(status: u16, message: &str) -> Reply {
    Reply::new(status, json!({"message": message}))
}

fn not_found() -> Reply {
    refusal(404, "Not Found")
}
