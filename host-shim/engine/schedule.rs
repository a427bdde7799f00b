//! Orders a policy's checks by their `needs`.

use std::collections::BTreeSet;

use anyhow::Result;

use super::LoadedCheck;

/// The ids of checks that can run side by side, because all that they need is in earlier stages.
pub type Stage = BTreeSet<String>;

/// The stages, in order. Circular `needs` are an error.
pub fn stages(checks: &[LoadedCheck]) -> Result<Vec<Stage>> {
    let mut stages = Vec::new();
    let mut placed = BTreeSet::new();
    let mut waiting: Vec<&LoadedCheck> = checks.iter().collect();
    while let Some(first_waiting) = waiting.first() {
        let mut stage = Stage::new();
        for check in &waiting {
            if check.needs.iter().all(|need| placed.contains(need)) {
                stage.insert(check.id.clone());
            }
        }
        if stage.is_empty() {
            let message = "these `needs` go round in a circle, so the checks could never run";
            return Err(first_waiting.spec.place.error(&["needs"], message));
        }
        waiting.retain(|check| !stage.contains(&check.id));
        placed.extend(stage.clone());
        stages.push(stage);
    }
    Ok(stages)
}
