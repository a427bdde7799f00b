import json

import wit_world
from componentize_py_types import Err
from wit_world.imports import plans
from wit_world.imports.types import Description, Finding, Input, Need, Outcome, Problem, Verdict

HARMFUL = (plans.Action.DELETE, plans.Action.REPLACE, plans.Action.UNKNOWN)


class WitWorld(wit_world.WitWorld):
    def describe(self, settings: str | None) -> Description:
        if settings is not None:
            given = json.loads(settings)
            if list(given) != ["types"] or not isinstance(given["types"], list):
                raise Err(Problem("the one setting is `types`, a list", "settings", []))
        page = "Fails a plan that destroys a resource of a protected type."
        return Description("{{name}}", "0.1.0", page, [Input("plan", Need.REQUIRED)])

    def run(self, settings: str) -> Outcome:
        types = json.loads(settings)["types"]
        changes = plans.list_changes("plan", plans.Section.CHANGES)
        findings = [
            fail(change.address) for change in changes if change.action in HARMFUL and change.resource_type in types
        ]
        return Outcome(examined=len(changes), findings=findings, gaps=[])


def fail(address: str) -> Finding:
    message = "is of a protected type, and would be destroyed"
    return Finding(
        "protected", Verdict.FAIL, address, message, None, None, None, retryable=False, warning=False, details=[]
    )
