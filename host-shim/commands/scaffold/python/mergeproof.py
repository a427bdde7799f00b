"""What a check reads and answers, in plain Python. `wit/check.wit` documents each field."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

Step = str | int
"""A key of a map, or a position in a list."""

Path = tuple[Step, ...]
Action = Literal["no-op", "read", "create", "update", "delete", "replace", "forget", "invoke", "unknown"]
Section = Literal["changes", "unchanged", "drift", "outputs", "invocations"]
Hidden = Literal["unknown", "masked"]


class SettingsError(Exception):
    """A mistake in a policy's `with`. mergeproof shows it with the policy's file and line."""


class HiddenError(Exception):
    """A check tried to use a value that it cannot see. Answering anything else would let it pass by accident."""

    def __init__(self, reason: Hidden, path: Path) -> None:
        super().__init__(f"the value at {list(path)} is {reason}; test `hidden` first, or catch this error")
        self.reason = reason


@dataclass(frozen=True)
class Values:
    """A JSON value, with the places where it is unknown or masked. Its text never decides what is hidden."""

    _json: Any
    unknown: Sequence[Path] = ()
    masked: Sequence[Path] = ()

    def __post_init__(self) -> None:
        # Any other place would hide nothing, and a test with it would prove nothing.
        if not all(isinstance(place, tuple) for place in (*self.unknown, *self.masked)):
            raise TypeError('each unknown or masked place is a tuple of steps, such as ("port",)')

    def hidden(self, *path: Step) -> Hidden | None:
        """Why the value at a path cannot be read, which is so if anything at, above or below it is hidden."""
        if any(_is_within(path, place) or _is_within(place, path) for place in self.unknown):
            return "unknown"
        if any(_is_within(path, place) or _is_within(place, path) for place in self.masked):
            return "masked"
        return None

    def read(self, *path: Step) -> Any:
        """The value at a path, or `None` if there is none."""
        if reason := self.hidden(*path):
            raise HiddenError(reason, path)
        return _value_at(self._json, path)

    def steps(self, *path: Step) -> list[Step]:
        """The keys of the map, or the positions of the list, at a path. What they lead to may be hidden."""
        if any(_is_within(path, place) for place in self.unknown):
            raise HiddenError("unknown", path)
        if any(_is_within(path, place) for place in self.masked):
            raise HiddenError("masked", path)
        steps = _steps_of(_value_at(self._json, path))
        # A plan leaves an unknown member out of its map.
        steps.update(place[len(path)] for place in self.unknown if _is_within(place, path))
        return sorted(steps)


def _is_within(inner: Path, outer: Path) -> bool:
    return inner[: len(outer)] == outer


def _steps_of(value: Any) -> set[Step]:
    if value is None:
        return set()
    if isinstance(value, list):
        return set(range(len(value)))
    if isinstance(value, dict):
        return set(value)
    raise TypeError("only a map or a list has steps")


def _value_at(value: Any, path: Path) -> Any:
    for step in path:
        if value is None:
            break
        if isinstance(value, dict) and isinstance(step, str):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step >= 0:
            value = value[step] if step < len(value) else None
        else:
            # Answering `None` would let a rule with a wrong path pass everything.
            raise TypeError(f"{list(path)} does not fit the value at {step!r}; a map takes a key and a list a position")
    return value


@dataclass(frozen=True)
class Plan:
    label: str | None = None
    tool: str = "terraform"
    complete: bool = True


@dataclass(frozen=True)
class Change:
    id: int
    plan: int
    address: str
    resource_type: str
    action: Action
    previous_address: str | None = None
    imported: bool = False


@dataclass(frozen=True)
class Identity:
    mode: str = "managed"
    module: str = ""
    provider: str = ""
    name: str = ""
    index: Step | None = None


@dataclass(frozen=True)
class Reference:
    attribute: Path
    target: str


class Evidence(Protocol):
    """`name` is the name of an input, and `plan` is a position in `plans`."""

    def plans(self, name: str) -> list[Plan]: ...
    def changes(self, name: str, section: Section = "changes") -> list[Change]: ...
    def before(self, change: Change) -> Values: ...
    def after(self, change: Change) -> Values: ...
    def identity(self, change: Change) -> Identity: ...
    def references(self, change: Change) -> list[Reference]: ...
    def configuration(self, name: str, plan: int) -> Values: ...
    def variables(self, name: str, plan: int) -> Values: ...


@dataclass(frozen=True)
class Input:
    name: str
    kind: str
    need: Literal["required", "optional", "one-of"] = "required"


@dataclass(frozen=True)
class Description:
    name: str
    version: str
    documentation: str
    phase: Literal["before-merge", "before-apply", "after-merge"]
    inputs: list[Input]


@dataclass
class Finding:
    verdict: Literal["pass", "pending", "unproven", "fail"]
    code: str
    subject: str
    message: str
    source: str | None = None
    details: dict[str, str] = field(default_factory=dict)


@dataclass
class Outcome:
    examined: int = 0
    findings: list[Finding] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
