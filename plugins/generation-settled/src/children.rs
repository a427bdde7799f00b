//! A child that follows the delivery's repository must have the commit too. Until it does, it is
//! Synced and Healthy on what came before.

use mergeproof_sdk::{Ancestry, Evidence, Finding, Outcome, Problem, ValueExt};
use serde_json::Value;
use shared::codes::FindingCode;
use shared::content::Content;
use shared::listing::{Key, Owner};
use shared::revision::repository;
use shared::tracking::{Tracked, generator_gap};

use crate::codes::Code;
use crate::inventory::Inventory;

pub struct Lineage<'a> {
    evidence: &'a Evidence,
    commit: String,
    /// The sources through which the delivery objects have the commit.
    carriers: Vec<Tracked>,
    remotes: Vec<String>,
    promotion: Promotion,
}

/// A Stage's Applications mostly follow branches that Kargo renders, which lack the commit.
#[derive(PartialEq)]
enum Promotion {
    None,
    /// The Stage's health checks hold its Applications to what it promoted.
    Checked,
    Unchecked,
}

impl<'a> Lineage<'a> {
    /// `None` if no delivery object has the commit, so that no child can be expected to.
    pub fn of(evidence: &'a Evidence, inventory: &Inventory) -> Result<Option<Self>, Problem> {
        let Some(commit) = evidence.commit() else {
            return Ok(None);
        };
        let mut carriers = Vec::new();
        let mut promotion = Promotion::None;
        for root in inventory.roots() {
            let content: Value = evidence.content(&root.object)?;
            carriers.extend(Tracked::of(&content));
            if root.key.owner() == Some(Owner::Stage) {
                promotion = if content.has("status.health.output") {
                    Promotion::Checked
                } else {
                    Promotion::Unchecked
                };
            }
        }
        carriers.retain(|tracked| {
            tracked
                .commit
                .as_ref()
                .is_some_and(|live| evidence.is_ancestor(&commit, live) == Ancestry::Yes)
        });
        let lineage = Self {
            evidence,
            commit,
            carriers,
            remotes: evidence
                .remotes()
                .iter()
                .map(|url| repository(url))
                .collect(),
            promotion,
        };
        Ok((!lineage.carriers.is_empty()).then_some(lineage))
    }

    /// The first reason why the commit is not live in this child.
    pub fn objection(&self, key: &Key, child: &Value, outcome: &mut Outcome) -> Option<Finding> {
        let subject = key.to_string();
        outcome.gaps.extend(generator_gap(&subject, child));
        Tracked::of(child)
            .iter()
            .find_map(|tracked| self.objection_to(tracked, &subject, outcome))
    }

    fn objection_to(
        &self,
        tracked: &Tracked,
        subject: &str,
        outcome: &mut Outcome,
    ) -> Option<Finding> {
        let is_named_alike = self.remotes.contains(&tracked.repository)
            || self
                .carriers
                .iter()
                .any(|carrier| carrier.repository == tracked.repository);
        if tracked.goes_by_version {
            if is_named_alike && !self.is_untouched(tracked) {
                outcome.gap(format!("{subject} takes a change to its chart only with a new version, and does not say which commit it has"));
            }
            return None;
        }
        let Some(revision) = &tracked.commit else {
            return is_named_alike
                .then(|| Code::NotLive.pending(subject, "it reports no commit yet"));
        };
        let doubt = match self.evidence.is_ancestor(&self.commit, revision) {
            Ancestry::Yes => {
                let content = Content::of(self.evidence, &self.commit, revision, &tracked.paths);
                content.add_gap(subject, revision, outcome);
                return content.objection(Code::NotLive, subject, revision);
            }
            // The clone knows the revision, so it is the same repository under any name.
            Ancestry::No => None,
            Ancestry::Missing(why) | Ancestry::CannotTell(why) if is_named_alike => Some(why),
            Ancestry::Missing(_) | Ancestry::CannotTell(_) => return None,
        };

        let shares_branch = self
            .carriers
            .iter()
            .any(|carrier| tracked.may_share_branch_with(carrier));
        if tracked.is_pinned() || !shares_branch {
            return self.on_another_line(tracked, subject, outcome);
        }
        Some(match doubt {
            None => Code::NotLive.pending(
                subject,
                format!("it is still at {revision}, which lacks the commit"),
            ),
            Some(why) => Code::NotLive
                .unproven(
                    subject,
                    format!("cannot tell whether {revision} contains the commit: {why}"),
                )
                .retryable(),
        })
    }

    fn is_untouched(&self, tracked: &Tracked) -> bool {
        Content::of(self.evidence, &self.commit, &self.commit, &tracked.paths) == Content::Untouched
    }

    /// The commit may be the very one that moves a pin, or may have nothing for this child.
    fn on_another_line(
        &self,
        tracked: &Tracked,
        subject: &str,
        outcome: &mut Outcome,
    ) -> Option<Finding> {
        let reference = &tracked.reference;
        if self.promotion == Promotion::Checked && !tracked.is_pinned() {
            return None;
        }
        if self.promotion != Promotion::None || tracked.is_pinned() || self.is_untouched(tracked) {
            outcome.gap(format!(
                "{subject} follows `{reference}`, which is not known to contain the commit"
            ));
            return None;
        }
        let message = format!("it follows `{reference}`, which is not known to contain the commit");
        Some(
            Code::NotLive
                .unproven(subject, message)
                .fix("Bring the commit to that branch, or list the object under `ignore`."),
        )
    }
}
