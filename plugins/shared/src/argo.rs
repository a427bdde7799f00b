//! An Argo CD Application, with the fields that the checks use.

mod spec;
mod status;
#[cfg(test)]
mod tests;

use mergeproof_sdk::{Problem, ValueExt};
use serde::Deserialize;
use serde_json::Value;

use crate::kubernetes::{Condition, Metadata};

pub use spec::{Automated, Destination, Source, Spec, SyncPolicy};
pub use status::{
    Health, HydrateOperation, HydratePhase, HydratorStatus, ManagedResource, OperationPhase,
    OperationState, Revisions, Status, SyncStatus,
};

/// Make one with `Application::read`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Application {
    pub metadata: Metadata,
    pub spec: Spec,
    pub status: Status,
    /// A top-level `operation` is a sync that is requested or running.
    #[serde(skip)]
    has_operation: bool,
    /// The copy of `spec.sourceHydrator` that the last successful hydration ran with.
    #[serde(skip)]
    used_hydrator: Option<Value>,
}

impl Application {
    /// `subject` names the Application in an error.
    pub fn read(subject: &str, object: Value) -> Result<Self, Problem> {
        // Reading takes a null member as absent. These fields hold a change back by being there at
        // all, so they are taken first.
        let has_operation = object.has("operation");
        let wanted_hydrator = object["spec"].get("sourceHydrator").cloned();
        let last_hydration = object.at("status.sourceHydrator.lastSuccessfulOperation");
        let used_hydrator = last_hydration.get("sourceHydrator").cloned();

        let mut application: Self = crate::typed::read(subject, object)?;
        application.has_operation = has_operation;
        application.spec.source_hydrator = wanted_hydrator;
        application.used_hydrator = used_hydrator;
        Ok(application)
    }

    /// Whether a sync is requested or running.
    pub fn is_syncing(&self) -> bool {
        let phase = self.status.operation_state.phase;
        self.has_operation || matches!(phase, OperationPhase::Running | OperationPhase::Terminating)
    }

    /// The conditions that report an error. An Application's conditions have no status, so only
    /// the type tells an error from a warning.
    pub fn errors(&self) -> impl Iterator<Item = &Condition> {
        let conditions = self.status.conditions.all().iter();
        conditions.filter(|condition| condition.name().ends_with("Error"))
    }

    /// The resources that it manages. Hooks are left out, since they only run during a sync.
    pub fn resources(&self) -> impl Iterator<Item = &ManagedResource> {
        let resources = self.status.resources.iter();
        resources.filter(|resource| !resource.hook)
    }

    /// Whether the status was computed for an earlier spec. An Application has no
    /// `observedGeneration`, but its status holds a copy of the spec that was compared.
    pub fn has_stale_status(&self) -> bool {
        self.has_new_destination() || self.has_new_sources()
    }

    fn has_new_destination(&self) -> bool {
        let Some(compared) = &self.status.sync.compared_to else {
            return false;
        };
        let Some(compared) = &compared.destination else {
            return false;
        };
        match &self.spec.destination {
            Some(wanted) => !wanted.is_met_by(compared),
            None => false,
        }
    }

    fn has_new_sources(&self) -> bool {
        if let Some(wanted) = &self.spec.source_hydrator {
            return match &self.used_hydrator {
                Some(used) => !spec::is_same_setting(wanted, used),
                None => false,
            };
        }
        match &self.status.sync.compared_to {
            Some(compared) => self.spec.sources() != compared.sources(),
            None => false,
        }
    }
}
