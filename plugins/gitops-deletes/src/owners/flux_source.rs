//! An edit to one of Flux's sources, which changes what every owner that uses it deploys.

use std::collections::{BTreeMap, BTreeSet};

use super::flux::Sources;
use super::locations::{folder, last_step, repository};
use super::loss::{Effect, Losses};
use crate::edit::Edit;
use crate::manifests::{FluxSource, spec};

pub fn compare(edit: &Edit, sources: &Sources, losses: &mut Losses) {
    // The HelmRelease has the finding, since its settings decide what a new chart does.
    if sources.is_chart_of_a_release(edit.object) {
        return;
    }
    let old: FluxSource = spec(&edit.old.value);
    let new: FluxSource = spec(&edit.new.value);
    match edit.object.kind.as_str() {
        "GitRepository" => {
            losses.compare(Effect::Drops, "spec.url", &origin(&old), &origin(&new));
        }
        // An artifact keeps its name when it moves to a mirror.
        "OCIRepository" => {
            losses.compare(
                Effect::Drops,
                "spec.url",
                last_step(&old.url),
                last_step(&new.url),
            );
        }
        "HelmChart" => {
            let (old, new) = (last_step(&old.chart), last_step(&new.chart));
            losses.compare(Effect::MayReinstall, "spec.chart", old, new);
        }
        "Bucket" => {
            losses.compare(
                Effect::Drops,
                "spec.bucketName",
                &old.bucket_name,
                &new.bucket_name,
            );
            losses.compare(Effect::Drops, "spec.endpoint", &old.endpoint, &new.endpoint);
        }
        _ => {}
    }
    compare_selections(&old, &new, losses);
}

/// Whether one source can take the place of another, with no file lost.
pub fn has_all_files(old: &FluxSource, new: &FluxSource) -> bool {
    let mut losses = Losses::default();
    compare_selections(old, new, &mut losses);
    // Two servers can each have a bucket of one name.
    let is_same_origin = origin(old) == origin(new) && old.endpoint == new.endpoint;
    !origin(old).is_empty() && is_same_origin && losses.is_empty()
}

/// The fields that choose among the files of an origin.
fn compare_selections(old: &FluxSource, new: &FluxSource, losses: &mut Losses) {
    losses.compare(Effect::Drops, "spec.prefix", &old.prefix, &new.prefix);
    compare_ignored(&old.ignore, &new.ignore, losses);
    losses.missing("spec.include", &included(old), &included(new));
    compare_checkouts(old, new, losses);
}

/// Where a source's files come from.
fn origin(source: &FluxSource) -> String {
    if source.url.is_empty() {
        return source.bucket_name.to_string();
    }
    repository(&source.url)
}

/// The rules are those of `.gitignore`, in which `!` takes a path back in.
fn compare_ignored(old: &str, new: &str, losses: &mut Losses) {
    let old = rules(old);
    let new = rules(new);
    if let Some(exception) = overruled_exception(&old, &new) {
        losses.push(Effect::Drops, "spec.ignore", exception, "");
    }
    let old = BTreeSet::from_iter(old);
    let new = BTreeSet::from_iter(new);
    for rule in new.difference(&old) {
        if !rule.starts_with('!') {
            losses.push(Effect::Drops, "spec.ignore", "", rule);
        }
    }
    let still_excludes = new.iter().any(|rule| !rule.starts_with('!'));
    for rule in old.difference(&new) {
        if rule.starts_with('!') && still_excludes {
            losses.push(Effect::Drops, "spec.ignore", rule, "");
        }
    }
}

/// The last rule that matches decides, so an exception is lost if it moves above an exclusion.
fn overruled_exception<'a>(old: &[&str], new: &[&'a str]) -> Option<&'a str> {
    let old_places: BTreeMap<&str, usize> = old.iter().copied().zip(0..).collect();
    let mut first_exclusion = usize::MAX;
    let mut seen = BTreeSet::new();
    for rule in new.iter().rev() {
        let Some(&place) = old_places.get(rule) else {
            continue;
        };
        if !rule.starts_with('!') {
            first_exclusion = first_exclusion.min(place);
        } else if seen.insert(rule) && first_exclusion < place {
            return Some(rule);
        }
    }
    None
}

fn rules(text: &str) -> Vec<&str> {
    let lines = text.lines().map(str::trim);
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect()
}

fn included(source: &FluxSource) -> BTreeSet<String> {
    let mut folders = BTreeSet::new();
    for include in source.include.iter() {
        folders.insert(folder(&format!(
            "{}/{}",
            include.repository.name, include.from_path
        )));
    }
    folders
}

/// An empty list checks out everything.
fn compare_checkouts(old: &FluxSource, new: &FluxSource, losses: &mut Losses) {
    let folders = |source: &FluxSource| -> BTreeSet<String> {
        source
            .sparse_checkout
            .iter()
            .map(|path| folder(path))
            .collect()
    };
    let old = folders(old);
    let new = folders(new);
    if new.is_empty() {
        return;
    }
    if old.is_empty() {
        losses.push(Effect::Drops, "spec.sparseCheckout", "", "");
    }
    losses.missing("spec.sparseCheckout", &old, &new);
}
