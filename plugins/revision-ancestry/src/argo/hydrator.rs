//! With the source hydrator, Argo CD renders a "dry" commit into a "hydrated" one on another
//! branch, and syncs that. The commit must be in the dry one, and the hydrated one must be synced.

use shared::argo::{Application, HydratePhase, HydratorStatus};

use crate::answer::Obstacle;
use crate::question::Question;
use shared::revision::full_id;

/// The dry commit that the synced revision was rendered from, if it contains the commit.
pub fn live_dry_revision<'a>(
    question: &Question,
    app: &'a Application,
) -> Result<&'a str, Obstacle> {
    let hydrator = &app.status.source_hydrator;
    let dry = full_id(&hydrator.last_successful_operation.dry_sha);
    if !question.is_in(dry)
        && let Some(obstacle) = failed_or_skipped(question, hydrator)
    {
        return Err(obstacle);
    }
    let Some(dry) = dry else {
        return Err(Obstacle::Behind("nothing is hydrated yet".into()));
    };
    question.require_in(dry)?;
    require_hydrated_commit_synced(question, app)?;
    Ok(dry)
}

/// A reason why the commit is not hydrated, other than that its turn has not come.
fn failed_or_skipped(question: &Question, hydrator: &HydratorStatus) -> Option<Obstacle> {
    let current = &hydrator.current_operation;
    if current.phase == HydratePhase::Failed && !question.is_absent_from(full_id(&current.dry_sha))
    {
        let message = format!("hydration failed: {}", current.message);
        return Some(Obstacle::Failing(message));
    }
    let compared = full_id(&hydrator.last_compared_dry_revision);
    if current.phase == HydratePhase::Hydrated && question.is_in(compared) {
        return Some(Obstacle::NoCommit(
            "Argo CD saw the commit and skipped hydration, as it touches none of this \
             Application's paths"
                .into(),
        ));
    }
    None
}

fn require_hydrated_commit_synced(question: &Question, app: &Application) -> Result<(), Obstacle> {
    let last = &app.status.source_hydrator.last_successful_operation;
    let hydrated = full_id(&last.hydrated_sha);
    let synced = full_id(&app.status.sync.revisions.single);
    let (Some(hydrated), Some(synced)) = (hydrated, synced) else {
        return Err(Obstacle::Behind(
            "it reports no hydrated revision yet".into(),
        ));
    };
    let about_hydrated = Question {
        commit: hydrated,
        ..*question
    };
    match about_hydrated.require_in(synced) {
        Err(Obstacle::Behind(_)) if app.spec.hydrates_to_staging_branch() => {
            Err(Obstacle::NeedsPromoter(format!(
                "it is hydrated as {hydrated}; a person or a promoter must move that to the sync \
                 branch"
            )))
        }
        answer => answer,
    }
}
