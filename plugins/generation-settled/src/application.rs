//! Argo CD's own view of an Application.

use mergeproof_sdk::Verdict;
use shared::argo::Application;

use crate::state::{Standing, State};

/// What keeps the Application from being Synced and at rest, if anything does.
pub fn sync_obstacle(app: &Application) -> Option<State> {
    if let Some(error) = app.errors().next() {
        let why = format!("{}: {}", error.name(), error.message());
        return Some(Standing::Retry.because(why));
    }
    if app.has_stale_status() {
        return Some(Standing::Pending.because("its status was compared with an earlier spec"));
    }
    if app.is_syncing() {
        return Some(Standing::Pending.because("a sync is under way"));
    }
    let last_sync = &app.status.operation_state;
    if last_sync.has_failed() {
        let why = format!("its last sync failed: {}", last_sync.message);
        return Some(Standing::Retry.because(why));
    }
    if !app.status.sync.is_synced() {
        return Some(Standing::Pending.because(summary(app)));
    }
    None
}

pub fn health(app: &Application) -> State {
    let standing = match app.status.health.verdict() {
        Verdict::Pass => Standing::Pass,
        Verdict::Pending => Standing::Pending,
        Verdict::Unproven => Standing::Unproven,
        Verdict::Fail => Standing::Retry,
    };
    standing.because(summary(app))
}

fn summary(app: &Application) -> String {
    let sync = &app.status.sync.status;
    let health = &app.status.health.status;
    format!("Argo CD has it as {sync} and {health}")
}
