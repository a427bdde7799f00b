//! Decides where one object stands: first by the tests that hold for every kind, then by its kind.

use std::collections::BTreeSet;

use mergeproof_sdk::{Finding, Outcome, Problem, ValueExt};
use shared::argo::Application;

use crate::built_in::{claim, cron_job, disruption_budget, load_balancer, pod, workload};
use crate::coverage::Coverage;
use crate::inventory::{Given, Inventory};
use crate::kinds::{Catalogue, KindEntries};
use crate::object::LiveObject;
use crate::state::{Standing, State};
use crate::{application, gateway, generic, leftovers, rollout};

/// The words, numbers and times that are read from an object of some kind or other. Hashes and
/// revisions are only compared with each other, which their tokens allow.
const DECIDING_FIELDS: [&str; 15] = [
    "metadata.generation",
    "status.observedGeneration",
    "status.phase",
    "status.conditions.*.type",
    "status.conditions.*.status",
    "status.conditions.*.reason",
    "status.containerStatuses.*.state.waiting.reason",
    "status.initContainerStatuses.*.state.waiting.reason",
    "status.lastScheduleTime",
    "status.lastSuccessfulTime",
    "status.sync.status",
    "status.health.status",
    "status.reconciledAt",
    "status.operationState.phase",
    "status.operationState.finishedAt",
];

pub struct Assessor<'a> {
    catalogue: &'a Catalogue<'a>,
    inventory: &'a Inventory,
    coverage: &'a Coverage<'a>,
    /// The kinds that passed on a status which may be for an earlier spec.
    undated_kinds: BTreeSet<String>,
}

impl<'a> Assessor<'a> {
    pub fn new(
        catalogue: &'a Catalogue<'a>,
        inventory: &'a Inventory,
        coverage: &'a Coverage<'a>,
    ) -> Self {
        Self {
            catalogue,
            inventory,
            coverage,
            undated_kinds: BTreeSet::new(),
        }
    }

    /// A settled object has no finding, but may leave a gap.
    pub fn finding(
        &mut self,
        object: LiveObject,
        given: &Given,
        outcome: &mut Outcome,
    ) -> Result<Option<Finding>, Problem> {
        let entries = self.catalogue.entries_for(&object.group_kind);
        let is_undated = !entries.is_statusless && is_undated(&object, given);
        let state = self.state_of(object, given, &entries)?;
        if state.standing == Standing::Pass {
            if is_undated {
                self.undated_kinds.insert(given.key.kind.clone());
            }
            if !state.why.is_empty() {
                outcome.gap(&state.why);
            }
        }
        Ok(state.finding(&given.object.subject()))
    }

    pub fn report(&self, outcome: &mut Outcome) {
        for kind in &self.undated_kinds {
            outcome.gap(format!(
                "{kind} reports no generation, so its status may be stale"
            ));
        }
    }

    fn state_of(
        &self,
        object: LiveObject,
        given: &Given,
        entries: &KindEntries,
    ) -> Result<State, Problem> {
        if let Some(field) = object.view().first_masked(&DECIDING_FIELDS) {
            return Ok(Standing::Masked.because(field));
        }
        if object.metadata.has_unreadable_generation() {
            return Ok(Standing::Unreadable.because("its generation is not a number"));
        }
        if object.metadata.is_being_deleted {
            return Ok(Standing::Pending.because("it is being deleted"));
        }
        if let Some(state) = leftovers::state(&object, given, self.inventory) {
            return Ok(state);
        }
        let suspended = suspension(&object);
        if let Some(stale) = stale_status(&object) {
            // The controller will not catch up with an object that is suspended.
            return Ok(suspended.unwrap_or(stale));
        }
        match (entries.apply_rules(&object), suspended) {
            // An object that has finished or failed has done so, even if it is suspended.
            (Some(by_rule), _) if by_rule.standing != Standing::Pending => Ok(by_rule),
            (_, Some(suspended)) => Ok(suspended),
            (Some(pending), None) => Ok(pending),
            (None, None) if entries.is_statusless => {
                Ok(generic::complaint(&object).unwrap_or_else(State::settled))
            }
            (None, None) => self.state_by_kind(object, given, entries),
        }
    }

    fn state_by_kind(
        &self,
        object: LiveObject,
        given: &Given,
        entries: &KindEntries,
    ) -> Result<State, Problem> {
        let state = match object.group_kind.as_str() {
            "apps/Deployment" | "extensions/Deployment" => workload::deployment(&object.parse()?),
            "apps/ReplicaSet" | "/ReplicationController" => workload::replica_set(&object.parse()?),
            "apps/StatefulSet" => workload::stateful_set(&object.parse()?),
            "apps/DaemonSet" | "extensions/DaemonSet" => workload::daemon_set(&object.parse()?),
            "policy/PodDisruptionBudget" => disruption_budget::state(&object.parse()?),
            "/Pod" => pod::state(&object.parse()?),
            "/PersistentVolumeClaim" => claim::state(&object.parse()?),
            "batch/CronJob" => cron_job::state(&object.parse()?),
            "/Service" => load_balancer::service(&object.parse()?),
            "networking.k8s.io/Ingress" | "extensions/Ingress" => {
                load_balancer::ingress(&object.parse()?)
            }
            "argoproj.io/Rollout" => rollout::state(&object.parse()?),
            "argoproj.io/Application" => self.application(object, given)?,
            // Objects from Argo CD's API carry no group or kind.
            "/" if object.content.has("status.sync") => self.application(object, given)?,
            kind if kind.starts_with("gateway.networking.k8s.io/") => {
                gateway::state(&object.parse()?)
            }
            _ => generic::state(&object, entries.required_conditions()),
        };
        Ok(state)
    }

    fn application(&self, object: LiveObject, given: &Given) -> Result<State, Problem> {
        let masked_resource = object
            .view()
            .first_masked(&["status.resources.*.name", "status.resources.*.namespace"]);
        let app = &Application::read(&object.subject, object.content)?;
        if let Some(unsynced) = application::sync_obstacle(app) {
            return Ok(unsynced);
        }
        // Argo CD's health only sums up the resources, so their own statuses outrank it.
        let health = application::health(app);
        if self.coverage.is_whole(given) {
            return Ok(match health.standing {
                Standing::Pass => State::settled(),
                _ => Standing::Pass.because(format!(
                    "The resources of {} have settled, although {}",
                    given.key, health.why
                )),
            });
        }
        match masked_resource {
            Some(field) if health.standing != Standing::Pass => Ok(Standing::Masked.because(field)),
            _ if health.standing != Standing::Pass => Ok(health),
            // With a delivery object, each resource that is lacking has a finding of its own.
            _ if self.inventory.roots().next().is_some() => Ok(State::settled()),
            _ => Ok(Standing::Pass.because(format!(
                "{} is healthy on Argo CD's word; its resources were not all examined",
                given.key
            ))),
        }
    }
}

fn suspension(object: &LiveObject) -> Option<State> {
    let spec = &object.content["spec"];
    // A suspended schedule is a template to run by hand, and that is its finished state.
    if object.content.text("kind").starts_with("Cron") {
        return None;
    }
    let key = ["suspend", "paused"]
        .into_iter()
        .find(|key| spec[key] == true)?;
    Some(Standing::Unproven.because(format!(
        "`spec.{key}` is set, so nothing moves until a person resumes it"
    )))
}

fn stale_status(object: &LiveObject) -> Option<State> {
    // Flux and Kargo hold back the top-level generation while they fail. Their Ready condition
    // then shows that the failure belongs to this generation.
    let ready = object.conditions.get("Ready");
    let observed = ready.observed_generation();
    if ready.is_false() && observed.is_some() && !object.metadata.is_stale(observed) {
        return None;
    }
    State::if_stale(&object.metadata, object.observed_generation())
}

/// Whether a custom resource's spec may have changed since its status was written.
fn is_undated(object: &LiveObject, given: &Given) -> bool {
    let group = &given.key.group;
    let is_custom =
        group.contains('.') && (!group.ends_with(".k8s.io") || group.matches('.').count() > 2);
    // An Application's status holds the spec that it is for.
    let holds_its_spec = given.key.owner() == Some(shared::listing::Owner::Application);
    let has_changed = object.content.integer("metadata.generation") != Some(1);
    is_custom && has_changed && !holds_its_spec && !object.reports_generation()
}
