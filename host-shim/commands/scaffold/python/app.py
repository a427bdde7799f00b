"""Connects `check.py` to mergeproof. Only this file needs the generated bindings."""

import json
import sys
from typing import cast

import wit_world
from componentize_py_types import Err
from wit_world.imports import declarations, plans, types

import check
from mergeproof import Action, Change, Finding, Identity, Path, Plan, Reference, Section, SettingsError, Values


class WitWorld(wit_world.WitWorld):
    def describe(self, settings: str | None) -> types.Description:
        if settings is not None:
            try:
                check.validate(json.loads(settings))
            except SettingsError as error:
                raise Err(types.Problem(str(error), "settings", [])) from error
        description = check.DESCRIPTION
        declarations.phase(description.phase)
        inputs = []
        for declared in description.inputs:
            declarations.input_kind(declared.name, declared.kind)
            inputs.append(types.Input(declared.name, types.Need[to_member(declared.need)]))
        return types.Description(description.name, description.version, description.documentation, inputs)

    def run(self, settings: str) -> types.Outcome:
        try:
            outcome = check.run(json.loads(settings), Host())
        finally:
            # Python never exits here, so nothing else would flush what the check printed.
            sys.stdout.flush()
        findings = [to_finding(finding) for finding in outcome.findings]
        return types.Outcome(outcome.examined, findings, outcome.gaps)


class Host:
    """The evidence of a real run."""

    def plans(self, name: str) -> list[Plan]:
        return [Plan(plan.label, plan.tool, plan.complete) for plan in plans.list_plans(name)]

    def changes(self, name: str, section: Section = "changes") -> list[Change]:
        return [to_change(change) for change in plans.list_changes(name, plans.Section[to_member(section)])]

    def before(self, change: Change) -> Values:
        before = plans.change_values(change.id).before
        return Values(json.loads(before), masked=to_paths(plans.change_masks(change.id).before))

    def after(self, change: Change) -> Values:
        values = plans.change_values(change.id)
        masked = plans.change_masks(change.id).after
        return Values(json.loads(values.after), to_paths(values.unknown), to_paths(masked))

    def identity(self, change: Change) -> Identity:
        parts = plans.change_identity(change.id)
        return Identity(parts.mode, parts.module, parts.provider, parts.name, json.loads(parts.index))

    def references(self, change: Change) -> list[Reference]:
        return [Reference(to_path(found.attribute), found.target) for found in plans.change_references(change.id)]

    def configuration(self, name: str, plan: int) -> Values:
        return to_values(plans.plan_configuration(name, plan))

    def variables(self, name: str, plan: int) -> Values:
        return to_values(plans.plan_variables(name, plan))


def to_member(word: str) -> str:
    """The name that a word such as `one-of` has in a generated enum."""
    return word.upper().replace("-", "_")


def to_change(change: plans.Change) -> Change:
    return Change(
        id=change.id,
        plan=change.plan,
        address=change.address,
        resource_type=change.resource_type,
        action=cast(Action, change.action.name.lower().replace("_", "-")),
        previous_address=change.previous_address,
        imported=change.imported,
    )


def to_path(steps: list[plans.Step]) -> Path:
    return tuple(step.value for step in steps)


def to_paths(paths: list[list[plans.Step]]) -> list[Path]:
    return [to_path(path) for path in paths]


def to_values(sent: plans.MaskedJson) -> Values:
    return Values(json.loads(sent.value), masked=to_paths(sent.masked))


def to_finding(finding: Finding) -> types.Finding:
    return types.Finding(
        code=finding.code,
        verdict=types.Verdict[to_member(finding.verdict)],
        subject=finding.subject,
        message=finding.message,
        source=finding.source,
        location=None,
        risk=None,
        retryable=False,
        warning=False,
        details=list(finding.details.items()),
    )
