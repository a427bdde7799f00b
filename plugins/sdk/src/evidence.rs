//! Everything that a check can read.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::bindings::mergeproof::check::{context, documents, objects, plans, repository};
use crate::testing::Fake;
use crate::{
    Ancestry, Change, ChangedFile, Difference, Document, FailedCheck, Identity, Masked, Object,
    Origin, Path, Plan, Problem, Reference, Section, Values,
};

/// The evidence of a run. Methods that take a `name` read what was given as `-e NAME=FILE`.
pub struct Evidence {
    /// What answers in the host's place, in a native test.
    fake: Option<Fake>,
}

impl From<Fake> for Evidence {
    fn from(fake: Fake) -> Self {
        Self { fake: Some(fake) }
    }
}

impl Evidence {
    pub(crate) fn from_host() -> Self {
        Self { fake: None }
    }

    /// A component always asks the host, which lets the compiler leave the fake's code out of it.
    fn fake(&self) -> Option<&Fake> {
        if cfg!(target_arch = "wasm32") {
            return None;
        }
        self.fake.as_ref()
    }

    /// Whether the run has evidence of this name.
    pub fn has(&self, name: &str) -> bool {
        match self.fake() {
            Some(fake) => fake.has(name),
            None => context::has_evidence(name),
        }
    }

    /// The plans in an input: one, or several from Terragrunt or a monorepo.
    pub fn plans(&self, name: &str) -> Vec<Plan> {
        match self.fake() {
            Some(fake) => fake.plans(name),
            None => plans::list_plans(name),
        }
    }

    /// The resources that change, move or are imported.
    pub fn changes(&self, name: &str) -> Vec<Change> {
        self.section(name, Section::Changes)
    }

    /// One section of the plans: changes, unchanged resources, drift, outputs or invocations.
    pub fn section(&self, name: &str, section: Section) -> Vec<Change> {
        match self.fake() {
            Some(fake) => fake.section(name, section),
            None => plans::list_changes(name, section),
        }
    }

    /// A change's masked values.
    pub fn values(&self, change: &Change) -> Values {
        match self.fake() {
            Some(fake) => fake.values(change),
            None => values_from_host(change.id),
        }
    }

    /// Where a change's two sides differ, or the new side is unknown.
    pub fn changed_paths(&self, change: &Change) -> Vec<Path> {
        match self.fake() {
            Some(fake) => fake.changed_paths(change),
            None => plans::changed_paths(change.id),
        }
    }

    /// Those of [`Self::changed_paths`] at which the old side has a value.
    pub fn overwritten_paths(&self, change: &Change) -> Vec<Path> {
        match self.fake() {
            Some(fake) => fake.overwritten_paths(change),
            None => plans::overwritten_paths(change.id),
        }
    }

    /// The parts of a change's address: its mode, module, provider, name and index.
    pub fn identity(&self, change: &Change) -> Identity {
        match self.fake() {
            Some(fake) => fake.identity(change),
            None => plans::change_identity(change.id),
        }
    }

    /// The resources that a change's attributes refer to, through any modules.
    pub fn references(&self, change: &Change) -> Vec<Reference> {
        match self.fake() {
            Some(fake) => fake.references(change),
            None => plans::change_references(change.id),
        }
    }

    /// The stack of the plan at this position in [`Self::plans`].
    pub fn plan_stack(&self, name: &str, plan: u32) -> Option<String> {
        match self.fake() {
            Some(fake) => fake.stack.clone(),
            None => plans::plan_stack(name, plan),
        }
    }

    /// Terraform's `configuration` in the plan at this position, or null.
    pub fn configuration(&self, name: &str, plan: u32) -> Masked {
        match self.fake() {
            Some(fake) => fake.with_copies_masked(fake.configuration.clone()),
            None => parse_masked(plans::plan_configuration(name, plan)),
        }
    }

    /// Terraform's `variables` in the plan at this position, or null.
    pub fn variables(&self, name: &str, plan: u32) -> Masked {
        match self.fake() {
            Some(fake) => fake.with_copies_masked(fake.variables.clone()),
            None => parse_masked(plans::plan_variables(name, plan)),
        }
    }

    /// The `check` blocks and conditions that failed in the plan at this position.
    pub fn failed_checks(&self, name: &str, plan: u32) -> Vec<FailedCheck> {
        match self.fake() {
            Some(fake) => fake.failed_checks.clone(),
            None => plans::list_failed_checks(name, plan),
        }
    }

    /// The unmasked plan files, if the policy gives this check `raw-plan: true`.
    pub fn raw_plans(&self, name: &str) -> Result<Vec<Vec<u8>>, Problem> {
        match self.fake() {
            Some(_) => Err(Problem::new("a fake has no plan files")),
            None => plans::raw_plans(name).map_err(Problem::new),
        }
    }

    /// The Kubernetes objects in an input.
    pub fn objects(&self, name: &str) -> Vec<Object> {
        match self.fake() {
            Some(fake) => fake.objects(name),
            None => objects::list_objects(name),
        }
    }

    /// An object's content, as a [`Value`] or as a type that picks out some fields.
    pub fn content<T: DeserializeOwned>(&self, object: &Object) -> Result<T, Problem> {
        let json = match self.fake() {
            Some(fake) => fake.content(object).value.to_string(),
            None => objects::object_content(object.id),
        };
        serde_json::from_str(&json)
            .map_err(|error| Problem::new(format!("{} is malformed: {error}", object.subject())))
    }

    /// Where an object's content is masked, wholly or in part.
    pub fn masked_paths(&self, object: &Object) -> Vec<Path> {
        match self.fake() {
            Some(fake) => fake.content(object).paths,
            None => objects::object_masks(object.id),
        }
    }

    /// The file or cluster that an object came from.
    pub fn origin(&self, object: &Object) -> Origin {
        match self.fake() {
            Some(fake) => fake.origin(object),
            None => objects::object_origin(object.id),
        }
    }

    /// The files given under a name.
    pub fn documents(&self, name: &str) -> Vec<Document> {
        if let Some(fake) = self.fake() {
            return fake.documents(name);
        }
        let contents = documents::list_documents(name);
        let masks = documents::list_document_masks(name);
        let files = contents.into_iter().zip(masks);
        files
            .map(|(content, masks)| Document { content, masks })
            .collect()
    }

    /// Every JSON or YAML document in the files given under a name.
    pub fn json(&self, name: &str) -> Result<Vec<Value>, Problem> {
        let mut values = Vec::new();
        for document in self.documents(name) {
            values.extend(document.values()?);
        }
        Ok(values)
    }

    /// `--commit`, in lower-case hex.
    pub fn commit(&self) -> Option<String> {
        match self.fake() {
            Some(fake) => fake.commit.clone(),
            None => context::commit(),
        }
    }

    /// `--stack`.
    pub fn stack(&self) -> Option<String> {
        match self.fake() {
            Some(fake) => fake.stack.clone(),
            None => context::stack(),
        }
    }

    /// `--exit-code`.
    pub fn exit_code(&self) -> Option<i32> {
        match self.fake() {
            Some(fake) => fake.exit_code,
            None => context::exit_code(),
        }
    }

    /// Whether an intent may loosen a check: true with no policy, or with `trust-intent: true`.
    pub fn trusts_intent(&self) -> bool {
        match self.fake() {
            Some(fake) => fake.trust_intent,
            None => context::trust_intent(),
        }
    }

    /// The policy file and the local components that it names.
    pub fn policy_files(&self) -> Vec<String> {
        match self.fake() {
            Some(fake) => fake.policy_files.clone(),
            None => context::policy_files(),
        }
    }

    /// Prints a line for `--verbose`.
    pub fn log(&self, message: &str) {
        match self.fake() {
            Some(_) => eprintln!("{message}"),
            None => context::log(message),
        }
    }

    /// The URLs of the repository's remotes.
    pub fn remotes(&self) -> Vec<String> {
        match self.fake() {
            Some(fake) => fake.remotes.clone(),
            None => repository::remotes(),
        }
    }

    /// Whether `descendant` is, or contains, `ancestor`.
    pub fn is_ancestor(&self, ancestor: &str, descendant: &str) -> Ancestry {
        match self.fake() {
            Some(fake) => fake.is_ancestor(ancestor, descendant),
            None => repository::is_ancestor(ancestor, descendant),
        }
    }

    /// Whether two commits differ in any of these files or folders, or anywhere if there are none.
    pub fn compare_paths(&self, first: &str, second: &str, paths: &[String]) -> Difference {
        match self.fake() {
            Some(fake) => fake.compare_paths(first, second, paths),
            None => repository::compare_paths(first, second, paths),
        }
    }

    /// The files that `commit` changed, and what has become of each change by `later`. The error
    /// says why the repository cannot tell.
    pub fn changed_files(&self, commit: &str, later: &str) -> Result<Vec<ChangedFile>, String> {
        match self.fake() {
            Some(fake) => fake.changed_files(commit, later),
            None => repository::changed_files(commit, later),
        }
    }
}

/// WIT has no recursive types, so the host sends a change's values as JSON text.
fn values_from_host(id: u32) -> Values {
    let sent = plans::change_values(id);
    let mut values = Values {
        before: parse_host_json(&sent.before),
        after: parse_host_json(&sent.after),
        unknown: sent.unknown,
        masked: sent.masked,
        import_id: parse_host_json(&sent.import_id),
        ..Values::default()
    };
    if !values.masked.is_empty() || !values.import_id.is_null() {
        let masks = plans::change_masks(id);
        values.masked_before = masks.before;
        values.masked_after = masks.after;
        values.is_import_id_masked = masks.import_id;
    }
    values
}

fn parse_masked(sent: plans::MaskedJson) -> Masked {
    Masked {
        value: parse_host_json(&sent.value),
        paths: sent.masked,
    }
}

fn parse_host_json(json: &str) -> Value {
    serde_json::from_str(json).expect("the host gives valid JSON")
}
