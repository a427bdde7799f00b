//! What one delivery object says about the commit: it is live, or something is in the way.

use mergeproof_sdk::{Finding, Risk};
use shared::codes::FindingCode;

use crate::codes::Code;

pub type Answer = Result<Live, Obstacle>;

/// The commit is applied, and the object is healthy on it.
pub struct Live {
    /// The live revision, which is the commit or a descendant of it.
    pub revision: String,
    /// What the object leaves unproven even so.
    pub gaps: Vec<String>,
}

impl Live {
    pub fn at(revision: &str) -> Self {
        Self {
            revision: revision.into(),
            gaps: Vec::new(),
        }
    }
}

/// Why the commit cannot be called live. Each variant holds the finding's message.
pub enum Obstacle {
    /// The object has not reached the commit yet.
    Behind(String),
    /// The status describes an earlier spec.
    StaleStatus(String),
    Syncing(String),
    NotHealthy(String),
    /// The controller keeps trying, so the failure may clear.
    Failing(String),
    /// The failure stays until someone acts.
    Failed(String),
    NeedsPerson(String),
    /// A person must act, unless a tool does it for them.
    NeedsPromoter(String),
    NoCommit(String),
    AmbiguousSource(String),
    /// The clone lacks a commit, which a fetch may bring.
    NotFetched(String),
    /// There is no clone, or its history does not answer the question.
    UnknownAncestry(String),
}

impl Obstacle {
    pub fn finding(self, subject: &str) -> Finding {
        match self {
            Self::Behind(why) | Self::StaleStatus(why) => Code::NotLive.pending(subject, why),
            Self::Syncing(why) => Code::Syncing.pending(subject, why),
            Self::NotHealthy(why) => Code::NotHealthy.pending(subject, why),
            Self::Failing(why) => Code::Failed.fail(subject, why).risk(Risk::High).retryable(),
            Self::Failed(why) => Code::Failed.fail(subject, why).risk(Risk::High),
            Self::NeedsPerson(why) => Code::NeedsAPerson.unproven(subject, why),
            Self::NeedsPromoter(why) => Code::NeedsAPerson.unproven(subject, why).retryable(),
            Self::NoCommit(why) => Code::NoCommit.unproven(subject, why),
            Self::AmbiguousSource(why) => Code::AmbiguousSource.unproven(subject, why),
            Self::NotFetched(why) => Code::CannotTell.unproven(subject, why).retryable(),
            Self::UnknownAncestry(why) => Code::CannotTell.unproven(subject, why).fix(
                "Give a full clone with --repo. If the commit reaches the cluster as an image, \
                 name that with --image.",
            ),
        }
    }
}

/// Our own words, followed by a controller's, which may be empty.
pub fn with_detail(summary: &str, detail: &str) -> String {
    format!("{summary} {detail}").trim_end().to_owned()
}
