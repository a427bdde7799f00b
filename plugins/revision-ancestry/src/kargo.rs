//! The commit must be in a Kargo Stage's current Freight, and that must be verified and healthy.

mod readiness;
mod stage;

use crate::answer::{Answer, Live, Obstacle};
use crate::question::Question;
use crate::sources::{self, Source};
use shared::revision::repository;
use stage::{Freight, Stage, Status};

const WITHOUT_GIT: &str = "its Freight has no commits, and its images have no \
                           org.opencontainers.image.revision annotation";

pub fn stage(question: &Question, stage: &Stage) -> Answer {
    let status = &stage.status;
    if let Some(promotion) = &status.current_promotion {
        let message = format!("Promotion {} is running", promotion.name);
        return Err(Obstacle::Syncing(message));
    }
    let Some(current) = status.freight_history.first() else {
        let obstacle = Obstacle::Behind("it has no Freight yet".into());
        return Err(why_not_promoted(question, status, &[], obstacle));
    };
    let mut live = Vec::new();
    for freight in current.items.values() {
        live.extend(sources_in(freight));
    }
    let revision = match sources::require_in_all(question, &live, WITHOUT_GIT) {
        Ok(revision) => revision,
        Err(obstacle) => return Err(why_not_promoted(question, status, &live, obstacle)),
    };
    if let Some(failure) = status.last_promotion.failure() {
        return Err(Obstacle::NeedsPerson(format!(
            "it has the commit, but a later promotion may be half done. {failure}"
        )));
    }
    readiness::require_verified(stage, &current.verification_history)?;
    readiness::require_healthy(stage)?;
    Ok(Live::at(revision))
}

/// The Freight's commits, and the commits of other repositories that its images were built from.
fn sources_in(freight: &Freight) -> Vec<Source<'_>> {
    let mut sources = Vec::new();
    let mut repositories = Vec::new();
    for commit in &freight.commits {
        repositories.push(repository(&commit.repo_url));
        sources.push(Source {
            url: &commit.repo_url,
            path: &freight.origin.name,
            reference: "",
            tracks: &commit.branch,
            revision: &commit.id,
            is_git: true,
        });
    }
    for image in &freight.images {
        let build = &image.annotations;
        if build.revision.is_empty() || repositories.contains(&repository(&build.source)) {
            continue;
        }
        sources.push(Source {
            url: &build.source,
            path: &freight.origin.name,
            reference: "",
            tracks: "",
            revision: &build.revision,
            is_git: true,
        });
    }
    sources
}

/// Looks for a more exact cause than `obstacle`, which kept the commit from being found in `live`.
fn why_not_promoted(
    question: &Question,
    status: &Status,
    live: &[Source],
    obstacle: Obstacle,
) -> Obstacle {
    // Kargo does not promote Freight again by itself once its Promotion has failed.
    if let Some(failure) = status.last_promotion.failure() {
        let attempted = sources_in(&status.last_promotion.freight);
        if sources::require_in_all(question, &attempted, WITHOUT_GIT).is_ok() {
            return Obstacle::Failed(failure);
        }
    }
    if matches!(obstacle, Obstacle::Behind(_))
        && let Some(why) = why_no_auto_promotion(question, status, live)
    {
        return Obstacle::NeedsPerson(format!(
            "its Freight lacks the commit, and {why}; a person must promote the newest Freight"
        ));
    }
    obstacle
}

fn why_no_auto_promotion(question: &Question, status: &Status, live: &[Source]) -> Option<String> {
    let origins: Vec<String> = sources::relevant(question, live)
        .iter()
        .map(|source| format!("Warehouse/{}", source.path))
        .collect();
    for (origin, hold) in status.holds() {
        // With no Freight to show which Warehouse brings the commit, any hold may be the cause.
        if origins.is_empty() || origins.contains(origin) {
            return Some(format!(
                "auto-promotion from {origin} is on hold since {} promoted Freight {}",
                hold.actor, hold.freight_name
            ));
        }
    }
    if !status.auto_promotion_enabled {
        return Some("auto-promotion is off".into());
    }
    None
}
