//! The host's answers to a check's questions.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wasmtime::{Result, bail, ensure, format_err};
use wasmtime_wasi::p2::OutputStream;
use wasmtime_wasi::p2::pipe::MemoryOutputPipe;

use super::bindings::{context, declarations, documents, objects, plans, repository, types};
use super::convert;
use super::declared::Declared;
use super::limiter::Limiter;
use super::wasi::Wasi;
use crate::evidence::{Details, Differences, Evidence, MaskedObject, Repository};
use crate::model::{Document, Form, RunFacts};

/// What one check may see.
#[derive(Clone, Default)]
pub struct View {
    pub evidence: Arc<Evidence>,
    pub repository: Arc<Repository>,
    pub facts: RunFacts,
    pub trust_intent: bool,
    pub policy_files: Vec<String>,
    /// From the check's name for each input that it listed, to the run's name for it.
    pub inputs: BTreeMap<String, String>,
    /// The run's names for the intents that it gets with only the keys of release 1.0.0.
    pub undeclared_intents: BTreeSet<String>,
    /// Whether it may read the plan unmasked.
    pub raw_plan: bool,
}

/// The inputs that a check asked for, by the run's names for them, and in what form.
pub type Asked = BTreeSet<(String, Form)>;

/// What the host learns about a check from its calls.
#[derive(Default)]
pub struct Trace {
    pub(super) declared: Declared,
    pub asked: Asked,
}

/// What one store holds.
pub struct Host {
    pub view: View,
    pub limiter: Limiter,
    pub printed: MemoryOutputPipe,
    /// Made when the check first calls WASI.
    pub wasi: Option<Wasi>,
    /// Set once nobody is waiting for the check's answer.
    pub abandoned: Arc<AtomicBool>,
    pub trace: Trace,
    /// A check asks several things about one change in a row. Keeping more would hold the plan.
    pub last_details: Option<(u32, Details)>,
    pub last_differences: Option<(u32, Differences)>,
}

impl Host {
    pub fn stop_if_abandoned(&self) -> Result<()> {
        ensure!(
            !self.abandoned.load(Ordering::Relaxed),
            "it ran past its time limit"
        );
        Ok(())
    }

    /// The run's name for an input, which the check must have listed.
    fn input(&self, name: &str) -> Result<&str> {
        self.stop_if_abandoned()?;
        match self.view.inputs.get(name) {
            Some(input) => Ok(input),
            None => bail!("it asked for `{name}`, which its description does not list as evidence"),
        }
    }

    /// As [`Self::input`], and notes that the check has asked for it.
    fn asked_for(&mut self, name: &str, form: Form) -> Result<String> {
        let input = self.input(name)?.to_owned();
        self.trace.asked.insert((input.clone(), form));
        Ok(input)
    }

    /// All inputs share one range of ids, so a check could otherwise guess its way into another.
    fn require_listed(&self, input: &str) -> Result<()> {
        self.stop_if_abandoned()?;
        let is_listed = self.view.inputs.values().any(|listed| listed == input);
        ensure!(is_listed, "it asked for evidence that it does not list");
        Ok(())
    }

    /// The input that holds a change, and its plan's position there.
    fn place_of_change(&self, id: u32) -> Result<(&str, u32)> {
        let (input, plan) = self.view.evidence.plans.place_of(id).map_err(to_trap)?;
        self.require_listed(input)?;
        Ok((input, plan))
    }

    fn details(&mut self, id: u32) -> Result<&Details> {
        self.place_of_change(id)?;
        let details = match self.last_details.take() {
            Some((last, details)) if last == id => details,
            _ => self.view.evidence.details(id).map_err(to_trap)?,
        };
        Ok(&self.last_details.insert((id, details)).1)
    }

    fn differences(&mut self, id: u32) -> Result<&Differences> {
        self.place_of_change(id)?;
        let differences = match self.last_differences.take() {
            Some((last, differences)) if last == id => differences,
            _ => self.view.evidence.differences(id).map_err(to_trap)?,
        };
        Ok(&self.last_differences.insert((id, differences)).1)
    }

    fn documents(&self, input: &str) -> Cow<'_, [Document]> {
        if self.view.undeclared_intents.contains(input) {
            return self.view.evidence.intents_of_first_release(input).into();
        }
        self.view.evidence.documents(input)
    }

    fn object(&self, id: u32) -> Result<&MaskedObject> {
        let object = self.view.evidence.object(id).map_err(to_trap)?;
        self.require_listed(&object.input)?;
        Ok(object)
    }
}

fn to_trap(error: anyhow::Error) -> wasmtime::Error {
    format_err!("{error:#}")
}

impl types::Host for Host {}

impl declarations::Host for Host {
    fn input_kind(&mut self, input: String, kind: String) -> Result<()> {
        self.trace.declared.set_kind(input, kind).map_err(to_trap)
    }

    fn phase(&mut self, phase: String) -> Result<()> {
        self.trace.declared.set_phase(phase);
        Ok(())
    }
}

impl plans::Host for Host {
    fn list_plans(&mut self, name: String) -> Result<Vec<plans::Plan>> {
        let input = self.asked_for(&name, Form::Plans)?;
        let plans = self.view.evidence.plans.of(&input);
        Ok(plans.map(|stored| convert::plan(&stored.plan)).collect())
    }

    fn list_changes(
        &mut self,
        name: String,
        section: plans::Section,
    ) -> Result<Vec<plans::Change>> {
        self.asked_for(&name, Form::Plans)?;
        let input = self.asked_for(&name, Form::Changes)?;
        let plans = &self.view.evidence.plans;
        let changes = plans.changes(&input, convert::section(section));
        let changes = changes.map_err(to_trap)?;
        Ok(changes
            .iter()
            .map(|change| convert::change(change))
            .collect())
    }

    fn change_values(&mut self, id: u32) -> Result<plans::Values> {
        Ok(convert::values(&self.details(id)?.values))
    }

    fn change_masks(&mut self, id: u32) -> Result<plans::Masks> {
        Ok(convert::masks(&self.details(id)?.values))
    }

    fn changed_paths(&mut self, id: u32) -> Result<Vec<plans::Path>> {
        self.stop_if_abandoned()?;
        if let Some((last, details)) = &self.last_details
            && *last == id
        {
            return Ok(convert::paths(&details.changed));
        }
        Ok(convert::paths(&self.differences(id)?.changed))
    }

    fn overwritten_paths(&mut self, id: u32) -> Result<Vec<plans::Path>> {
        Ok(convert::paths(&self.differences(id)?.overwritten))
    }

    fn change_identity(&mut self, id: u32) -> Result<plans::Identity> {
        self.place_of_change(id)?;
        let identity = self.view.evidence.plans.identity(id).map_err(to_trap)?;
        Ok(convert::identity(identity))
    }

    fn change_references(&mut self, id: u32) -> Result<Vec<plans::Reference>> {
        let (input, plan) = self.place_of_change(id)?;
        let code = self.view.evidence.code(input, plan).map_err(to_trap)?;
        let address = self.view.evidence.plans.address(id).map_err(to_trap)?;
        let references = code.references(&address);
        Ok(references.iter().map(convert::reference).collect())
    }

    fn plan_stack(&mut self, name: String, plan: u32) -> Result<Option<String>> {
        let stored = self.view.evidence.plans.get(self.input(&name)?, plan);
        let unit = stored.map_err(to_trap)?.unit.clone();
        Ok(self.view.facts.stack.clone().or(unit))
    }

    fn plan_configuration(&mut self, name: String, plan: u32) -> Result<plans::MaskedJson> {
        let input = self.asked_for(&name, Form::Plans)?;
        let code = self.view.evidence.code(&input, plan).map_err(to_trap)?;
        Ok(convert::masked_json(&code.configuration))
    }

    fn plan_variables(&mut self, name: String, plan: u32) -> Result<plans::MaskedJson> {
        let input = self.asked_for(&name, Form::Plans)?;
        let code = self.view.evidence.code(&input, plan).map_err(to_trap)?;
        Ok(convert::masked_json(&code.variables))
    }

    fn list_failed_checks(&mut self, name: String, plan: u32) -> Result<Vec<plans::FailedCheck>> {
        let input = self.asked_for(&name, Form::Plans)?;
        let stored = self
            .view
            .evidence
            .plans
            .get(&input, plan)
            .map_err(to_trap)?;
        Ok(stored
            .failed_checks
            .iter()
            .map(convert::failed_check)
            .collect())
    }

    fn raw_plans(&mut self, name: String) -> Result<Result<Vec<Vec<u8>>, String>> {
        self.input(&name)?;
        if !self.view.raw_plan {
            let refusal = "this check reads the unmasked plan; \
                if you trust it, give it `raw-plan: true` in the policy";
            return Ok(Err(refusal.into()));
        }
        let input = self.asked_for(&name, Form::Plans)?;
        Ok(Ok(self.view.evidence.plans.raw(&input).map_err(to_trap)?))
    }
}

impl objects::Host for Host {
    fn list_objects(&mut self, name: String) -> Result<Vec<objects::Object>> {
        let input = self.asked_for(&name, Form::Objects)?;
        let objects = self.view.evidence.objects(&input);
        Ok(objects
            .map(|entry| convert::object(&entry.object))
            .collect())
    }

    fn object_content(&mut self, id: u32) -> Result<String> {
        Ok(self.object(id)?.content.clone())
    }

    fn object_masks(&mut self, id: u32) -> Result<Vec<plans::Path>> {
        Ok(convert::paths(&self.object(id)?.masked))
    }

    fn object_origin(&mut self, id: u32) -> Result<objects::Origin> {
        let object = self.object(id)?;
        Ok(objects::Origin {
            label: object.label.clone(),
            cluster: object.cluster.clone(),
        })
    }
}

impl documents::Host for Host {
    fn list_documents(&mut self, name: String) -> Result<Vec<documents::Document>> {
        let input = self.asked_for(&name, Form::Documents)?;
        let documents = self.documents(&input);
        Ok(documents.iter().map(convert::document).collect())
    }

    fn list_document_masks(&mut self, name: String) -> Result<Vec<documents::DocumentMasks>> {
        let documents = self.documents(self.input(&name)?);
        Ok(documents.iter().map(convert::document_masks).collect())
    }
}

impl context::Host for Host {
    fn has_evidence(&mut self, name: String) -> Result<bool> {
        Ok(self.view.evidence.has(self.input(&name)?))
    }

    fn commit(&mut self) -> Result<Option<String>> {
        Ok(self.view.facts.commit.clone())
    }

    fn stack(&mut self) -> Result<Option<String>> {
        Ok(self.view.facts.stack.clone())
    }

    fn exit_code(&mut self) -> Result<Option<i32>> {
        Ok(self.view.facts.exit_code)
    }

    fn trust_intent(&mut self) -> Result<bool> {
        Ok(self.view.trust_intent)
    }

    fn policy_files(&mut self) -> Result<Vec<String>> {
        Ok(self.view.policy_files.clone())
    }

    fn log(&mut self, message: String) -> Result<()> {
        // The pipe has a limit, and what does not fit is dropped.
        let room = self.printed.check_write().unwrap_or(0);
        let mut line = format!("{message}\n").into_bytes();
        line.truncate(room);
        let _ = self.printed.write(line.into());
        self.stop_if_abandoned()
    }
}

impl repository::Host for Host {
    fn remotes(&mut self) -> Result<Vec<String>> {
        Ok(self.view.repository.remotes())
    }

    fn is_ancestor(
        &mut self,
        ancestor: String,
        descendant: String,
    ) -> Result<repository::Ancestry> {
        self.stop_if_abandoned()?;
        let answer = self.view.repository.is_ancestor(&ancestor, &descendant);
        answer.map(convert::ancestry).map_err(to_trap)
    }

    fn compare_paths(
        &mut self,
        first: String,
        second: String,
        paths: Vec<String>,
    ) -> Result<repository::Difference> {
        self.stop_if_abandoned()?;
        let answer = self.view.repository.compare_paths(&first, &second, &paths);
        answer.map(convert::difference).map_err(to_trap)
    }

    fn changed_files(
        &mut self,
        commit: String,
        later: String,
    ) -> Result<Result<Vec<repository::ChangedFile>, String>> {
        self.stop_if_abandoned()?;
        let answer = self.view.repository.changed_files(&commit, &later);
        let files = answer.map_err(to_trap)?;
        Ok(files.map(|files| files.into_iter().map(convert::changed_file).collect()))
    }
}
