//! Is a Stage verified and healthy on its current Freight?

use shared::json::to_text;

use super::stage::{Stage, Verification};
use crate::answer::{Obstacle, with_detail};

/// `history` is the current Freight's verifications, newest first.
pub fn require_verified(stage: &Stage, history: &[Verification]) -> Result<(), Obstacle> {
    // Kargo counts Freight as verified once any attempt has succeeded, even if a later one fails.
    let none = Verification::default();
    let Verification { phase, message } = history.first().unwrap_or(&none);
    let description = with_detail(&format!("verification is {phase}"), message);
    match phase.as_str() {
        "Successful" => Ok(()),
        "" if !stage.spec.has_verification => Ok(()),
        "Failed" | "Error" => Err(Obstacle::Failed(description)),
        "Aborted" | "Inconclusive" => Err(Obstacle::NeedsPerson(format!(
            "{description}; a person must verify again"
        ))),
        _ => Err(Obstacle::NotHealthy("verification has not finished".into())),
    }
}

pub fn require_healthy(stage: &Stage) -> Result<(), Obstacle> {
    let status = &stage.status;
    if status.health.status == "Unhealthy" {
        let message = format!("it is Unhealthy: {}", to_text(&status.health.issues));
        return Err(Obstacle::Failing(message));
    }
    let ready = status.conditions.get("Ready");
    let is_stale = stage.metadata.is_stale(ready.observed_generation())
        || stage.metadata.is_stale(status.observed_generation);
    if is_ready(stage) && !is_stale {
        return Ok(());
    }
    let message = with_detail("it is not ready yet", ready.message());
    Err(Obstacle::NotHealthy(message))
}

fn is_ready(stage: &Stage) -> bool {
    let health = stage.status.health.status.as_str();
    let is_healthy = matches!(health, "Healthy" | "NotApplicable");
    match stage.status.conditions.find("Ready") {
        // Kargo erases the health after each promotion, so Ready can stand without it.
        Some(ready) => ready.exact_status() == "True" && (is_healthy || health.is_empty()),
        // Older releases of Kargo report no conditions.
        None => is_healthy,
    }
}
