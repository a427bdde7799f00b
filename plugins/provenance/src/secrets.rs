//! Requires a secret's owner to approve when a machine's change creates or alters the secret.

use mergeproof_sdk::{Action, Change, Evidence, Finding, Outcome, Pattern, Risk};
use shared::codes::FindingCode;
use shared::masking::Marked;

use crate::approvals;
use crate::codes::Code;
use crate::pull::Pull;
use crate::settings::Settings;
use shared::github::account::Account;

/// These are matched in lower case and without underscores, so that they fit Pulumi's types too.
const SECRET_TYPES: [&str; 8] = [
    "*secret*",
    "*password*",
    "*privatekey*",
    "*accesskey*",
    "*apikey*",
    "*accountkey*",
    "*serviceaccount/key*",
    "*deploykey*",
];

/// Adds a finding for each secret that the plan sets, unless an owner is among the `approvers`.
pub fn check_secrets(
    pull: &Pull,
    approvers: &[&Account],
    settings: &Settings,
    evidence: &Evidence,
    outcome: &mut Outcome,
) {
    let plans = evidence.plans("plan");
    if plans.is_empty() {
        outcome.gap(
            "No plan was given, so secrets that the agent's change creates or alters were not \
             looked for",
        );
    }
    if approvers
        .iter()
        .any(|approver| settings.secret_owners.includes(approver, &pull.teams))
    {
        return;
    }
    for change in evidence.changes("plan") {
        if sets_secret(&change, settings, evidence) {
            let finding = needs_owner(&change, pull, approvers, settings)
                .risk(Risk::High)
                .in_plan(&plans[change.plan as usize]);
            outcome.push(finding);
        }
    }
}

fn needs_owner(
    change: &Change,
    pull: &Pull,
    approvers: &[&Account],
    settings: &Settings,
) -> Finding {
    if !approvers.is_empty()
        && let Some(team) = settings.secret_owners.team_not_in(&pull.teams)
    {
        return approvals::unknown_team(&change.address, &team);
    }
    let owners = settings.secret_owners.joined();
    if owners.is_empty() {
        return Code::SecretNeedsOwner.unproven(
            &change.address,
            "an agent sets this secret, and the policy lists no `secret-owners` to approve it",
        );
    }
    let message = format!("an agent sets this secret, so one of {owners} must approve");
    pull.missing_approval(Code::SecretNeedsOwner, &change.address, message)
}

fn sets_secret(change: &Change, settings: &Settings, evidence: &Evidence) -> bool {
    let can_set_values = matches!(
        change.action,
        Action::Create | Action::Update | Action::Replace | Action::Unknown
    );
    if !can_set_values {
        return false;
    }
    is_secret_type(&change.resource_type, settings) || sets_masked_value(change, evidence)
}

fn is_secret_type(resource_type: &str, settings: &Settings) -> bool {
    let folded = shared::identity::normalise(resource_type);
    let is_built_in = SECRET_TYPES
        .iter()
        .any(|pattern| Pattern::new(*pattern).matches(&folded));
    let is_listed = settings
        .secret_types
        .iter()
        .any(|pattern| pattern.matches(resource_type));
    is_built_in || is_listed
}

/// Whether a sensitive value changes, and is not empty afterwards.
fn sets_masked_value(change: &Change, evidence: &Evidence) -> bool {
    let values = evidence.values(change);
    if values.masked_after.is_empty() {
        return false;
    }
    let after = Marked::new(values.after, values.masked_after);
    let changed_paths = evidence.changed_paths(change);
    changed_paths
        .iter()
        .any(|path| after.view().at(path).is_masked())
}
