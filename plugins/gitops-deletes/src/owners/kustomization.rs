//! An edit to Flux's Kustomization.

use std::collections::BTreeSet;

use mergeproof_sdk::Problem;
use serde_json::{Value, json};

use super::flux::{self, Sources};
use super::flux_source::has_all_files;
use super::locations::folder;
use super::loss::{Effect, Losses, Outlook};
use super::patches::Actions;
use crate::annotations::has_flux_option;
use crate::edit::Edit;
use crate::manifests::{Kustomization, spec};

pub fn compare(edit: &Edit, sources: &Sources, losses: &mut Losses) -> Result<(), Problem> {
    let old: Kustomization = spec(&edit.old.value);
    let new: Kustomization = spec(&edit.new.value);
    // The field is required, so where it is missing a patch supplies it.
    if new.prune.is_off() {
        losses.outlook = Outlook::Abandoned;
    }

    flux::compare_clusters(&old.kube_config, &new.kube_config, losses);
    // This has no default: without it, each object keeps the namespace that it names.
    let field = "spec.targetNamespace";
    losses.compare(
        Effect::Moves,
        field,
        &old.target_namespace,
        &new.target_namespace,
    );
    losses.compare(
        Effect::Renames,
        "spec.namePrefix",
        &old.name_prefix,
        &new.name_prefix,
    );
    losses.compare(
        Effect::Renames,
        "spec.nameSuffix",
        &old.name_suffix,
        &new.name_suffix,
    );

    compare_sources(&old, &new, edit.namespace, sources, losses)?;
    losses.compare(
        Effect::Drops,
        "spec.path",
        &folder(&old.path),
        &folder(&new.path),
    );
    losses.missing("spec.components", &components(&old), &components(&new));

    let old_actions = Actions::of(old.patches.iter());
    let new_actions = Actions::of(new.patches.iter());
    old_actions.compare(&new_actions, "spec.patches", losses);
    if new.force.may_be_on() {
        old_actions.compare_immutable(&new_actions, "spec.patches", losses);
        if !old.force.may_be_on() {
            losses.push(Effect::Forces, "spec.force", "false", "true");
        }
    }
    if forces_by_metadata(&edit.new.value) && !forces_by_metadata(&edit.old.value) {
        losses.push(Effect::Forces, "spec.commonMetadata", "", "force: enabled");
    }
    Ok(())
}

/// Flux gives the common metadata to every object before it applies them.
fn forces_by_metadata(kustomization: &Value) -> bool {
    let object = json!({"metadata": kustomization["spec"]["commonMetadata"]});
    has_flux_option(&object, "force", "enabled")
}

/// A source that only changes its name still gives the same files.
fn compare_sources(
    old: &Kustomization,
    new: &Kustomization,
    namespace: &str,
    sources: &Sources,
    losses: &mut Losses,
) -> Result<(), Problem> {
    let old_subject = flux::subject(&old.source_ref, namespace);
    let new_subject = flux::subject(&new.source_ref, namespace);
    if old_subject == new_subject {
        return Ok(());
    }
    let old_source = sources.old.read(&old.source_ref, namespace)?;
    let new_source = sources.new.read(&new.source_ref, namespace)?;
    if let (Some(old_source), Some(new_source)) = (old_source, new_source)
        && has_all_files(&old_source, &new_source)
    {
        return Ok(());
    }
    losses.push(Effect::Drops, "spec.sourceRef", &old_subject, &new_subject);
    Ok(())
}

fn components(kustomization: &Kustomization) -> BTreeSet<String> {
    let mut folders = BTreeSet::new();
    for component in kustomization.components.iter() {
        folders.insert(folder(&format!("{}/{component}", kustomization.path)));
    }
    folders
}
