//! One check of a policy, with its component loaded and its settings validated.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};

use super::inputs::missing_flags;
use super::policy::{CheckSpec, PolicyInfo, ResolvedCheck};
use super::{Case, accounting};
use crate::evidence::Evidence;
use crate::model::{
    ComponentIdentity, Description, Finding, Input, Kind, Need, Outcome, Phase, Problem,
};
use crate::sandbox::{Component, View, Wasm};
use crate::support::formats;
use crate::support::suggest::{did_you_mean, with_suggestion};

pub struct LoadedCheck {
    /// What its policy calls it, in `needs` and in waivers.
    pub name: String,
    /// What reports call it. That is its name, unless another file has a check of that name.
    pub id: String,
    /// The ids of the checks that must pass first.
    pub needs: Vec<String>,
    pub spec: CheckSpec,
    pub wasm: Wasm,
    /// A check that cannot load is an error of its own, and the others still run.
    pub(super) ready: Result<Ready>,
    /// What it printed while it described itself.
    pub(super) printed: String,
}

pub(super) struct Answer {
    pub outcome: Outcome,
    /// The findings to add if it would pass, for files that it left unaccounted for.
    pub unread: Vec<Finding>,
}

/// A component that has accepted its settings.
pub(super) struct Ready {
    component: Arc<Component>,
    description: Description,
}

impl LoadedCheck {
    pub(super) fn load(resolved: ResolvedCheck, component: &Result<Arc<Component>>) -> Self {
        let ResolvedCheck { spec, wasm } = resolved;
        let mut printed = String::new();
        let ready = Ready::new(&spec, component, &mut printed);
        let name = match (&spec.id, &ready) {
            (Some(id), _) => id.clone(),
            (None, Ok(ready)) => ready.description.name.clone(),
            (None, Err(_)) => spec.component.stem().to_owned(),
        };
        Self {
            id: name.clone(),
            name,
            needs: Vec::new(),
            spec,
            wasm,
            ready,
            printed,
        }
    }

    pub fn load_error(&self) -> Option<anyhow::Error> {
        let error = self.ready.as_ref().err()?;
        Some(anyhow!("{error:#}"))
    }

    pub(super) fn identity(&self) -> Option<ComponentIdentity> {
        let description = &self.ready.as_ref().ok()?.description;
        Some(ComponentIdentity {
            name: description.name.clone(),
            version: description.version.clone(),
            sha256: self.wasm.sha256.clone(),
        })
    }

    pub(super) fn phase(&self) -> Option<Phase> {
        self.ready.as_ref().ok()?.description.phase
    }

    /// The declared kinds of its required inputs, each once.
    pub(super) fn required_kinds(&self) -> Vec<String> {
        let mut words = Vec::new();
        for input in self.inputs() {
            if input.need == Need::Required && input.kind != Kind::Any {
                words.push(input.kind.word().to_owned());
            }
        }
        words.sort();
        words.dedup();
        words
    }

    /// What it reads, under its own names for it. A check that did not load reads nothing.
    pub(super) fn inputs(&self) -> &[Input] {
        match &self.ready {
            Ok(ready) => &ready.description.inputs,
            Err(_) => &[],
        }
    }

    /// What it reads, under the run's names for it.
    pub fn evidence_names(&self) -> impl Iterator<Item = &str> {
        self.inputs()
            .iter()
            .map(|input| self.spec.evidence_name(&input.name))
    }

    /// The run's names for its inputs of the kind `reviewed-plan`.
    pub(super) fn reviewed_plan_names(&self) -> impl Iterator<Item = &str> {
        let inputs = self.inputs().iter();
        inputs
            .filter(|input| input.kind == Kind::ReviewedPlan)
            .map(|input| self.spec.evidence_name(&input.name))
    }

    /// Runs the check, and adds what it prints to `printed`.
    pub(super) fn run(
        &self,
        case: &Case,
        policy: &PolicyInfo,
        printed: &mut String,
    ) -> Result<Answer> {
        let ready = self.ready.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let inputs = self.inputs_as_given();
        require_evidence(&inputs, case)?;
        let view = self.view(case, policy);
        let factor = self.spec.budget_factor();
        let reply = ready.component.run(self.spec.settings_json(), view, factor);
        *printed += &reply.printed;
        let mut outcome = reply
            .answer?
            .map_err(|problem| locate(&problem, &self.spec, &case.evidence))?;
        let asked = &reply.trace.asked;
        for name in self.undeclared_intents() {
            if case.evidence.intent_states_values(&name) && asked.iter().any(|it| it.0 == name) {
                let id = &self.id;
                outcome.gaps.push(format!(
                    "{id} does not declare that it reads intents, so it was not given their `values`"
                ));
            }
        }
        let unread = accounting::findings(&inputs, asked, &outcome, &case.evidence);
        Ok(Answer { outcome, unread })
    }

    /// The run's names for the intents that it reads without declaring their kind. It may have been
    /// built with release 1.0.0, which refuses any key that came later.
    fn undeclared_intents(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for input in self.inputs().iter().filter(|input| input.kind == Kind::Any) {
            let name = self.spec.evidence_name(&input.name);
            if [name, &input.name]
                .map(Kind::of_name)
                .contains(&Kind::Intent)
            {
                names.insert(name.into());
            }
        }
        names
    }

    /// Its inputs, under the run's names for them.
    fn inputs_as_given(&self) -> Vec<Input> {
        let mut inputs = self.inputs().to_vec();
        for input in &mut inputs {
            input.name = self.spec.evidence_name(&input.name).into();
        }
        inputs
    }

    fn view(&self, case: &Case, policy: &PolicyInfo) -> View {
        let inputs = self.inputs().iter().map(|input| {
            let evidence_name = self.spec.evidence_name(&input.name);
            (input.name.clone(), evidence_name.to_owned())
        });
        View {
            evidence: case.evidence.clone(),
            repository: case.repository.clone(),
            facts: case.facts.clone(),
            trust_intent: self.spec.trust_intent,
            undeclared_intents: self.undeclared_intents(),
            policy_files: policy.own_files.clone(),
            inputs: inputs.collect(),
            raw_plan: self.spec.raw_plan,
        }
    }
}

impl Ready {
    fn new(
        spec: &CheckSpec,
        component: &Result<Arc<Component>>,
        printed: &mut String,
    ) -> Result<Self> {
        let component = match component {
            Ok(component) => component.clone(),
            Err(error) => return Err(spec.place.error(&["use"], &format!("{error:#}"))),
        };
        let reply = component.describe(Some(spec.settings_json()), spec.budget_factor());
        *printed = reply.printed;
        let description = reply
            .answer?
            .map_err(|problem| locate(&problem, spec, &Evidence::default()))?;
        ensure!(
            semver::Version::parse(&description.version).is_ok(),
            "the check's version is not a semantic version, such as 1.0.0"
        );
        check_aliases(spec, &description.inputs)?;
        Ok(Self {
            component,
            description,
        })
    }
}

fn require_evidence(inputs: &[Input], case: &Case) -> Result<()> {
    match missing_flags(inputs, &case.facts, &case.evidence.names()) {
        Some(flags) => bail!("this check needs {flags}"),
        None => Ok(()),
    }
}

/// A policy can rename only what the check reads.
fn check_aliases(spec: &CheckSpec, inputs: &[Input]) -> Result<()> {
    let known: Vec<&str> = inputs.iter().map(|input| input.name.as_str()).collect();
    for name in spec.aliases.keys() {
        if !known.contains(&name.as_str()) {
            let suggestion = did_you_mean(name, known);
            let message = format!("this check reads nothing called `{name}`{suggestion}");
            return Err(spec.place.error(&["evidence", name], &message));
        }
    }
    Ok(())
}

/// Gives a check's problem the file and line of its cause.
fn locate(problem: &Problem, spec: &CheckSpec, evidence: &Evidence) -> anyhow::Error {
    let message = &problem.message;
    let Some(source) = &problem.source else {
        return anyhow!("{message}");
    };
    if source == "settings" {
        let mut path = vec!["with"];
        path.extend(problem.path.iter().map(String::as_str));
        return spec.place.error(&path, message);
    }
    match evidence.source_text(source) {
        Some((label, text)) => formats::error_at(label, text, &problem.path, message),
        None => anyhow!("{source}: {}", with_suggestion(message)),
    }
}
