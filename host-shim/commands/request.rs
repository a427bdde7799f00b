//! One run, as the library's users and the command line ask for it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::progress::StandardError;
use crate::engine::receipt::Key;
use crate::engine::{self, Case, ComponentName, Gate, Policy, ResolvedPolicy};
use crate::evidence::{Repository, Source};
use crate::model::{Report, RunFacts};
use crate::remote::registry::RegistryOptions;
use crate::remote::resolve::{self, GitRef, Origin, Resolver};
use crate::sandbox::Cache;
use crate::support::digest;
use crate::support::files::Content;

/// What to judge, and by which policy. It does what `mergeproof check` does.
#[derive(Clone, Default)]
pub struct Request {
    pub(super) sources: Vec<Source>,
    pub(super) policy: Option<PathBuf>,
    pub(super) policy_ref: Option<String>,
    pub(super) uses: Vec<String>,
    pub(super) facts: RunFacts,
    pub(super) repository: Option<PathBuf>,
    pub(super) cache: Option<PathBuf>,
    pub(super) registries: RegistryOptions,
    pub(super) key: Option<Key>,
    pub(super) skips_fingerprint: bool,
}

/// A run that reached its checks.
pub(super) struct Judged {
    pub gate: Gate,
    pub case: Case,
    pub report: Report,
}

impl Request {
    /// With no policy and no check, each of the default checks runs that has its evidence.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file's content under a name, as `-e NAME=FILE` does.
    pub fn evidence(mut self, name: &str, content: impl Into<Vec<u8>>) -> Self {
        self.sources.push(Source::new(name, name, content.into()));
        self
    }

    /// A policy file, or the name of a ready policy.
    pub fn policy(mut self, file_or_name: impl Into<PathBuf>) -> Self {
        self.policy = Some(file_or_name.into());
        self
    }

    /// Adds a check with its default settings, as `--use` does.
    pub fn check(mut self, component: &str) -> Self {
        self.uses.push(component.into());
        self
    }

    /// The commit that is being judged, in hex.
    pub fn commit(mut self, id: &str) -> Self {
        self.facts.commit = Some(id.to_lowercase());
        self
    }

    /// The stack's name.
    pub fn stack(mut self, name: &str) -> Self {
        self.facts.stack = Some(name.into());
        self
    }

    /// The exit code that `exit-code` judges.
    pub fn exit_code(mut self, code: i32) -> Self {
        self.facts.exit_code = Some(code);
        self
    }

    /// A git clone to ask about ancestry.
    pub fn repository(mut self, folder: impl Into<PathBuf>) -> Self {
        self.repository = Some(folder.into());
        self
    }

    /// Runs the checks. Whatever goes wrong, the answer is a report.
    pub fn judge(&self) -> Report {
        match self.run() {
            Ok(judged) => judged.report,
            Err(error) => Report::error(&error, &self.facts),
        }
    }
}

// The steps of a run, which the commands also take one by one.
impl Request {
    pub(super) fn run(&self) -> Result<Judged> {
        let gate = self.gate(&[])?;
        let case = self.case(&gate, &self.sources)?;
        let report = gate.judge(&case);
        Ok(Judged { gate, case, report })
    }

    /// A copy with every file read now, for a run whose commands might go on to replace one.
    pub(super) fn with_files_held(&self) -> Result<Self> {
        let mut request = self.clone();
        for source in &mut request.sources {
            source.content = Content::Memory(source.content.whole()?);
        }
        Ok(request)
    }

    /// Loads the checks for this request's evidence, and for the names that are still `to_gather`.
    pub(super) fn gate(&self, to_gather: &[&str]) -> Result<Gate> {
        self.check_commit()?;
        let mut names: Vec<&str> = self
            .sources
            .iter()
            .map(|source| source.name.as_str())
            .collect();
        names.extend(to_gather);
        let uses = if self.names_checks() {
            self.uses.clone()
        } else {
            engine::default_checks(&self.facts, &names)?
        };
        let gate = self.load_gate(&uses)?;
        if self.facts.exit_code.is_some() {
            names.push(RunFacts::EXIT_CODE);
        }
        gate.refuse_unread(&names)?;
        Ok(gate)
    }

    /// Loads the checks that the request names, for evidence that comes from elsewhere.
    pub(super) fn named_gate(&self) -> Result<Gate> {
        self.load_gate(&self.uses)
    }

    pub(super) fn names_checks(&self) -> bool {
        self.policy.is_some() || !self.uses.is_empty()
    }

    pub(super) fn case(&self, gate: &Gate, sources: &[Source]) -> Result<Case> {
        self.case_in(self.open_repository()?, gate, sources)
    }

    pub(super) fn open_repository(&self) -> Result<Repository> {
        match &self.repository {
            Some(folder) => Repository::open(folder),
            None => Ok(Repository::default()),
        }
    }

    pub(super) fn case_in(
        &self,
        repository: Repository,
        gate: &Gate,
        sources: &[Source],
    ) -> Result<Case> {
        Ok(Case {
            skips_fingerprint: self.skips_fingerprint,
            evidence: Arc::new(gate.read_evidence(sources, &self.facts, self.key.as_ref())?),
            facts: self.facts.clone(),
            repository: Arc::new(repository),
            ..Case::default()
        })
    }

    pub(super) fn resolver(&self) -> Resolver<'_> {
        Resolver::new(&self.registries, &StandardError)
    }

    pub(super) fn compile_cache(&self) -> Option<Cache> {
        Some(Cache {
            folder: self.cache.clone()?,
            console: &StandardError,
        })
    }

    fn load_gate(&self, uses: &[String]) -> Result<Gate> {
        let mut policy = self.resolve_policy()?;
        for name in uses {
            let component = ComponentName::new(name);
            // A recipe adds `--use plan-intent` whenever there is an intent, whether or not the
            // policy has that check already.
            if !policy.uses(&component) {
                let wasm = self.resolver().resolve(&component)?;
                policy.add(component, wasm);
            }
        }
        Gate::load(policy, self.compile_cache().as_ref())
    }

    fn resolve_policy(&self) -> Result<ResolvedPolicy> {
        let git_ref = self.policy_ref.as_ref().map(|name| GitRef {
            repository: self.repository.as_deref().unwrap_or(Path::new(".")),
            name,
        });
        let (policy, origin) = match &self.policy {
            Some(name) => resolve::load_policy(name, git_ref)?,
            None => (Policy::implicit(), Origin::default()),
        };
        self.resolver().resolve_policy(policy, origin)
    }

    fn check_commit(&self) -> Result<()> {
        ensure!(
            self.facts
                .commit
                .as_deref()
                .is_none_or(digest::is_commit_id),
            "--commit takes a commit id of 7 to 64 hex digits; for a branch or HEAD, \
             give \"$(git rev-parse HEAD)\""
        );
        Ok(())
    }
}
