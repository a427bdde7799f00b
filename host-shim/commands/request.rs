//! One run, as the library's users and the command line ask for it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Result, ensure};

use super::progress::StandardError;
use crate::engine::receipt::Key;
use crate::engine::{self, Case, ComponentName, Gate, ResolvedPolicy};
use crate::evidence::{Repository, Source};
use crate::model::{Day, Report, RunFacts};
use crate::remote::registry::RegistryOptions;
use crate::remote::resolve::{GitRef, LoadedPolicy, Resolver};
use crate::sandbox::{BuiltIn, Cache};
use crate::support::digest;
use crate::support::files::{self, Content};

/// What to judge, and by which policy. It does what `mergeproof check` does.
#[derive(Clone, Default)]
pub struct Request {
    pub(super) sources: Vec<Source>,
    pub(super) policies: Vec<PathBuf>,
    pub(super) policy_ref: Option<String>,
    pub(super) uses: Vec<String>,
    pub(super) facts: RunFacts,
    pub(super) repository: Option<PathBuf>,
    pub(super) cache: Option<PathBuf>,
    pub(super) registries: RegistryOptions,
    pub(super) key: Option<Key>,
    pub(super) is_text_only: bool,
    pub(super) is_one_of_several: bool,
}

/// The names of the evidence that one stack will have.
pub(super) struct StackEvidence<'a> {
    pub stack: Option<&'a str>,
    pub names: Vec<&'a str>,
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
        self.policies = vec![file_or_name.into()];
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
        self.run()
            .unwrap_or_else(|error| Report::error(&error, &self.facts))
    }
}

// The steps of a run, which the commands also take one by one.
impl Request {
    fn run(&self) -> Result<Report> {
        let given = StackEvidence {
            stack: self.facts.stack.as_deref(),
            names: self.evidence_names(),
        };
        let gate = self.gate(&[given])?;
        let mut request = self.clone();
        request.set_the_day(&gate);
        Ok(match request.case(&gate, &self.sources) {
            Ok(case) => gate.judge(&case),
            Err(error) => gate.error(&error, &self.facts),
        })
    }

    pub(super) fn evidence_names(&self) -> Vec<&str> {
        self.sources.iter().map(|it| it.name.as_str()).collect()
    }

    /// The clock is read only for a policy that needs it, so that no other run's bundle has a day.
    pub(super) fn set_the_day(&mut self, gate: &Gate) {
        if self.facts.today.is_none() && gate.policy.has_dated_waiver() {
            self.facts.today = Some(Day::of(SystemTime::now()));
        }
    }

    /// A copy with every file read now, for a run whose commands might go on to replace one.
    pub(super) fn with_files_held(&self) -> Result<Self> {
        let mut request = self.clone();
        for source in &mut request.sources {
            source.content = Content::Memory(source.content.whole()?);
        }
        Ok(request)
    }

    /// Loads the checks for the evidence of these stacks.
    pub(super) fn gate(&self, given: &[StackEvidence]) -> Result<Gate> {
        self.check_commit()?;
        let gate = if self.names_checks() {
            self.named_gate()?
        } else {
            self.default_gate(given)?
        };
        let mut names: Vec<&str> = given.iter().flat_map(|stack| stack.names.clone()).collect();
        if self.facts.exit_code.is_some() {
            names.push(RunFacts::EXIT_CODE);
        }
        gate.refuse_unread(&names)?;
        Ok(gate)
    }

    /// Loads the checks that the request names.
    pub(super) fn named_gate(&self) -> Result<Gate> {
        let mut policy = self.resolve_policy()?;
        for name in &self.uses {
            let component = ComponentName::new(name);
            // A recipe adds `--use plan-intent` whenever there is an intent, whether or not the
            // policy has that check already.
            if !policy.uses(&component) {
                let wasm = self.resolver().resolve(&component)?;
                policy.add(component, wasm, None);
            }
        }
        Gate::load(policy, self.compile_cache().as_ref())
    }

    /// Each stack gets the default checks that it would get if it were alone.
    fn default_gate(&self, given: &[StackEvidence]) -> Result<Gate> {
        let mut stacks_by_check: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for StackEvidence { stack, names } in given {
            for check in engine::default_checks(&self.facts, names)? {
                let stacks = stacks_by_check.entry(check).or_default();
                stacks.push(stack.unwrap_or_default().into());
            }
        }
        let mut policy = self.resolve_policy()?;
        for built_in in BuiltIn::checks() {
            if let Some(stacks) = stacks_by_check.remove(built_in.name) {
                let only_some = (stacks.len() < given.len()).then_some(stacks);
                policy.add(
                    ComponentName::new(built_in.name),
                    built_in.wasm(),
                    only_some,
                );
            }
        }
        Gate::load(policy, self.compile_cache().as_ref())
    }

    pub(super) fn names_checks(&self) -> bool {
        !self.policies.is_empty() || !self.uses.is_empty()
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
            is_text_only: self.is_text_only,
            is_one_of_several: self.is_one_of_several,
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

    fn resolve_policy(&self) -> Result<ResolvedPolicy> {
        self.resolver().resolve_policy(self.read_policy()?)
    }

    fn read_policy(&self) -> Result<LoadedPolicy> {
        let git_ref = self.policy_ref.as_ref().map(|name| GitRef {
            repository: self.repository.as_deref().unwrap_or(Path::new(".")),
            name,
        });
        LoadedPolicy::read(&self.policies, git_ref)
    }

    /// `None` if the policy cannot be read, or is a stream that may have been read already.
    pub(super) fn policy_sha256(&self) -> Option<String> {
        let mut paths = self.policies.iter();
        if paths.any(|path| files::is_standard_input(path) || files::is_stream(path)) {
            return None;
        }
        self.read_policy().ok()?.effective.info.sha256()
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
