//! Do the workloads run the images that carry the change?

mod reference;

use mergeproof_sdk::{Ancestry, Evidence, Finding, Outcome, Problem, ValueExt};
use serde_json::Value;
use shared::codes::FindingCode;
use shared::content::Content;
use shared::masking::{self, View};
use shared::tracking::current_freight;

use crate::codes::Code;
use crate::inventory::Inventory;
use crate::object::LiveObject;
use reference::{COMMIT, Reference};

struct Expected {
    image: Reference,
    is_from_freight: bool,
    /// Whether any workload has an image from its repository.
    is_used: bool,
}

pub struct Images<'a> {
    evidence: &'a Evidence,
    expected: Vec<Expected>,
}

impl<'a> Images<'a> {
    pub fn of(
        evidence: &'a Evidence,
        inventory: &Inventory,
        from_policy: &[String],
    ) -> Result<Self, Problem> {
        let mut named = from_policy.to_vec();
        for list in evidence.json("images")? {
            let images: Vec<String> = serde_json::from_value(list).unwrap_or_default();
            if images.is_empty() {
                return Err(Problem::new(
                    "`images` is not a list of images; name them with --image",
                ));
            }
            named.extend(images);
        }
        let mut expected = Vec::new();
        for text in &named {
            let image = Reference::expected(text)?;
            if image.tag.contains(COMMIT) && evidence.commit().is_none() {
                return Err(Problem::new(format!(
                    "the image `{text}` stands for a tag with the commit in it, so it needs --commit"
                )));
            }
            expected.push(Expected {
                image,
                is_from_freight: false,
                is_used: false,
            });
        }
        for root in inventory.roots() {
            let stage: Value = evidence.content(&root.object)?;
            for image in current_freight(&stage).flat_map(|freight| freight.list("images")) {
                let image = Reference::new(
                    image.text("repoURL"),
                    image.text("tag"),
                    image.text("digest"),
                );
                expected.push(Expected {
                    image,
                    is_from_freight: true,
                    is_used: false,
                });
            }
        }
        Ok(Self { evidence, expected })
    }

    /// Whether the user has said that the commit arrives as an image.
    pub fn are_named(&self) -> bool {
        self.expected
            .iter()
            .any(|expected| !expected.is_from_freight)
    }

    /// The first of this object's images that is not the expected one.
    pub fn objection(&mut self, object: &LiveObject, outcome: &mut Outcome) -> Option<Finding> {
        if self.expected.is_empty() || is_history(object) {
            return None;
        }
        let mut images = Vec::new();
        collect_images(object.view().get("spec"), &mut images);
        let mut objections = Vec::new();
        for image in images {
            if image.is_masked() {
                objections.push(masking::unproven(Code::Masked, &object.subject, "image"));
                continue;
            }
            let running = Reference::parse(image.value.as_str().unwrap_or_default());
            // Several Stages may be given, and each may have promoted another tag.
            let mut mismatches = Vec::new();
            let mut is_met = false;
            for expected in &mut self.expected {
                if expected.image.is_same_repository(&running) {
                    expected.is_used = true;
                    if object.content.integer("spec.replicas") == Some(0) {
                        outcome.gap(format!(
                            "{} has no replicas, so it runs no image",
                            object.subject
                        ));
                    }
                    let mismatch =
                        expected.mismatch(self.evidence, &running, &object.subject, outcome);
                    is_met |= mismatch.is_none();
                    mismatches.extend(mismatch);
                }
            }
            objections.extend(mismatches.into_iter().filter(|_| !is_met));
        }
        objections.into_iter().next()
    }

    pub fn report(&self, outcome: &mut Outcome) {
        for Expected {
            image,
            is_from_freight,
            is_used,
        } in &self.expected
        {
            if !is_used {
                let finding = Code::Image.unproven(
                    &image.repository,
                    "no workload among the objects has an image of this name",
                );
                outcome.push(
                    finding
                        .fix("Check the image's name, and that its workload is among the objects.")
                        .retryable(),
                );
            } else if !is_from_freight && !image.tag.contains(COMMIT) && !self.names_commit(image) {
                outcome.gap(format!(
                    "Nothing shows that {image} was built from the commit"
                ));
            }
        }
    }

    fn names_commit(&self, image: &Reference) -> bool {
        let commit = self.evidence.commit().unwrap_or_default();
        image
            .commits_in_tag("*{commit}*")
            .iter()
            .any(|id| commit.starts_with(id))
    }
}

impl Expected {
    fn mismatch(
        &self,
        evidence: &Evidence,
        running: &Reference,
        subject: &str,
        outcome: &mut Outcome,
    ) -> Option<Finding> {
        let behind = |why: &str| Code::Image.pending(subject, format!("it runs {running}, {why}"));
        if !self.image.tag.contains(COMMIT) {
            return (!self.image.is_met_by(running))
                .then(|| behind(&format!("not {}", self.image)));
        }
        let commit = evidence.commit().unwrap_or_default();
        let ids = running.commits_in_tag(&self.image.tag);
        if ids
            .iter()
            .any(|id| shared::revision::is_same_commit(&commit, id))
        {
            return None;
        }
        // A later build may have overtaken this one.
        let Some(later) = ids
            .iter()
            .find(|id| evidence.is_ancestor(&commit, id) == Ancestry::Yes)
        else {
            return Some(behind(
                "whose tag names neither the commit nor a known later one",
            ));
        };
        let content = Content::of(evidence, &commit, later, &[String::new()]);
        content.add_gap(subject, later, outcome);
        content.objection(Code::Image, subject, later)
    }
}

/// A workload keeps the ReplicaSets, Jobs and ended Pods of its earlier templates.
fn is_history(object: &LiveObject) -> bool {
    let has_ended = matches!(object.content.text("status.phase"), "Succeeded" | "Failed");
    let is_kept = match object.group_kind.as_str() {
        "apps/ReplicaSet" => object.content.integer("spec.replicas") == Some(0),
        "batch/Job" => true,
        "/Pod" => has_ended,
        _ => false,
    };
    is_kept && !object.metadata.owner_references.is_empty()
}

/// Custom workloads put their templates at any depth, but all call the field `image`.
fn collect_images<'a>(view: View<'a>, images: &mut Vec<View<'a>>) {
    for item in view.items() {
        collect_images(item, images);
    }
    for (key, member) in view.members() {
        if key.as_str() == "image" && member.value.is_string() {
            images.push(member);
        }
        collect_images(member, images);
    }
}
