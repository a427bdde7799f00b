//! Sorts the `pull-request` evidence, which may be several files, into GitHub's replies.

use crate::typed;
use mergeproof_sdk::Problem;
use serde_json::Value;

use super::account::bare_login;
use super::{Commit, Permissions, PullRequest, Review, Teams};

/// How errors name the evidence.
const EVIDENCE: &str = "`pull-request`";
/// The fields that `github.rs` reads under either name: REST's, and that of `gh`.
const RENAMED_BY_GH: [(&str, &str); 5] = [
    ("user", "author"),
    ("merged_at", "mergedAt"),
    ("merged_by", "mergedBy"),
    ("submitted_at", "submittedAt"),
    ("author_association", "authorAssociation"),
];

/// A review has some of these keys, and a commit has none.
const REVIEW_KEYS: [&str; 5] = ["state", "user", "commit_id", "submitted_at", "submittedAt"];
/// A commit has some of these.
const COMMIT_KEYS: [&str; 5] = ["sha", "oid", "commit", "author", "authors"];

/// Everything that the evidence holds about one pull request.
pub struct Replies {
    pub pull_request: PullRequest,
    pub reviews: Vec<Review>,
    pub commits: Vec<Commit>,
    pub permissions: Permissions,
    pub teams: Teams,
}

impl Replies {
    /// One document is an object: the pull request, or an event that holds it. The reviews and
    /// the commits are arrays, either inside that object or as documents of their own.
    pub fn read(documents: Vec<Value>) -> Result<Self, Problem> {
        let mut objects = Vec::new();
        let mut entries = Vec::new();
        // An empty array does not show what it lists. It is taken to say that nobody has reviewed,
        // because a pull request always has a commit.
        let mut lists_reviews = false;
        for document in documents {
            match document {
                Value::Object(_) => objects.push(document),
                Value::Array(items) => {
                    lists_reviews |= items.is_empty();
                    entries.extend(items);
                }
                _ => return Err(unusable("holds text that is no reply of GitHub's")),
            }
        }
        let Ok([mut object]) = <[Value; 1]>::try_from(objects) else {
            return Err(unusable("must hold one pull request"));
        };
        lists_reviews |= object["reviews"].is_array();
        for key in ["reviews", "commits"] {
            if let Some(Value::Array(items)) = object.get_mut(key) {
                entries.append(items);
            }
        }

        let permissions = read_permissions(&object)?;
        let teams = read_teams(&object)?;
        let mut replies = Self {
            pull_request: read_pull_request(object)?,
            reviews: Vec::new(),
            commits: Vec::new(),
            permissions,
            teams,
        };
        for entry in entries {
            replies.add_review_or_commit(entry)?;
        }
        if replies.reviews.is_empty() && !lists_reviews {
            return Err(unusable("does not include its reviews"));
        }
        Ok(replies)
    }

    /// GitHub caps a list of commits. A capped list is shorter than the count, or lacks the head.
    pub fn lists_every_commit(&self) -> bool {
        let head = self.pull_request.head_commit();
        let is_short = (self.commits.len() as i64) < self.pull_request.commit_count().unwrap_or(0);
        // A commit that is listed without its id could be the head.
        let mut commits = self.commits.iter();
        !is_short && commits.any(|commit| commit.sha == head || commit.sha.is_empty())
    }

    /// A review that lacks its state could be an objection, so it is not taken for a commit.
    fn add_review_or_commit(&mut self, entry: Value) -> Result<(), Problem> {
        if REVIEW_KEYS.iter().any(|key| entry.get(key).is_some()) {
            let review = typed::read("a review in `pull-request`", prefer_rest_names(entry))?;
            self.reviews.push(review);
        } else if COMMIT_KEYS.iter().any(|key| entry.get(key).is_some()) {
            let commit = typed::read("a commit in `pull-request`", entry)?;
            self.commits.push(commit);
        } else {
            return Err(unusable(
                "lists something that is neither a review nor a commit",
            ));
        }
        Ok(())
    }
}

fn read_permissions(object: &Value) -> Result<Permissions, Problem> {
    let permissions = object["permissions"].clone();
    let permissions: Option<Permissions> =
        typed::read("`permissions` in `pull-request`", permissions)?;
    Ok(permissions.unwrap_or_default())
}

fn read_teams(object: &Value) -> Result<Teams, Problem> {
    let stated: Option<Teams> = typed::read("`teams` in `pull-request`", object["teams"].clone())?;
    let mut teams = Teams::new();
    for (name, members) in stated.unwrap_or_default() {
        teams.insert(bare_login(&name), members);
    }
    Ok(teams)
}

fn read_pull_request(mut object: Value) -> Result<PullRequest, Problem> {
    // The payload of a workflow's event has the pull request under this key.
    if let Some(inner) = object.get_mut("pull_request") {
        object = inner.take();
    }
    let pull_request: Option<PullRequest> = typed::read(EVIDENCE, prefer_rest_names(object))?;
    let pull_request = pull_request.unwrap_or_default();
    let author = bare_login(&pull_request.user.login);
    if author.is_empty() || pull_request.head_commit().is_empty() {
        return Err(unusable("has no author or no head commit"));
    }
    Ok(pull_request)
}

/// Someone may merge REST's output with that of `gh`. serde refuses a field that is given under two
/// names, so REST's is kept.
fn prefer_rest_names(mut reply: Value) -> Value {
    for (rest_name, gh_name) in RENAMED_BY_GH {
        if !reply[rest_name].is_null()
            && let Some(members) = reply.as_object_mut()
        {
            members.remove(gh_name);
        }
    }
    reply
}

fn unusable(fault: &str) -> Problem {
    Problem::new(format!(
        "{EVIDENCE} {fault}; gather it with `mergeproof github pull-request`, or `gh pr view \
         --json number,title,body,author,state,headRefOid,reviews,commits,mergedAt,mergedBy,\
         mergeCommit`"
    ))
}
