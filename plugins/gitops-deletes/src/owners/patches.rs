//! The kustomize patches that delete, rename or move what they are applied to.

use std::collections::BTreeSet;

use mergeproof_sdk::ValueExt;
use serde_json::Value;
use shared::json::to_text;

use super::embedded;
use super::loss::{Effect, Losses, is_masked};
use crate::lenient::Block;
use crate::manifests::Patch;

/// Fields that say which object it is, or what and where an owner deploys.
const IDENTITY: [&str; 12] = [
    "/metadata/name",
    "/metadata/namespace",
    "/spec/chart/spec/chart",
    "/spec/destination/namespace",
    "/spec/destination/server",
    "/spec/namePrefix",
    "/spec/nameSuffix",
    "/spec/path",
    "/spec/releaseName",
    "/spec/source/path",
    "/spec/storageNamespace",
    "/spec/targetNamespace",
];

/// Immutable fields of the kinds that hold data.
const IMMUTABLE: [&str; 5] = [
    "/spec/accessModes",
    "/spec/storageClassName",
    "/spec/volumeClaimTemplates",
    "/spec/volumeMode",
    "/spec/volumeName",
];

/// What a list of patches does, in words that stay the same when a patch is only reformatted.
#[derive(Default)]
pub struct Actions {
    deletes: BTreeSet<String>,
    renames: BTreeSet<String>,
    immutable_edits: BTreeSet<String>,
}

impl Actions {
    pub fn of<'a>(patches: impl IntoIterator<Item = &'a Block<Patch>>) -> Self {
        let mut actions = Self::default();
        for patch in patches {
            match embedded::read(&patch.patch) {
                Some(documents) => actions.add_documents(patch, &documents),
                None => actions.add_unreadable(patch),
            }
        }
        actions
    }

    fn add_documents(&mut self, patch: &Patch, documents: &[Value]) {
        for document in documents {
            let target = describe_target(patch, document);
            match document {
                Value::Array(operations) => self.add_operations(&target, operations),
                _ => self.add_merge(&target, document),
            }
        }
    }

    fn add_merge(&mut self, target: &str, document: &Value) {
        // Further down, the directive deletes only a field or an item of a list.
        let directive = document.text("$patch");
        if directive == "delete" {
            self.deletes.insert(format!("delete {target}"));
        } else if is_masked(directive) {
            self.deletes.insert(format!("{directive} {target}"));
        }
        for pointer in IDENTITY.iter().chain(&IMMUTABLE) {
            // The metadata of such a patch only says which object it is for.
            if !pointer.starts_with("/metadata")
                && let Some(value) = document.pointer(pointer)
            {
                self.add_edit(target, pointer, value);
            }
        }
    }

    fn add_operations(&mut self, target: &str, operations: &[Value]) {
        for operation in operations {
            let pointer = operation.text("path");
            let verb = operation.text("op");
            if is_masked(pointer) || (verb == "remove" && holds_objects_or_identity(pointer)) {
                self.deletes.insert(format!("{verb} {pointer} of {target}"));
            } else if verb != "test" {
                self.add_edit(target, pointer, &operation["value"]);
                self.add_edits_below(target, pointer, &operation["value"]);
            }
        }
    }

    /// An operation that sets a whole block sets the fields in it.
    fn add_edits_below(&mut self, target: &str, pointer: &str, block: &Value) {
        for field in IDENTITY.iter().chain(&IMMUTABLE) {
            if let Some(rest) = field.strip_prefix(pointer)
                && let Some(value) = block.pointer(rest)
            {
                self.add_edit(target, field, value);
            }
        }
    }

    fn add_edit(&mut self, target: &str, pointer: &str, value: &Value) {
        let edit = format!("set {pointer} of {target} to {}", to_text(value));
        if IDENTITY.contains(&pointer) {
            self.renames.insert(edit);
        } else if IMMUTABLE.iter().any(|field| pointer.starts_with(field)) {
            self.immutable_edits.insert(edit);
        }
    }

    fn add_unreadable(&mut self, patch: &Patch) {
        let keys = ["$patch", "/metadata/name"];
        if let Some(line) = embedded::suspect_line("", &patch.patch, &keys) {
            let target = describe_target(patch, &Value::Null);
            self.deletes.insert(format!("{line} for {target}"));
        }
    }

    /// A delete counts only when it is new. A rename counts when it goes, too.
    pub fn compare(&self, new: &Self, field: &str, losses: &mut Losses) {
        for delete in new.deletes.difference(&self.deletes) {
            losses.push(Effect::Drops, field, "", delete);
        }
        for rename in new.renames.difference(&self.renames) {
            losses.push(Effect::Drops, field, "", rename);
        }
        losses.missing(field, &self.renames, &new.renames);
    }

    /// For an owner that forces what it cannot update.
    pub fn compare_immutable(&self, new: &Self, field: &str, losses: &mut Losses) {
        for edit in new.immutable_edits.difference(&self.immutable_edits) {
            losses.push(Effect::ForcesPatch, field, "", edit);
        }
        for edit in self.immutable_edits.difference(&new.immutable_edits) {
            losses.push(Effect::ForcesPatch, field, edit, "");
        }
    }
}

/// Whether it is an owner's components, or a block with a field of [`IDENTITY`] in it.
fn holds_objects_or_identity(pointer: &str) -> bool {
    let block = format!("{pointer}/");
    pointer.starts_with("/spec/components") || IDENTITY.iter().any(|it| it.starts_with(&block))
}

/// A patch without a selector applies to the object that it names.
fn describe_target(patch: &Patch, document: &Value) -> String {
    let mut parts = Vec::new();
    for key in [
        "kind",
        "namespace",
        "name",
        "labelSelector",
        "annotationSelector",
    ] {
        parts.extend(patch.target.get(key).map(|part| &**part));
    }
    if patch.target.is_empty() {
        parts.extend(
            ["kind", "metadata.namespace", "metadata.name"].map(|path| document.text(path)),
        );
    }
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() {
        return "every object".to_owned();
    }
    parts.join("/")
}
