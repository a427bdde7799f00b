//! How a fake answers the questions that a component would put to the host.

use serde_json::Value;

use super::judge::Form;
use super::{Fake, FakeDocument};
use crate::bindings::mergeproof::check::documents::{self, DocumentMasks};
use crate::{
    Ancestry, Change, ChangedFile, Difference, Document, Fate, Identity, Masked, Object, Origin,
    Plan, Reference, Section, ValueExt,
};

impl Fake {
    pub(crate) fn has(&self, name: &str) -> bool {
        self.require_listed(name);
        self.has_plan(name) || self.has_objects(name) || self.files(name).next().is_some()
    }

    pub(super) fn has_plan(&self, name: &str) -> bool {
        self.position_of_plan(name).is_some()
    }

    fn position_of_plan(&self, name: &str) -> Option<usize> {
        let mut names = self.earlier_plans.iter().chain(&self.plan_name);
        names.position(|own| own == name)
    }

    pub(super) fn has_objects(&self, name: &str) -> bool {
        self.objects.iter().any(|object| object.input == name)
    }

    pub(super) fn files(&self, name: &str) -> impl Iterator<Item = &FakeDocument> {
        self.documents.iter().filter(move |file| file.input == name)
    }

    pub(crate) fn plans(&self, name: &str) -> Vec<Plan> {
        self.note_question(name, Form::Plans);
        if !self.has_plan(name) {
            return Vec::new();
        }
        let changes = self.section(name, Section::Changes);
        let unchanged = self.section(name, Section::Unchanged);
        vec![Plan {
            label: None,
            tool: "terraform".into(),
            complete: !self.incomplete,
            resources: (changes.len() + unchanged.len()) as u64,
        }]
    }

    pub(crate) fn section(&self, name: &str, section: Section) -> Vec<Change> {
        self.note_question(name, Form::Plans);
        let Some(input) = self.position_of_plan(name) else {
            return Vec::new();
        };
        self.changes
            .iter()
            .filter(|entry| entry.input == input && entry.section == section)
            .map(|entry| entry.change.clone())
            .collect()
    }

    /// Takes the address apart at its type.
    pub(crate) fn identity(&self, change: &Change) -> Identity {
        let at_type = format!("{}.", change.resource_type);
        let (scope, instance) = change.address.rsplit_once(&at_type).unwrap_or_default();
        let (module, mode) = match scope.strip_suffix("data.") {
            Some(module) => (module, "data"),
            None => (scope, "managed"),
        };
        let (name, index) = instance.split_once('[').unwrap_or((instance, "null"));
        let (provider, _) = change.resource_type.split_once('_').unwrap_or_default();
        Identity {
            mode: mode.into(),
            module: module.trim_end_matches('.').into(),
            provider: format!("registry.terraform.io/hashicorp/{provider}"),
            name: name.into(),
            index: index.trim_end_matches(']').into(),
        }
    }

    pub(crate) fn references(&self, change: &Change) -> Vec<Reference> {
        self.changes[change.id as usize].references.clone()
    }

    pub(crate) fn objects(&self, name: &str) -> Vec<Object> {
        self.note_question(name, Form::Objects);
        let mut objects = Vec::new();
        for (position, object) in self.objects.iter().enumerate() {
            if object.input != name {
                continue;
            }
            objects.push(Object {
                id: position as u32,
                api_version: object.content.text("apiVersion").into(),
                kind: object.content.text("kind").into(),
                namespace: object.content.text("metadata.namespace").into(),
                name: object.content.text("metadata.name").into(),
            });
        }
        objects
    }

    pub(crate) fn content(&self, object: &Object) -> Masked {
        self.masked_object(&self.objects[object.id as usize].content)
    }

    pub(crate) fn origin(&self, object: &Object) -> Origin {
        self.objects[object.id as usize].origin.clone()
    }

    pub(crate) fn documents(&self, name: &str) -> Vec<Document> {
        self.note_question(name, Form::Documents);
        let mut documents: Vec<Document> = self.files(name).map(|file| self.read(file)).collect();
        // The host gives an input's objects as one document too.
        if self.has_objects(name) {
            let objects = self.objects.iter().filter(|object| object.input == name);
            let masked = objects.map(|object| self.masked_object(&object.content));
            let mut document = document_of(name, Ok(masked.collect()));
            let values = document.content.values.as_deref().unwrap_or_default();
            document.content.text = format!("[{}]", values.join(","));
            documents.push(document);
        }
        documents
    }

    fn read(&self, file: &FakeDocument) -> Document {
        let parsed: Result<Vec<Value>, _> = serde_json::Deserializer::from_str(&file.text)
            .into_iter()
            .collect();
        let masked = match parsed {
            Ok(values) => Ok(values
                .iter()
                .map(|value| self.masked_object(value))
                .collect()),
            Err(error) => Err(error.to_string()),
        };
        let mut document = document_of(&file.input, masked);
        (document.content.text, document.masks.text) = self.masked_text(&file.text);
        document
    }

    /// Two commits differ in a path if a commit after the older, up to the newer, changes it.
    pub(crate) fn compare_paths(&self, first: &str, second: &str, paths: &[String]) -> Difference {
        if self.history.is_empty() {
            return Difference::CannotTell("there is no repository".into());
        }
        let (Some(first), Some(second)) = (
            self.position_in_history(first),
            self.position_in_history(second),
        ) else {
            return Difference::Missing("the repository lacks a commit".into());
        };
        let between = &self.history[first.min(second) + 1..first.max(second) + 1];
        for edit in &self.edits {
            let file = std::path::Path::new(&edit.path);
            let is_asked_for = paths.is_empty() || paths.iter().any(|path| file.starts_with(path));
            if is_asked_for && between.contains(&edit.commit) {
                return Difference::Different;
            }
        }
        Difference::Same
    }

    pub(crate) fn changed_files(
        &self,
        commit: &str,
        later: &str,
    ) -> Result<Vec<ChangedFile>, String> {
        let (Some(own), Some(later)) = (
            self.position_in_history(commit),
            self.position_in_history(later),
        ) else {
            return Err("the repository lacks a commit".into());
        };
        let since = self.history.get(own + 1..=later).unwrap_or_default();
        let mut files = Vec::new();
        for edit in self
            .edits
            .iter()
            .filter(|edit| edit.commit == self.history[own])
        {
            let mut later_edits = self
                .edits
                .iter()
                .filter(|other| since.contains(&other.commit));
            let last = later_edits.rfind(|other| other.path == edit.path);
            files.push(ChangedFile {
                path: edit.path.clone(),
                fate: last.map_or(Fate::Kept, |other| other.fate),
            });
        }
        Ok(files)
    }

    pub(crate) fn is_ancestor(&self, ancestor: &str, descendant: &str) -> Ancestry {
        if ancestor == descendant {
            return Ancestry::Yes;
        }
        if self.history.is_empty() {
            return Ancestry::CannotTell("there is no repository".into());
        }
        let ancestor = self.position_in_history(ancestor);
        let descendant = self.position_in_history(descendant);
        match (ancestor, descendant) {
            (Some(ancestor), Some(descendant)) if ancestor <= descendant => Ancestry::Yes,
            (Some(_), Some(_)) => Ancestry::No,
            _ => Ancestry::Missing("the repository lacks a commit".into()),
        }
    }

    /// As in git, a commit's id may be cut short.
    fn position_in_history(&self, id: &str) -> Option<usize> {
        self.history
            .iter()
            .position(|commit| commit.starts_with(id))
    }
}

/// A document with these values, and no text yet.
fn document_of(label: &str, values: Result<Vec<Masked>, String>) -> Document {
    let masked = values.as_deref().unwrap_or_default();
    let masks = DocumentMasks {
        text: Vec::new(),
        values: masked.iter().map(|value| value.paths.clone()).collect(),
    };
    let texts = masked.iter().map(|value| value.value.to_string()).collect();
    let content = documents::Document {
        label: label.into(),
        text: String::new(),
        values: values.map(|_| texts),
    };
    Document { content, masks }
}
