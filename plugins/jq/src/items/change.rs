//! A change as a rule sees it.

use jaq_json::Val;
use mergeproof_sdk::{Change, Evidence, Identity, Path, Step, show_path};
use serde_json::{Value, json};
use shared::masking::Marked;

use super::references::Instances;
use crate::fields::{ChangeField, Reads};
use crate::hidden::{Hidden, find_masked};
use crate::program::to_jaq;

/// Whether the field costs so little that a change has it whether or not a rule reads it.
pub fn is_always_given(field: ChangeField) -> bool {
    use ChangeField::{Action, Address, Deposed, Imported, PreviousAddress, Reason, Type};
    matches!(
        field,
        Address | Type | Action | Imported | PreviousAddress | Reason | Deposed
    )
}

/// The change, and the places in it that are hidden. `instances` is given if references are read.
pub fn read(
    change: &Change,
    reads: &Reads,
    instances: Option<&Instances>,
    evidence: &Evidence,
) -> (Val, Vec<Hidden>) {
    use ChangeField::{After, Before, Changed, Index, Mode, Module, Name, Provider, Unknown};
    let mut builder = Builder {
        reads,
        value: json!({
            "address": change.address,
            "type": change.resource_type,
            "action": change.action.word(),
            "imported": change.imported,
            "previous_address": change.previous_address,
            "reason": change.reason,
            "deposed": change.deposed,
        }),
        hidden: Vec::new(),
    };
    if reads.has(Changed) {
        builder.set(Changed, shown(&evidence.changed_paths(change)));
    }
    if [Mode, Module, Provider, Name, Index]
        .into_iter()
        .any(|field| reads.has(field))
    {
        builder.add_identity(evidence.identity(change));
    }
    if instances.is_some()
        || [Before, After, Unknown]
            .into_iter()
            .any(|field| reads.has(field))
    {
        let values = evidence.values(change);
        if let Some(instances) = instances {
            let references = evidence.references(change);
            builder.value["references"] =
                instances.resolve(&references, &values.after, &mut builder.hidden);
        }
        builder.add_unknown(values.unknown);
        builder.add_side(Before, Marked::new(values.before, values.masked_before));
        builder.add_side(After, Marked::new(values.after, values.masked_after));
    }
    (to_jaq(&builder.value), builder.hidden)
}

struct Builder<'a> {
    reads: &'a Reads,
    value: Value,
    hidden: Vec<Hidden>,
}

impl Builder<'_> {
    fn set(&mut self, field: ChangeField, value: Value) {
        if self.reads.has(field) {
            self.value[<&str>::from(field)] = value;
        }
    }

    fn add_identity(&mut self, identity: Identity) {
        let index = serde_json::from_str(&identity.index).unwrap_or_default();
        self.set(ChangeField::Index, index);
        self.set(ChangeField::Module, identity.module.into());
        for (field, text) in [
            (ChangeField::Mode, identity.mode),
            (ChangeField::Provider, identity.provider),
            (ChangeField::Name, identity.name),
        ] {
            // Every resource has these, so an empty one was left out of the plan.
            if text.is_empty() && self.reads.has(field) {
                self.hidden.push(Hidden::whole(path_of(field)));
            }
            self.set(field, text.into());
        }
    }

    fn add_unknown(&mut self, unknown: Vec<Path>) {
        if self.reads.has(ChangeField::Unknown) {
            self.set(ChangeField::Unknown, shown(&unknown));
        }
        if self.reads.has(ChangeField::After) {
            for mut path in unknown {
                path.insert(0, Step::Key("after".into()));
                self.hidden.push(Hidden::whole(path));
            }
        }
    }

    fn add_side(&mut self, field: ChangeField, side: Marked) {
        if self.reads.has(field) {
            find_masked(side.view(), &mut path_of(field), &mut self.hidden);
            self.set(field, side.value);
        }
    }
}

fn path_of(field: ChangeField) -> Path {
    vec![Step::Key(<&str>::from(field).into())]
}

fn shown(paths: &[Path]) -> Value {
    paths.iter().map(|path| show_path(path)).collect()
}
