//! GitHub's workflow runs and jobs, as the REST API and `gh run view --json` write them.

use serde::Deserialize;
use shared::fields::{self, Timestamp};

/// A reply of the REST API that lists runs or jobs. `mergeproof github jobs` lists both in one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Page {
    pub workflow_runs: Vec<Run>,
    pub jobs: Option<Vec<Job>>,
    /// How many entries there are on all of the pages.
    #[serde(deserialize_with = "fields::integer")]
    pub total_count: Option<i64>,
    /// `mergeproof github jobs` adds the id of the job that it ran in.
    pub own_job: Option<i64>,
}

/// One run of a workflow.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Run {
    /// The run's id in REST, where each job refers to it as `run_id`.
    pub id: Option<i64>,
    /// The run's id in `gh`, where the jobs are inside the run.
    #[serde(rename = "databaseId")]
    pub database_id: Option<i64>,
    #[serde(alias = "headSha")]
    pub head_sha: String,
    name: String,
    #[serde(rename = "workflowName")]
    workflow_name: String,
    #[serde(alias = "workflowDatabaseId", deserialize_with = "fields::text")]
    workflow_id: String,
    /// The workflow's file. It may end with `@` and a ref.
    path: String,
    /// What started it, such as `push`.
    pub event: String,
    #[serde(alias = "headBranch")]
    pub head_branch: String,
    #[serde(alias = "displayTitle")]
    pub display_title: String,
    pub status: Status,
    pub conclusion: Conclusion,
    /// In REST, the latest attempt. A listed job may belong to an earlier one.
    #[serde(deserialize_with = "fields::integer")]
    pub run_attempt: Option<i64>,
    /// In `gh`, the attempt that the jobs inside the run belong to.
    pub attempt: Option<i64>,
    /// `mergeproof github jobs` adds these to a run that is waiting.
    pending_deployments: Vec<PendingDeployment>,
    pub jobs: Option<Vec<Job>>,
    /// Present when a page of REST's jobs has been merged into its run.
    #[serde(deserialize_with = "fields::integer")]
    pub total_count: Option<i64>,
    /// Whether the host has masked anything in the reply that holds it.
    #[serde(skip)]
    pub is_masked: bool,
}

impl Run {
    /// What tells its workflow from every other. A name does not, as two files may share one.
    pub fn workflow_key(&self) -> Option<&str> {
        let keys = [self.workflow_id.as_str(), self.file()];
        keys.into_iter().find(|key| !key.is_empty())
    }

    pub fn file(&self) -> &str {
        self.path.split('@').next().unwrap_or_default()
    }

    pub fn file_name(&self) -> &str {
        self.file().rsplit('/').next().unwrap_or_default()
    }

    /// The workflow's name. REST calls it `name`, and puts the `run-name` there if there is one.
    pub fn workflow(&self) -> &str {
        if self.workflow_name.is_empty() {
            &self.name
        } else {
            &self.workflow_name
        }
    }

    /// The people and teams who may let a waiting run deploy.
    pub fn reviewers(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for deployment in &self.pending_deployments {
            for entry in &deployment.reviewers {
                names.push(entry.reviewer.name());
            }
        }
        names
    }
}

/// A deployment that an environment's protection rules hold back.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PendingDeployment {
    reviewers: Vec<RequiredReviewer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RequiredReviewer {
    reviewer: UserOrTeam,
}

/// A user has a login, and a team has a slug.
#[derive(Default, Deserialize)]
#[serde(default)]
struct UserOrTeam {
    login: String,
    slug: String,
}

impl UserOrTeam {
    fn name(&self) -> &str {
        if self.login.is_empty() {
            &self.slug
        } else {
            &self.login
        }
    }
}

/// One attempt at one job of a run.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Job {
    #[serde(alias = "databaseId")]
    pub id: Option<i64>,
    pub name: String,
    pub status: Status,
    pub conclusion: Conclusion,
    pub steps: Vec<Step>,
    pub run_id: Option<i64>,
    pub run_attempt: Option<i64>,
    pub head_sha: String,
    pub head_branch: String,
    pub workflow_name: String,
    #[serde(alias = "startedAt", deserialize_with = "fields::timestamp")]
    pub started_at: Option<Timestamp>,
    /// Whether the evidence was gathered from inside this job.
    #[serde(skip)]
    pub is_own: bool,
    /// Where the job's run is in the listing, if the evidence has that run.
    #[serde(skip)]
    pub run_index: Option<usize>,
    /// Whether the host has masked anything in the reply that holds it, or its run.
    #[serde(skip)]
    pub is_masked: bool,
}

impl Job {
    /// REST repeats these facts on each job, but `gh` states them only on the run.
    pub fn inherit_from(&mut self, run: &Run) {
        self.is_masked |= run.is_masked;
        self.run_id = self.run_id.or(run.database_id);
        self.run_attempt = self.run_attempt.or(run.attempt);
        if self.head_sha.is_empty() {
            self.head_sha.clone_from(&run.head_sha);
        }
        if self.head_branch.is_empty() {
            self.head_branch.clone_from(&run.head_branch);
        }
        if self.workflow_name.is_empty() {
            self.workflow_name = run.workflow().to_owned();
        }
    }
}

/// One step of a job.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Step {
    pub name: String,
    pub conclusion: Conclusion,
}

/// How far a run or a job has got.
#[derive(Default, PartialEq, Deserialize, strum::Display)]
#[serde(from = "String")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    /// The evidence leaves it out.
    #[default]
    #[strum(to_string = "")]
    Unstated,
    /// An environment's protection rules hold it back.
    Waiting,
    Completed,
    /// `queued`, `in_progress`, or a word that GitHub adds later.
    #[strum(default)]
    Other(String),
}

impl Status {
    /// Whether it is known not to have ended.
    pub fn is_unfinished(&self) -> bool {
        !matches!(self, Self::Completed | Self::Unstated)
    }
}

impl From<String> for Status {
    fn from(word: String) -> Self {
        let word = word.to_lowercase();
        match word.as_str() {
            "" => Self::Unstated,
            "waiting" => Self::Waiting,
            "completed" => Self::Completed,
            _ => Self::Other(word),
        }
    }
}

/// How a job or a step ended.
#[derive(Default, PartialEq, Deserialize, strum::Display)]
#[serde(from = "String")]
#[strum(serialize_all = "snake_case")]
pub enum Conclusion {
    /// It has not ended, or the evidence leaves it out.
    #[default]
    #[strum(to_string = "")]
    Unstated,
    Success,
    Skipped,
    /// `failure`, `cancelled`, `timed_out`, or a word that GitHub adds later.
    #[strum(default)]
    Other(String),
}

impl From<String> for Conclusion {
    fn from(word: String) -> Self {
        let word = word.to_lowercase();
        match word.as_str() {
            "" => Self::Unstated,
            "success" => Self::Success,
            "skipped" => Self::Skipped,
            _ => Self::Other(word),
        }
    }
}
