//! The repository of `--repo`, as checks see it. Its answers are recorded, so that a bundle can
//! give them again without the repository.

mod fates;
mod history;
mod program;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use self::history::{History, StatedCommit};
pub use self::program::Git;
use crate::model::{Ancestry, ChangedFile, Difference};
use crate::support::{digest, limits};

/// Everything that git said during a run.
#[derive(Clone, Default)]
pub struct GitAnswers {
    /// `None` if no check asked.
    pub remotes: Option<Vec<String>>,
    /// By `ANCESTOR DESCENDANT`.
    pub ancestry: BTreeMap<String, Ancestry>,
    /// By the two commits and the paths, as a JSON list.
    pub differences: BTreeMap<String, Difference>,
    /// By `COMMIT LATER`.
    pub changed_files: BTreeMap<String, Result<Vec<ChangedFile>, String>>,
}

impl GitAnswers {
    fn check_count(&self) -> Result<()> {
        ensure!(
            self.ancestry.len() + self.differences.len() + self.changed_files.len()
                < limits::GIT_QUESTIONS,
            "it asked git more than {} questions",
            limits::GIT_QUESTIONS
        );
        Ok(())
    }
}

const ONLY_HEX: &str = "only hex commit ids can be compared";
const NO_REPOSITORY: &str = "there is no repository to ask; give a clone with --repo";

#[derive(Default)]
pub struct Repository {
    /// `None` without `--repo`, and in a replay.
    git: Option<Git>,
    /// What answers in git's place, in a policy's test case.
    history: Option<History>,
    answers: Mutex<GitAnswers>,
    /// The questions of ancestry that a fetch has already been made for.
    fetched_for: BTreeSet<String>,
}

impl Repository {
    pub fn open(folder: &Path) -> Result<Self> {
        let git = Git::new(folder);
        git.text(&["rev-parse", "--git-dir"])
            .context("--repo is not a usable git repository")?;
        Ok(Self {
            git: Some(git),
            ..Self::default()
        })
    }

    pub fn recorded(answers: GitAnswers) -> Self {
        Self {
            answers: answers.into(),
            ..Self::default()
        }
    }

    pub fn faked(history: History, remotes: Vec<String>) -> Self {
        let answers = GitAnswers {
            remotes: Some(remotes),
            ..GitAnswers::default()
        };
        Self {
            history: Some(history),
            ..Self::recorded(answers)
        }
    }

    /// A commit that is still missing after a fetch was made for it will never come.
    pub fn having_fetched_for(self, questions: BTreeSet<String>) -> Self {
        Self {
            fetched_for: questions,
            ..self
        }
    }

    pub fn has(&self, commit: &str) -> bool {
        let Some(git) = self.git.as_ref().filter(|_| digest::is_commit_id(commit)) else {
            return false;
        };
        git.full_commit_id(commit).is_ok_and(|id| id.is_some())
    }

    pub fn answers(&self) -> MutexGuard<'_, GitAnswers> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The URLs of its remotes, without credentials.
    pub fn remotes(&self) -> Vec<String> {
        let mut answers = self.answers();
        let remotes = answers.remotes.get_or_insert_with(|| match &self.git {
            Some(git) => git.remotes(),
            None => Vec::new(),
        });
        remotes.clone()
    }

    pub fn is_ancestor(&self, ancestor: &str, descendant: &str) -> Result<Ancestry> {
        let ancestor = ancestor.to_lowercase();
        let descendant = descendant.to_lowercase();
        // A name such as `main` would resolve locally, and prove nothing about what is live.
        if !digest::is_commit_id(&ancestor) || !digest::is_commit_id(&descendant) {
            return Ok(Ancestry::CannotTell(ONLY_HEX.into()));
        }
        // One id may be an abbreviation of the other.
        if ancestor.starts_with(&descendant) || descendant.starts_with(&ancestor) {
            return Ok(Ancestry::Yes);
        }
        let mut answers = self.answers();
        answers.check_count()?;
        let answer = answers
            .ancestry
            .entry(format!("{ancestor} {descendant}"))
            .or_insert_with(|| self.ask_ancestry(&ancestor, &descendant));
        Ok(answer.clone())
    }

    fn ask_ancestry(&self, ancestor: &str, descendant: &str) -> Ancestry {
        if let Some(history) = &self.history {
            return history.is_ancestor(ancestor, descendant);
        }
        let Some(git) = &self.git else {
            return Ancestry::CannotTell(NO_REPOSITORY.into());
        };
        match git.is_ancestor(ancestor, descendant) {
            Ok(Ancestry::Missing(_))
                if self
                    .fetched_for
                    .contains(&format!("{ancestor} {descendant}")) =>
            {
                let missing = if self.has(ancestor) {
                    descendant
                } else {
                    ancestor
                };
                Ancestry::CannotTell(format!(
                    "a fetch did not bring commit {missing}, so it is from another repository; if \
                     your commit reaches the cluster as an image, name that with --image"
                ))
            }
            Ok(answer) => answer,
            Err(error) => Ancestry::CannotTell(format!("{error:#}")),
        }
    }

    /// The inner error says why git cannot tell.
    pub fn changed_files(
        &self,
        commit: &str,
        later: &str,
    ) -> Result<Result<Vec<ChangedFile>, String>> {
        let commit = commit.to_lowercase();
        let later = later.to_lowercase();
        if !digest::is_commit_id(&commit) || !digest::is_commit_id(&later) {
            return Ok(Err(ONLY_HEX.into()));
        }
        let mut answers = self.answers();
        answers.check_count()?;
        let answer = answers.changed_files.entry(format!("{commit} {later}"));
        let answer = answer.or_insert_with(|| match (&self.git, &self.history) {
            (Some(git), _) => git
                .fates(&commit, &later)
                .map_err(|error| format!("{error:#}")),
            (None, Some(history)) => history.fates(&commit, &later),
            (None, None) => Err(NO_REPOSITORY.into()),
        });
        Ok(answer.clone())
    }

    pub fn compare_paths(&self, first: &str, second: &str, paths: &[String]) -> Result<Difference> {
        let first = first.to_lowercase();
        let second = second.to_lowercase();
        if !digest::is_commit_id(&first) || !digest::is_commit_id(&second) {
            return Ok(Difference::CannotTell(ONLY_HEX.into()));
        }
        let mut answers = self.answers();
        answers.check_count()?;
        let question = serde_json::to_string(&(&first, &second, paths))?;
        let answer = answers.differences.entry(question).or_insert_with(|| {
            if let Some(history) = &self.history {
                return history.compare_paths(&first, &second, paths);
            }
            let Some(git) = &self.git else {
                return Difference::CannotTell(NO_REPOSITORY.into());
            };
            git.compare_paths(&first, &second, paths)
                .unwrap_or_else(|error| Difference::CannotTell(format!("{error:#}")))
        });
        Ok(answer.clone())
    }

    /// Fetches if a check asked about a commit that the clone lacks. Gives the questions of
    /// ancestry that it fetched for, or `None` if there was no need.
    pub fn fetch_missing(&self, limit: Duration) -> Result<Option<BTreeSet<String>>> {
        let mut answers = self.answers().clone();
        answers
            .ancestry
            .retain(|_, answer| matches!(answer, Ancestry::Missing(_)));
        let mut differences = answers.differences.values();
        let is_missing = !answers.ancestry.is_empty()
            || differences.any(|answer| matches!(answer, Difference::Missing(_)));
        match &self.git {
            Some(git) if is_missing => {
                git.fetch(limit)?;
                Ok(Some(answers.ancestry.into_keys().collect()))
            }
            _ => Ok(None),
        }
    }
}
