"""Writes a benchmark input to standard output: inputs.py SHAPE SIZE."""

import base64
import ipaddress
import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests/fixtures"
RESOURCES_PER_MODULE = 100
Json = dict[str, Any]

HCL_BLOCK = """\
+resource "aws_vpc" "v" {
+  cidr_block = "10.0.0.0/16" # why
+  lifecycle { prevent_destroy = true }
+}
"""

# A piece of bundled JavaScript. Its quotes are all escaped, so none of them closes a string.
MINIFIED_CODE = r"function(e,t){return e.a=/\"/g.test(t)?t.b:[1,2],{c:e.d||0}}(n,\"x\"),"


def changes_in(plan: Path) -> list[Json]:
    changes: list[Json] = json.loads(plan.read_text())["resource_changes"]
    return changes


def module_of(number: int) -> str:
    return f"module.m{number // RESOURCES_PER_MODULE}"


def is_replaced(resource: Json) -> bool:
    return len(resource["change"]["actions"]) > 1


def numbered_copy(template: Json, number: int) -> Json:
    """A copy of an entry of `resource_changes`, at an address of its own and with no import."""
    module = module_of(number)
    resource = {
        "address": f"{module}.{template['type']}.r{number}",
        "module_address": module,
        "name": f"r{number}",
    }
    for key in ("mode", "type", "provider_name", "action_reason"):
        if key in template:
            resource[key] = template[key]
    change = dict(template["change"])
    change.pop("importing", None)
    return resource | {"change": change}


def aws_resources(size: int, *, one_update_in: int) -> list[Json]:
    """Copies of real AWS resources, of which one in 100 is a replaced database."""
    database = changes_in(ROOT / "examples/db-replace.json")[0]
    updated = changes_in(FIXTURES / "plans/alb-import-3-final.json")
    unchanged = changes_in(FIXTURES / "plans/sg-move-3-final.json")
    resources = []
    for number in range(size):
        if number % 100 == 0:
            template = database
        elif (number - 1) % one_update_in == 0:
            template = updated[number // 10 % len(updated)]
        else:
            template = unchanged[number // 10 % len(unchanged)]
        resources.append(numbered_copy(template, number))
    return resources


def updated_resource(number: int, *, kind: str, before: Json, after: Json, sensitive: Json) -> Json:
    change = {
        "actions": ["update"],
        "before": before,
        "after": after,
        "before_sensitive": sensitive,
        "after_sensitive": sensitive,
    }
    template = {"type": kind, "mode": "managed", "provider_name": "bench", "change": change}
    return numbered_copy(template, number)


def state_entry(resource: Json, side: str) -> Json:
    """The resource as a state lists it, `before` or `after` its change."""
    entry = {key: resource[key] for key in ("address", "mode", "type", "name", "provider_name")}
    entry["schema_version"] = 0
    entry["values"] = resource["change"][side]
    entry["sensitive_values"] = resource["change"][f"{side}_sensitive"]
    return entry


def state_values(resources: list[Json], side: str) -> Json:
    modules = []
    for start in range(0, len(resources), RESOURCES_PER_MODULE):
        members = resources[start : start + RESOURCES_PER_MODULE]
        entries = [state_entry(resource, side) for resource in members]
        modules.append({"resources": entries, "address": members[0]["module_address"]})
    return {"root_module": {"child_modules": modules}}


def plan_of(resources: list[Json]) -> str:
    """A real plan repeats each resource in its prior and planned states, so this one does too."""
    plan = {
        "format_version": "1.2",
        "planned_values": state_values(resources, "after"),
        "resource_changes": resources,
        "prior_state": {"values": state_values(resources, "before")},
        "errored": False,
    }
    return json.dumps(plan, separators=(",", ":"))


def usual_plan(size: int) -> str:
    """A plan in which most resources are unchanged."""
    return plan_of(aws_resources(size, one_update_in=10))


def all_changed_plan(size: int) -> str:
    """A plan in which every resource changes."""
    return plan_of(aws_resources(size, one_update_in=1))


def long_list_plan(size: int) -> str:
    """A plan that replaces every member of one list."""
    members = [f"user:{number}@example.com" for number in range(2 * size)]
    binding = updated_resource(
        0,
        kind="google_project_iam_binding",
        before={"members": members[:size]},
        after={"members": members[size:]},
        sensitive={},
    )
    return plan_of([binding])


def secret_with_copy(secret: str) -> Json:
    return {"value": secret, "copy": f"user:{secret}@host"}


def secrets_plan(size: int) -> str:
    """A plan that rotates distinct secrets, each with an unmarked copy for the host to find."""
    resources = []
    for number in range(size):
        parameter = updated_resource(
            number,
            kind="aws_ssm_parameter",
            before=secret_with_copy(f"old-secret-{number}-a"),
            after=secret_with_copy(f"new-secret-{number}-b"),
            sensitive={"value": True},
        )
        resources.append(parameter)
    return plan_of(resources)


def intent(size: int) -> str:
    """An intent with an entry for each change of the `all-changed` plan."""
    entries = []
    for resource in aws_resources(size, one_update_in=1):
        action = "replace" if is_replaced(resource) else "update"
        entries.append({"action": action, "address": resource["address"]})
    return json.dumps({"version": 1, "expect": entries})


def allowances(size: int) -> str:
    """A policy with a starred `allow` entry for each resource of the `all-changed` plan."""
    entries = []
    for number in range(size):
        entries.append({"address": f"{module_of(number)}.*.r{number}", "reason": "benchmark"})
    return policy_of("plan-deletes", {"allow": entries})


def apply_log(size: int) -> str:
    """The log of a successful apply of the `all-changed` plan."""
    lines = []
    replaced = 0
    for resource in aws_resources(size, one_update_in=1):
        steps = ["Still modifying... [10s elapsed]"] * 8
        if is_replaced(resource):
            replaced += 1
            steps += ["Destruction complete", "Creation complete"]
        else:
            steps.append("Modifications complete")
        for step in steps:
            lines.append(f"2026-01-01T00:00:00Z {resource['address']}: {step}")
    counts = f"{replaced} added, {size - replaced} changed, {replaced} destroyed"
    lines.append(f"Apply complete! Resources: {counts}.")
    return "\n".join(lines)


def diff(size: int) -> str:
    """A diff that adds `size` lines of Terraform, in files of 100 lines."""
    files = []
    for number in range(size // 100):
        header = f"--- /dev/null\n+++ b/m{number}/main.tf\n@@ -0,0 +1,100 @@\n"
        files.append(header + HCL_BLOCK * 25)
    return "".join(files)


def objects(size: int) -> str:
    """A list of settled Kubernetes objects, as kubectl prints it."""
    templates = json.loads((FIXTURES / "kubernetes/list-settled.json").read_text())["items"]
    items = []
    for number in range(size):
        template = templates[number % len(templates)]
        metadata = template["metadata"] | {"name": f"o{number}"}
        items.append(template | {"metadata": metadata})
    return json.dumps({"apiVersion": "v1", "items": items, "kind": "List"}, indent=4)


def bare_plan(resources: list[Json]) -> str:
    """A plan with nothing but its changes, which earns a check the least fuel."""
    plan = {"format_version": "1.2", "planned_values": {}, "resource_changes": resources}
    return json.dumps(plan)


def policy_of(check: str, settings: Json) -> str:
    return json.dumps({"version": 1, "checks": [{"use": check, "with": settings}]})


def created_resource(number: int, *, kind: str, after: Json, unknown: list[str]) -> Json:
    change = {
        "actions": ["create"],
        "before": None,
        "after": after,
        "after_unknown": dict.fromkeys(unknown, True),
    }
    template = {"type": kind, "mode": "managed", "provider_name": "bench", "change": change}
    return numbered_copy(template, number)


def creates_plan(size: int) -> str:
    """A plan that creates instances, with as many known and unknown values as real ones have."""
    after: Json = {f"setting_{number}": f"value-{number}" for number in range(30)}
    unknown = ["id", "arn", *(f"computed_{number}" for number in range(30))]
    resources = [created_resource(number, kind="aws_instance", after=after, unknown=unknown) for number in range(size)]
    return bare_plan(resources)


def jq_rule(number: int) -> Json:
    """A rule that reads an unknown value, and whose answer does not depend on it.

    Most rules name one type, and the check skips those on other types. One in five does not.
    """
    kind = f'"aws_type_{number}"'
    scope = f".type == {kind}" if number % 5 else f"(.type | startswith({kind}))"
    return {
        "id": f"rule-{number}",
        "each": "change",
        "deny": f'{scope} and (.after.arn | startswith("arn:aws:") | not)',
        "message": r"\(.address) is in another partition",
        "rejects": {"type": f"aws_type_{number}", "after": {"arn": "arn:other:"}},
    }


def jq_rules(size: int) -> str:
    """A policy with one jq check of many rules."""
    return policy_of("jq", {"rules": [jq_rule(number) for number in range(size)]})


def jq_checks(size: int) -> str:
    """A policy with many jq checks of one rule each."""
    checks = [{"id": f"check-{number}", "use": "jq", "with": {"rules": [jq_rule(number)]}} for number in range(size)]
    return json.dumps({"version": 1, "checks": checks})


def buckets_plan(size: int) -> str:
    """A plan that creates buckets, each with an access block that refers to its unknown id."""
    resources = []
    modules: Json = {}
    for number in range(size):
        values = {"bucket": f"bucket-{number}"}
        bucket = created_resource(number, kind="aws_s3_bucket", after=values, unknown=["id", "arn"])
        block = created_resource(number, kind="aws_s3_bucket_public_access_block", after={}, unknown=["id", "bucket"])
        resources += [bucket, block]

        references = [f"aws_s3_bucket.r{number}.id", f"aws_s3_bucket.r{number}"]
        name = module_of(number).removeprefix("module.")
        call = modules.setdefault(name, {"source": "./buckets", "module": {"resources": []}})
        call["module"]["resources"].append(code_of(bucket, {"bucket": {"constant_value": values["bucket"]}}))
        call["module"]["resources"].append(code_of(block, {"bucket": {"references": references}}))
    plan = json.loads(bare_plan(resources))
    plan["configuration"] = {"root_module": {"module_calls": modules}}
    return json.dumps(plan)


def code_of(resource: Json, expressions: Json) -> Json:
    """The entry of a resource in its module's part of a plan's `configuration`."""
    entry = {key: resource[key] for key in ("mode", "type", "name")}
    return entry | {"address": f"{resource['type']}.{resource['name']}", "expressions": expressions}


def conftest_scan(size: int) -> str:
    """conftest's answer, with a failure for each resource of the `creates` plan."""
    failures = []
    for number in range(size):
        message = f"{module_of(number)}.aws_instance.r{number} has no owner"
        failures.append({"msg": message, "metadata": {"query": "data.main.deny"}})
    return json.dumps([{"filename": "plan.json", "namespace": "main", "successes": 0, "failures": failures}])


def one_update_plan(kind: str, before: Json, after: Json) -> str:
    return bare_plan([updated_resource(0, kind=kind, before=before, after=after, sensitive={})])


def networks(size: int, length: int) -> list[str]:
    first = ipaddress.IPv4Address("10.0.0.0")
    return [f"{first + 256 * number}/{length}" for number in range(size)]


def widened_networks_plan(size: int) -> str:
    """A plan that widens every network of one list."""
    before = {"addresses": networks(size, 25)}
    after = {"addresses": networks(size, 24)}
    return one_update_plan("aws_wafv2_ip_set", before, after)


def ingress_rules(sources: list[str]) -> Json:
    ports = {"protocol": "tcp", "from_port": 443, "to_port": 443}
    return {"ingress": [ports | {"cidr_blocks": [source]} for source in sources]}


def widened_rules_plan(size: int) -> str:
    """A plan that widens the network of every rule of one firewall."""
    before = ingress_rules(networks(size, 25))
    after = ingress_rules(networks(size, 24))
    return one_update_plan("aws_security_group", before, after)


def bucket_policy(*, actions: int, size: int) -> Json:
    statement = {
        "Effect": "Allow",
        "Action": [f"s3:Action{number}" for number in range(actions)],
        "Resource": [f"arn:aws:s3:::bucket-{number}/*" for number in range(size)],
        "Principal": {"AWS": [f"arn:aws:iam::{number:012}:root" for number in range(size)]},
    }
    return {"policy": json.dumps({"Statement": [statement]})}


def large_statement_plan(size: int) -> str:
    """A plan that drops an action from a statement with as many resources and principals."""
    before = bucket_policy(actions=size, size=size)
    after = bucket_policy(actions=size - 1, size=size)
    return one_update_plan("aws_s3_bucket_policy", before, after)


def typed_resource(number: int, action: str) -> Json:
    """A resource that is the only one of its type."""
    change: Json = {"actions": [action], "before": {}, "after": None if action == "delete" else {}}
    kind = f"acme_kind{number}_thing"
    template = {"type": kind, "mode": "managed", "provider_name": "bench", "change": change}
    return numbered_copy(template, number)


def deletes_plan(size: int) -> str:
    """A plan that deletes resources of as many types."""
    return bare_plan([typed_resource(number, "delete") for number in range(size)])


def unchanged_plan(size: int) -> str:
    """A plan that leaves those resources alone."""
    return bare_plan([typed_resource(number, "no-op") for number in range(size)])


def keep_intent(size: int) -> str:
    """An intent that keeps each resource of the `unchanged` plan."""
    addresses = [typed_resource(number, "no-op")["address"] for number in range(size)]
    return json.dumps({"version": 1, "keep": addresses})


def starred_addresses(size: int) -> list[str]:
    """A pattern with a star at both ends for each resource of the `deletes` plan."""
    return [f"*.acme_kind{number}_*" for number in range(size)]


def starred_allowances(size: int) -> str:
    entries = [{"address": address, "reason": "benchmark"} for address in starred_addresses(size)]
    return policy_of("plan-deletes", {"allow": entries})


def type_allowances(size: int) -> str:
    entries = [{"type": f"acme_kind{number}_*", "reason": "benchmark"} for number in range(size)]
    return policy_of("plan-deletes", {"allow": entries})


def starred_intent(size: int) -> str:
    entries = [{"action": "delete", "address": address} for address in starred_addresses(size)]
    return json.dumps({"version": 1, "expect": entries})


def long_move_plan(size: int) -> str:
    """A plan that moves a resource with a key of many words to a key that differs at its end."""
    resource = typed_resource(0, "no-op")
    key = "a-" * 3 * size
    resource["previous_address"] = f'acme_thing.old["{key}x"]'
    resource["address"] = f'acme_thing.new["{key}y"]'
    return bare_plan([resource])


def starred_move_intent(size: int) -> str:
    """An intent whose stars fit each side of `long-move` in many ways, and both in none."""
    key = "*-" * size + "*"
    move = {
        "action": "move",
        "from": f'acme_thing.old["{key}"]',
        "address": f'acme_thing.new["{key}"]',
    }
    return json.dumps({"version": 1, "expect": [move]})


def namesake(namespace: str) -> Json:
    return {"metadata": [{"name": "default", "namespace": namespace}]}


def namesakes_plan(size: int) -> str:
    """A plan that creates resources of one name, each in a new namespace."""
    resources = [
        created_resource(n, kind="kubernetes_role", after=namesake(f"new-{n}"), unknown=["id"]) for n in range(size)
    ]
    return bare_plan(resources)


def namesakes_state(size: int) -> str:
    """A state that has that name in as many other namespaces."""
    resources = []
    for number in range(size):
        resource = {
            "address": f"kubernetes_role.r{number}",
            "mode": "managed",
            "type": "kubernetes_role",
            "values": namesake(f"old-{number}"),
        }
        resources.append(resource)
    values = {"root_module": {"resources": resources}}
    return json.dumps({"format_version": "1.0", "terraform_version": "1.9.0", "values": values})


def minified_diff(size: int) -> str:
    """A diff that adds one line of `size` kilobytes."""
    line = MINIFIED_CODE * (1000 * size // len(MINIFIED_CODE))
    return f"--- /dev/null\n+++ b/dist/index.js\n@@ -0,0 +1 @@\n+{line}"


def helm_secrets(size: int) -> str:
    """Helm's release Secrets, of 100 kB each. Helm encodes a release, and Kubernetes does again."""
    generator = random.Random(0)
    items = []
    for number in range(size):
        release = base64.b64encode(generator.randbytes(56_250))
        secret = {
            "apiVersion": "v1",
            "kind": "Secret",
            "metadata": {"name": f"sh.helm.release.v1.app.v{number}", "namespace": "apps"},
            "type": "helm.sh/release.v1",
            "data": {"release": base64.b64encode(release).decode()},
        }
        items.append(secret)
    return json.dumps({"apiVersion": "v1", "items": items, "kind": "List"}, indent=4)


def pulumi_step(number: int, operation: str) -> Json:
    kind = "aws:ec2/instance:Instance"
    urn = f"urn:pulumi:prod::shop::{kind}::r{number}"
    inputs = {f"setting{key}": f"value-{number}-{key}" for key in range(8)}
    old = {"urn": urn, "custom": True, "type": kind, "inputs": inputs, "outputs": inputs}
    new = old | {"inputs": inputs | {"setting0": "new"}} if operation == "update" else old
    return {"op": operation, "urn": urn, "oldState": old, "newState": new}


def pulumi_preview(size: int) -> str:
    """The output of `pulumi preview --json --show-sames`, in which one resource in ten changes."""
    operations = ["same" if number % 10 else "update" for number in range(size)]
    steps = [pulumi_step(number, operation) for number, operation in enumerate(operations)]
    summary = {operation: operations.count(operation) for operation in ("same", "update")}
    return json.dumps({"steps": steps, "changeSummary": summary}, indent=4)


SHAPES: dict[str, Callable[[int], str]] = {
    "plan": usual_plan,
    "all-changed": all_changed_plan,
    "long-list": long_list_plan,
    "secrets": secrets_plan,
    "intent": intent,
    "allowances": allowances,
    "apply-log": apply_log,
    "diff": diff,
    "objects": objects,
    "creates": creates_plan,
    "jq-rules": jq_rules,
    "jq-checks": jq_checks,
    "buckets": buckets_plan,
    "conftest-scan": conftest_scan,
    "widened-networks": widened_networks_plan,
    "widened-rules": widened_rules_plan,
    "large-statement": large_statement_plan,
    "deletes": deletes_plan,
    "unchanged": unchanged_plan,
    "keep-intent": keep_intent,
    "starred-allowances": starred_allowances,
    "type-allowances": type_allowances,
    "starred-intent": starred_intent,
    "long-move": long_move_plan,
    "starred-move-intent": starred_move_intent,
    "namesakes": namesakes_plan,
    "namesakes-state": namesakes_state,
    "minified-diff": minified_diff,
    "helm-secrets": helm_secrets,
    "pulumi-preview": pulumi_preview,
}


def main() -> None:
    generate = SHAPES[sys.argv[1]]
    size = int(sys.argv[2])
    print(generate(size))


if __name__ == "__main__":
    main()
