"""Fails a plan that destroys a resource of a protected type, or switches off its deletion protection."""

from typing import Any

from mergeproof import Change, Description, Evidence, Finding, Input, Outcome, SettingsError

DESCRIPTION = Description(
    name="{{name}}",
    version="0.1.0",
    documentation="Fails a plan that destroys a resource of a protected type, or switches off its deletion protection.",
    phase="before-merge",
    # The check can read nothing else, and mergeproof refuses a file of another kind.
    inputs=[Input(name="plan", kind="plan")],
)


def validate(settings: dict[str, Any]) -> None:
    """Refuses a policy's `with` unless all of it is understood."""
    types = settings.get("types")
    is_list_of_names = isinstance(types, list) and all(isinstance(name, str) for name in types)
    if list(settings) != ["types"] or not is_list_of_names:
        raise SettingsError("the one setting is `types`, a list of resource types")


def run(settings: dict[str, Any], evidence: Evidence) -> Outcome:
    """Judges the evidence. The worst finding is the verdict, and with none the check passes."""
    outcome = Outcome()
    plans = evidence.plans("plan")
    for change in evidence.changes("plan"):
        outcome.examined += 1
        if change.resource_type not in settings["types"]:
            continue
        if finding := judge(change, evidence):
            finding.source = plans[change.plan].label
            outcome.findings.append(finding)
    for plan in plans:
        if not plan.complete:
            outcome.findings.append(Finding("unproven", "incomplete-plan", "plan", "leaves work out", plan.label))
    return outcome


def judge(change: Change, evidence: Evidence) -> Finding | None:
    match change.action:
        case "delete" | "replace":
            return Finding("fail", "protected", change.address, "is of a protected type, and would be destroyed")
        case "update":
            return judge_update(change, evidence)
        case "unknown":
            # An action that mergeproof does not know could be anything.
            return Finding("unproven", "unknown-action", change.address, "may be destroyed")
    return None


def judge_update(change: Change, evidence: Evidence) -> Finding | None:
    before = evidence.before(change)
    after = evidence.after(change)
    key = "deletion_protection"
    was_off = not before.hidden(key) and before.read(key) is not True
    will_be_on = not after.hidden(key) and after.read(key) is True
    if was_off or will_be_on:
        return None
    # What is hidden could be anything, so it neither passes nor fails.
    if before.hidden(key) or after.hidden(key):
        return Finding("unproven", "hidden-value", change.address, "may lose its deletion protection")
    return Finding("fail", "protection-off", change.address, "would lose its deletion protection")
