"""Writes a benchmark input to standard output: inputs.py SHAPE SIZE."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests/fixtures"
Json = dict[str, Any]


def changes_in(path: Path) -> list[Json]:
    changes: list[Json] = json.loads(path.read_text())["resource_changes"]
    return changes


def resource(number: int, model: Json) -> Json:
    module = f"module.m{number // 100}"
    names = {"address": f"{module}.{model['type']}.r{number}", "module_address": module, "name": f"r{number}"}
    change = {key: value for key, value in model["change"].items() if key != "importing"}
    kept = {key: model[key] for key in ("mode", "type", "provider_name", "action_reason") if key in model}
    return names | kept | {"change": change}


def as_plan(resources: list[Json]) -> str:
    def values(side: str) -> Json:
        def stored(item: Json) -> Json:
            change = item["change"]
            named = {key: item[key] for key in ("address", "mode", "type", "name", "provider_name")}
            return named | {
                "schema_version": 0,
                "values": change[side],
                "sensitive_values": change[f"{side}_sensitive"],
            }

        groups = (resources[start : start + 100] for start in range(0, len(resources), 100))
        modules = [
            {"resources": [stored(item) for item in group], "address": group[0]["module_address"]} for group in groups
        ]
        return {"root_module": {"child_modules": modules}}

    sections = {
        "planned_values": values("after"),
        "resource_changes": resources,
        "prior_state": {"values": values("before")},
    }
    return json.dumps({"format_version": "1.2"} | sections | {"errored": False}, separators=(",", ":"))


def resources(size: int, one_update_in: int) -> list[Json]:
    """Real AWS resources, of which one in 100 is a replaced database."""
    database = changes_in(ROOT / "examples/db-replace.json")[0]
    updated = changes_in(FIXTURES / "plans/alb-import-3-final.json")
    unchanged = changes_in(FIXTURES / "plans/sg-move-3-final.json")

    def model(number: int) -> Json:
        pool = updated if (number - 1) % one_update_in == 0 else unchanged
        return pool[number // 10 % len(pool)] if number % 100 else database

    return [resource(number, model(number)) for number in range(size)]


def update(number: int, kind: str, before: Json, after: Json, marks: Json) -> Json:
    change = {
        "actions": ["update"],
        "before": before,
        "after": after,
        "before_sensitive": marks,
        "after_sensitive": marks,
    }
    return resource(number, {"type": kind, "mode": "managed", "provider_name": "bench", "change": change})


def long_list(size: int) -> str:
    members = [f"user:{number}@example.com" for number in range(2 * size)]
    return as_plan(
        [update(0, "google_project_iam_binding", {"members": members[:size]}, {"members": members[size:]}, {})]
    )


def secrets(size: int) -> str:
    def side(secret: str) -> Json:
        return {"value": secret, "copy": f"user:{secret}@host"}

    pairs = ((side(f"old-secret-{number}-a"), side(f"new-secret-{number}-b")) for number in range(size))
    return as_plan([update(number, "aws_ssm_parameter", *pair, {"value": True}) for number, pair in enumerate(pairs)])


def intent(size: int) -> str:
    changed = (item for item in resources(size, 1))
    entries = [
        {"action": "replace" if len(item["change"]["actions"]) > 1 else "update", "address": item["address"]}
        for item in changed
    ]
    return json.dumps({"version": 1, "expect": entries})


def allowances(size: int) -> str:
    entries = [{"address": f"module.m{number // 100}.*.r{number}", "reason": "benchmark"} for number in range(size)]
    return json.dumps({"version": 1, "checks": [{"use": "plan-deletes", "with": {"allow": entries}}]})


def apply_log(size: int) -> str:
    lines, replaced = [], 0
    for item in resources(size, 1):
        is_replaced = len(item["change"]["actions"]) > 1
        replaced += is_replaced
        steps = ["Still modifying... [10s elapsed]"] * 8 + (
            ["Destruction complete", "Creation complete"] if is_replaced else ["Modifications complete"]
        )
        lines += [f"2026-01-01T00:00:00Z {item['address']}: {step}" for step in steps]
    return "\n".join(
        [*lines, f"Apply complete! Resources: {replaced} added, {size - replaced} changed, {replaced} destroyed."]
    )


def diff(size: int) -> str:
    body = (
        '+resource "aws_vpc" "v" {\n+  cidr_block = "10.0.0.0/16" # why\n+  lifecycle { prevent_destroy = true }\n+}\n'
        * 25
    )
    return "".join(
        f"--- /dev/null\n+++ b/m{number}/main.tf\n@@ -0,0 +1,100 @@\n{body}" for number in range(size // 100)
    )


def objects(size: int) -> str:
    models = json.loads((FIXTURES / "kubernetes/list-settled.json").read_text())["items"]
    picked = (models[number % len(models)] for number in range(size))
    items = [model | {"metadata": model["metadata"] | {"name": f"o{number}"}} for number, model in enumerate(picked)]
    return json.dumps({"apiVersion": "v1", "items": items, "kind": "List"}, indent=4)


SHAPES: dict[str, Callable[[int], str]] = {
    "plan": lambda size: as_plan(resources(size, 10)),
    "all-changed": lambda size: as_plan(resources(size, 1)),
    "long-list": long_list,
    "secrets": secrets,
    "intent": intent,
    "allowances": allowances,
    "apply-log": apply_log,
    "diff": diff,
    "objects": objects,
}

if __name__ == "__main__":
    print(SHAPES[sys.argv[1]](int(sys.argv[2])))
