//! Chooses the checks for a run that names no policy and no check.

use anyhow::{Result, anyhow, ensure};

use super::inputs::missing_flags;
use crate::model::{Input, Need, RunFacts};
use crate::sandbox::BuiltIn;
use crate::support::suggest::did_you_mean;

/// A check that `plugins/default-checks.txt` lists.
struct Candidate {
    name: &'static str,
    inputs: Vec<Input>,
    /// The flags that it would still need. `None` if it can run.
    missing: Option<String>,
}

impl Candidate {
    fn reads(&self, evidence: &str) -> bool {
        self.inputs.iter().any(|input| input.name == evidence)
    }

    fn requires(&self, evidence: &str) -> bool {
        let mut inputs = self.inputs.iter();
        inputs.any(|input| input.name == evidence && input.need == Need::Required)
    }
}

/// The names of the default checks that have their evidence in `given`.
///
/// Evidence that none of them reads is an error, since a pass would say nothing about it.
pub fn default_checks(facts: &RunFacts, given: &[&str]) -> Result<Vec<String>> {
    let mut candidates = Vec::new();
    for built_in in BuiltIn::checks() {
        if let Some(inputs) = built_in.default_inputs() {
            candidates.push(Candidate {
                name: built_in.name,
                missing: missing_flags(&inputs, facts, given),
                inputs,
            });
        }
    }
    let chosen: Vec<&Candidate> = candidates
        .iter()
        .filter(|candidate| candidate.missing.is_none())
        .collect();

    for evidence in given {
        // Another check may read it on the side, which must not hide a forgotten `--commit`.
        let lacks_only_a_flag = |check: &Candidate| {
            check.requires(evidence)
                && check
                    .missing
                    .as_ref()
                    .is_some_and(|flags| !flags.contains("`-e "))
        };
        if !chosen.iter().any(|check| check.reads(evidence))
            || candidates.iter().any(lacks_only_a_flag)
        {
            return Err(explain_unread(evidence, &candidates));
        }
    }
    ensure!(
        !chosen.is_empty(),
        "there is nothing to judge; give a plan, as in `mergeproof check plan.json`, \
         or evidence with -e NAME=FILE"
    );
    Ok(chosen.iter().map(|check| check.name.to_owned()).collect())
}

fn explain_unread(evidence: &str, candidates: &[Candidate]) -> anyhow::Error {
    // The check that cannot do without it is the one that the user most likely meant.
    let requiring = candidates.iter().filter(|check| check.requires(evidence));
    for candidate in requiring.chain(candidates) {
        if candidate.reads(evidence)
            && let Some(flags) = &candidate.missing
        {
            let check = candidate.name;
            return anyhow!("no check can read `{evidence}` yet: {check} also needs {flags}");
        }
    }
    let inputs = candidates.iter().flat_map(|candidate| &candidate.inputs);
    let suggestion = did_you_mean(evidence, inputs.map(|input| input.name.as_str()));
    anyhow!("no built-in check reads evidence called `{evidence}`{suggestion}")
}
