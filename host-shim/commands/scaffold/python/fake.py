"""Evidence made by hand, for unit tests. It holds one plan, under the name `plan`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from mergeproof import Action, Change, Identity, Outcome, Path, Plan, Reference, Section, Values


@dataclass
class FakeChange:
    action: Action
    address: str
    resource_type: str
    before: Any = None
    after: Any = None
    unknown: Sequence[Path] = ()
    masked: Sequence[Path] = ()
    section: Section = "changes"
    identity: Identity = field(default_factory=Identity)
    references: Sequence[Reference] = ()


class Fake:
    def __init__(
        self,
        *changes: FakeChange,
        complete: bool = True,
        configuration: Values | None = None,
        variables: Values | None = None,
    ) -> None:
        self._changes = changes
        self._plan = Plan(complete=complete)
        self._configuration = configuration or Values(None)
        self._variables = variables or Values(None)

    def plans(self, name: str) -> list[Plan]:
        return [self._plan] if name == "plan" else []

    def changes(self, name: str, section: Section = "changes") -> list[Change]:
        if section not in get_args(Section):
            raise ValueError(f"a plan has no section {section!r}; use one of {get_args(Section)}")
        changes = []
        for position, fake in enumerate(self._changes):
            if name == "plan" and fake.section == section:
                changes.append(Change(position, 0, fake.address, fake.resource_type, fake.action))
        return changes

    def before(self, change: Change) -> Values:
        fake = self._changes[change.id]
        return Values(fake.before, masked=fake.masked)

    def after(self, change: Change) -> Values:
        fake = self._changes[change.id]
        return Values(fake.after, fake.unknown, fake.masked)

    def identity(self, change: Change) -> Identity:
        return self._changes[change.id].identity

    def references(self, change: Change) -> list[Reference]:
        return list(self._changes[change.id].references)

    def configuration(self, name: str, plan: int) -> Values:
        return self._configuration

    def variables(self, name: str, plan: int) -> Values:
        return self._variables


def brief(outcome: Outcome) -> list[str]:
    """Each finding as `VERDICT CODE SUBJECT`."""
    return [f"{finding.verdict} {finding.code} {finding.subject}" for finding in outcome.findings]
