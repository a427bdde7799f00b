//! What the check knows of a pull request, whichever shape the evidence had.

use std::collections::BTreeSet;

use mergeproof_sdk::{Finding, Risk};
use shared::codes::FindingCode;
use shared::fields::Timestamp;

use crate::codes::Code;
use shared::github::account::Account;
use shared::github::replies::Replies;
use shared::github::{self, Commit, Permissions, ReviewState, Teams};

/// A pull request with its reviews and committers.
pub struct Pull {
    /// How findings name it, such as `#42`.
    pub subject: String,
    pub author: Account,
    pub title: String,
    pub description: String,
    pub head: String,
    /// Empty if the evidence has none.
    pub merge_commit: String,
    pub merged_at: Option<Timestamp>,
    /// Its login is empty until the merge.
    pub merged_by: Account,
    pub is_merged: bool,
    pub is_closed: bool,
    /// Oldest first.
    pub reviews: Vec<Review>,
    /// The authors and committers of the listed commits, each once.
    pub committers: Vec<Account>,
    pub credits: Vec<Credit>,
    pub last_committed_at: Option<Timestamp>,
    pub commit_list: CommitList,
    /// False if the commits come from `gh`, which names only their authors.
    pub names_committers: bool,
    pub teams: Teams,
}

/// A commit's co-author. GitHub gives this credit for a suggestion too, so it bars nobody by itself.
pub struct Credit {
    pub author: Account,
    pub co_author: Account,
}

/// How much of a pull request's list of commits the evidence has.
pub enum CommitList {
    Absent,
    Partial,
    Complete,
}

/// A review, with what is known of the reviewer's access.
pub struct Review {
    pub reviewer: Account,
    pub state: ReviewState,
    pub commit: String,
    pub submitted_at: Option<Timestamp>,
    /// GitHub's word for the reviewer's tie to the repository, such as `MEMBER`.
    pub association: String,
    /// Such as `write`. It is known only if `mergeproof github` gathered the evidence.
    pub permission: Option<String>,
}

impl Pull {
    pub fn new(replies: Replies) -> Self {
        let commit_list = commit_list(&replies);
        let pull_request = replies.pull_request;
        let subject = match pull_request.number {
            Some(number) => format!("#{number}"),
            None => "pull request".into(),
        };
        let mut reviews = Vec::new();
        for review in replies.reviews {
            reviews.push(Review::new(review, &replies.permissions));
        }
        // GitHub lists them in order, which is all there is to go by if one has no time.
        let mut submitted = reviews.iter().filter(|review| !review.is_draft());
        if submitted.all(|review| review.submitted_at.is_some()) {
            reviews.sort_by_key(|review| review.submitted_at);
        }
        Self {
            subject,
            author: Account::from(&pull_request.user),
            head: pull_request.head_commit().to_owned(),
            merge_commit: pull_request.merge_commit().to_owned(),
            merged_at: pull_request.merged_at,
            merged_by: Account::from(&pull_request.merged_by),
            is_merged: pull_request.is_merged(),
            is_closed: pull_request.is_closed(),
            reviews,
            committers: committers(&replies.commits),
            credits: credits(&replies.commits),
            last_committed_at: replies
                .commits
                .iter()
                .filter_map(Commit::committed_at)
                .max(),
            names_committers: !replies.commits.iter().any(Commit::is_from_gh),
            teams: replies.teams,
            commit_list,
            title: pull_request.title,
            description: pull_request.body,
        }
    }

    /// Whether `commit`, which may be abbreviated, is the head or the merge commit.
    pub fn is_head_or_merge(&self, commit: &str) -> bool {
        self.head.starts_with(commit) || self.merge_commit.starts_with(commit)
    }

    pub fn is_author(&self, account: &Account) -> bool {
        self.author.is(account)
    }

    pub fn is_committer(&self, account: &Account) -> bool {
        self.committers
            .iter()
            .any(|committer| committer.is(account))
    }

    /// The finding for an approval that is lacking. It can still come only while the pull request
    /// is open.
    pub fn missing_approval(&self, code: Code, subject: &str, message: String) -> Finding {
        if self.is_closed {
            code.fail(subject, format!("{message}, and it is closed"))
                .risk(Risk::High)
        } else {
            code.pending(subject, message)
        }
    }
}

impl Review {
    fn new(review: github::Review, permissions: &Permissions) -> Self {
        Self {
            reviewer: Account::from(&review.user),
            commit: review.commit().to_owned(),
            permission: permissions.get(&review.user.login).cloned(),
            state: review.state,
            submitted_at: review.submitted_at,
            association: review.author_association,
        }
    }

    fn is_draft(&self) -> bool {
        matches!(self.state, ReviewState::Pending)
    }

    pub fn reviewer_name(&self) -> &str {
        match self.reviewer.login.as_str() {
            "" => "a deleted account",
            login => login,
        }
    }
}

fn committers(commits: &[Commit]) -> Vec<Account> {
    let mut accounts = BTreeSet::new();
    for commit in commits {
        accounts.insert(Account::from(commit.author()));
        accounts.insert(Account::from(commit.committer()));
    }
    accounts.retain(|account| !account.login.is_empty());
    accounts.into_iter().collect()
}

fn credits(commits: &[Commit]) -> Vec<Credit> {
    let mut credits = Vec::new();
    for commit in commits {
        for login in commit.co_authors() {
            credits.push(Credit {
                author: Account::from(commit.author()),
                co_author: Account::named(login),
            });
        }
    }
    credits
}

fn commit_list(replies: &Replies) -> CommitList {
    if replies.commits.is_empty() {
        CommitList::Absent
    } else if replies.lists_every_commit() {
        CommitList::Complete
    } else {
        CommitList::Partial
    }
}
