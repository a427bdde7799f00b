//! Have the controllers finished with this generation?

mod application;
mod assess;
mod built_in;
mod children;
mod codes;
mod counters;
mod coverage;
mod gateway;
mod generic;
mod images;
mod inventory;
mod kinds;
mod leftovers;
mod object;
mod rollout;
mod rules;
mod settings;
mod state;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use mergeproof_sdk::{Declaration, Evidence, Finding, Input, Kind, Outcome, Phase, Problem};
use shared::codes::FindingCode;
use shared::listing::Key;
use shared::lookups::{self, Lookups};
use shared::patterns::Patterns;

use assess::Assessor;
use children::Lineage;
use codes::Code;
use coverage::Coverage;
use images::Images;
use inventory::Inventory;
use kinds::Catalogue;
use object::LiveObject;
pub use settings::Settings;

fn inputs(settings: &Settings) -> Result<Vec<Input>, Problem> {
    let images = match settings.images.as_deref() {
        Some([]) => Input::required("images"),
        _ => Input::optional("images"),
    };
    Ok(vec![
        Input::required("objects"),
        Input::optional("delivery"),
        Input::optional(lookups::NAME),
        images,
    ])
}

fn declaration(_: &Settings) -> Declaration {
    Declaration::new(Phase::AfterMerge)
        .input("objects", Kind::Objects)
        .input("delivery", Kind::Objects)
}

pub fn check(settings: &Settings, evidence: &Evidence) -> Result<Outcome, Problem> {
    let ignored = Patterns::new(&settings.ignore);
    let is_ignored = |key: &Key| ignored.any_matches(&key.to_string());
    let inventory = Inventory::of(evidence, is_ignored);
    let lookups = read_lookups(evidence)?;
    let statusless = lookups
        .iter()
        .flat_map(|lookups| lookups.statusless.clone());
    let built_in = kinds::built_in();
    let catalogue = Catalogue::new(settings.kinds.iter().chain(&built_in), statusless.collect());
    let coverage = Coverage::of(evidence, &inventory, &catalogue)?;
    let lineage = Lineage::of(evidence, &inventory)?;
    let named_images = settings.images.as_deref().unwrap_or_default();
    let mut images = Images::of(evidence, &inventory, named_images)?;
    let mut assessor = Assessor::new(&catalogue, &inventory, &coverage);

    let mut outcome = Outcome::default();
    for given in &inventory.all {
        // revision-ancestry judges a delivery object, except for a commit that is not in its history.
        if given.is_root && !images.are_named() {
            continue;
        }
        outcome.examined += 1;
        let object = LiveObject::read(evidence, &given.object)?;
        let mut objection = images.objection(&object, &mut outcome);
        if let Some(lineage) = lineage.as_ref().filter(|_| given.key.owner().is_some()) {
            objection = objection.or(lineage.objection(&given.key, &object.content, &mut outcome));
        }
        let unsettled = assessor.finding(object, given, &mut outcome)?;
        if let Some(finding) = weightier(objection, unsettled) {
            outcome.push(inventory.locate(finding, given));
        }
    }
    assessor.report(&mut outcome);
    images.report(&mut outcome);
    if inventory.roots().next().is_some() {
        coverage.report(lookups.as_ref(), is_ignored, &mut outcome);
    }

    let subjects: BTreeSet<String> = inventory
        .objects()
        .map(|given| given.object.subject())
        .collect();
    for pattern in Patterns::new(&settings.require).unmatched(&subjects) {
        let message = "is required, and is not among the objects";
        outcome.push(missing(pattern.as_str(), message));
    }
    // A delivery may hold nothing but configuration, which is not gathered.
    if subjects.is_empty() && lookups.is_some() && coverage.listed() > 0 {
        // The host takes a list that is read as a document to be empty on purpose.
        evidence.documents("objects");
        outcome.examined += coverage.listed() as u64;
    } else if subjects.is_empty() && lookups.is_some() {
        outcome.push(
            Code::Missing
                .unproven("delivery", "it lists no objects, which proves nothing")
                .retryable(),
        );
    } else if subjects.is_empty() {
        outcome.push(missing(
            "objects",
            "the list is empty, which proves nothing",
        ));
    }
    Ok(outcome)
}

fn read_lookups(evidence: &Evidence) -> Result<Option<Lookups>, Problem> {
    let mut documents = evidence.json(lookups::NAME)?;
    if documents.len() > 1 {
        return Err(Problem::new(
            "`lookups` is what `mergeproof wait` writes; do not give it yourself",
        ));
    }
    documents
        .pop()
        .map(|value| shared::typed::read(lookups::NAME, value))
        .transpose()
}

/// While an object still lacks the change, how it stands is not the change's doing.
fn weightier(lack_of_change: Option<Finding>, unsettled: Option<Finding>) -> Option<Finding> {
    match unsettled {
        // Waiting will not bring the change, though, to an object that is paused.
        Some(stuck)
            if stuck.verdict != mergeproof_sdk::Verdict::Pending
                && stuck.code != Code::Failed.word() =>
        {
            Some(stuck)
        }
        _ => lack_of_change.or(unsettled),
    }
}

fn missing(subject: &str, message: &str) -> Finding {
    Code::Missing
        .unproven(subject, message)
        .retryable()
        .fix("Check the name, namespace and selector, and that the object was created.")
}

mergeproof_sdk::export_check!(inputs, check, declaration);
