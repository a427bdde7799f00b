//! The settings, which say which workflow, job and step do the apply.

use mergeproof_sdk::{Pattern, Problem};
use shared::comparison::Ignored;

use crate::names;

/// Stands for `--stack` in a pattern.
const STACK: &str = "{stack}";

/// The first three are patterns for names, and are compared without case.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    workflow: Option<String>,
    job: Option<String>,
    step: Option<String>,
    events: Vec<String>,
    pub ignore: Ignored,
}

/// Which jobs a run of the check is about: the settings, together with the run's flags.
pub struct Wanted<'a> {
    /// In lower case. It may be abbreviated.
    pub commit: &'a str,
    pub stack: Option<&'a str>,
    pub workflow: Option<Name>,
    pub job: Option<Name>,
    pub step: Option<Name>,
    /// The events whose runs count. Empty if the policy does not say.
    pub events: &'a [String],
}

/// A setting's pattern.
pub struct Name {
    written: String,
    pub pattern: Pattern,
    pub names_stack: bool,
}

impl Name {
    fn new(setting: Option<&str>, stack: Option<&str>) -> Result<Option<Self>, Problem> {
        let Some(setting) = setting else {
            return Ok(None);
        };
        let names_stack = setting.contains(STACK);
        if names_stack && stack.is_none() {
            return Err(Problem::new(format!(
                "the pattern `{setting}` needs the stack's name; give it with --stack"
            )));
        }
        let written = setting.replace(STACK, stack.unwrap_or_default());
        Ok(Some(Self {
            pattern: Pattern::new(written.to_lowercase()),
            written,
            names_stack,
        }))
    }

    pub fn matches(&self, name: &str) -> bool {
        self.pattern.matches(&name.to_lowercase())
    }
}

impl<'a> Wanted<'a> {
    pub fn new(
        commit: &'a str,
        stack: Option<&'a str>,
        settings: &'a Settings,
    ) -> Result<Self, Problem> {
        Ok(Self {
            commit,
            stack,
            workflow: Name::new(settings.workflow.as_deref(), stack)?,
            job: Name::new(settings.job.as_deref(), stack)?,
            step: Name::new(settings.step.as_deref(), stack)?,
            events: &settings.events,
        })
    }

    /// The subject of findings about no single job.
    pub fn job_pattern(&self) -> &str {
        self.job.as_ref().map_or("*apply*", |job| &job.written)
    }

    /// Whether the pattern can match more than one name, so that one success may not be the last.
    pub fn can_match_several_jobs(&self) -> bool {
        self.job_pattern().contains('*')
    }

    /// The stack whose job must be picked out of those that match, unless the settings do that.
    pub fn stack_to_find(&self) -> Option<&'a str> {
        let mut patterns = [&self.workflow, &self.job].into_iter().flatten();
        if patterns.any(|name| name.names_stack) || !self.can_match_several_jobs() {
            return None;
        }
        self.stack
    }

    pub fn is_commit(&self, head_sha: &str) -> bool {
        head_sha.to_lowercase().starts_with(self.commit)
    }

    pub fn selects_job(&self, name: &str) -> bool {
        match &self.job {
            Some(job) => job.matches(name),
            None => names::is_apply_job(name),
        }
    }
}
