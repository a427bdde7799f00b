"""Times whole processes side by side, and prints the tables of docs/performance.md."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
Argument = str | Path

# The question of jq-rule.yaml, as it is put to jq itself.
JQ_QUESTION = (
    "[.resource_changes[]"
    ' | select(.type == "aws_db_instance" and .change.after.storage_encrypted == true)]'
    " | length == 0"
)

# The check that reads each kind of evidence beside a plan.
CHECK_OF = {"intent": "plan-intent", "state": "plan-ownership", "apply-log": "apply-finished", "scan": "scan-results"}


@dataclass
class Command:
    """A command line, and the exit code which shows that it did its work."""

    arguments: list[Argument]
    exit_code: int


@dataclass
class Shape:
    """A way in which evidence or settings can be large, and the command for a given size."""

    title: str
    usual_size: int
    command: Callable[[int], Command]


@dataclass
class Measurement:
    """Elapsed time and peak memory."""

    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms, {self.mebibytes:,.0f} MiB"


def run_once(command: Command) -> Measurement:
    started = time.perf_counter()
    child = subprocess.Popen(command.arguments, stdout=subprocess.DEVNULL)
    # Unlike Popen.wait, wait4 tells the peak memory of this one child.
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != command.exit_code:
        fault = f"exited with {child.returncode}, not {command.exit_code}"
        sys.exit(f"{command.arguments} {fault}, so its time would mean nothing")
    return Measurement(seconds, usage.ru_maxrss / 1024)


def measure(commands: list[Command], *, rounds: int) -> list[Measurement]:
    """The median time and the highest memory of each command.

    The commands take turns, so that a busy moment on the machine slows them all alike.
    """
    runs_by_command: list[list[Measurement]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, runs in zip(commands, runs_by_command, strict=True):
            runs.append(run_once(command))
    return [summarise(runs) for runs in runs_by_command]


def summarise(runs: list[Measurement]) -> Measurement:
    seconds = statistics.median(run.seconds for run in runs)
    mebibytes = max(run.mebibytes for run in runs)
    return Measurement(seconds, mebibytes)


def print_header(*titles: str) -> None:
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_row(*cells: object) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def print_comparison(work: str, ours: Measurement, peer: str, theirs: Measurement) -> None:
    times_faster = theirs.seconds / ours.seconds
    times_less_memory = theirs.mebibytes / ours.mebibytes
    print_row(work, ours, f"{peer}: {theirs}", f"{times_faster:.2f}", f"{times_less_memory:.1f}")


def print_memory(work: str, file: Path, command: Command) -> None:
    [ours] = measure([command], rounds=3)
    size = file.stat().st_size
    print_row(work, f"{size / 1e6:,.2f} MB", ours, f"{ours.mebibytes * 2**20 / size:,.2f}")


class Bench:
    """The benchmarks of one binary, with their inputs in a scratch folder."""

    def __init__(self, binary: Path, folder: Path, plan_generator: Path | None) -> None:
        self.binary = binary
        self.folder = folder
        self.plan_generator = plan_generator

    def check(self, *arguments: Argument, exit_code: int) -> Command:
        return Command([self.binary, "check", *arguments], exit_code)

    def generated(self, name: str, generator: list[Argument]) -> Path:
        """A child's peak memory starts from its parent's, so another process makes the file."""
        path = self.folder / f"{name}.json"
        if not path.exists():
            with path.open("w") as file:
                subprocess.run(generator, stdout=file, check=True)
        return path

    def input(self, shape: str, size: int) -> Path:
        """A file from inputs.py."""
        generator: list[Argument] = [sys.executable, HERE / "inputs.py", shape, str(size)]
        return self.generated(f"{shape}-{size}", generator)

    def plan(self, size: int) -> Path:
        """A plan in which most resources are unchanged, and some are destroyed."""
        if self.plan_generator is None:
            return self.input("plan", size)
        return self.generated(f"plan-{size}", [self.plan_generator, str(size)])

    def against_rego(self, *, size: int, rounds: int) -> None:
        """Compares with the same rule in Rego, and with hashing the plan, which is the floor."""
        plan = self.plan(size)
        rego = HERE / "deletes.rego"
        query = "data.main.deny[_]"
        commands = [
            self.check(plan, exit_code=1),
            Command(["conftest", "test", "--policy", rego, plan], exit_code=1),
            Command(["opa", "eval", "--fail-defined", "-d", rego, "-i", plan, query], exit_code=1),
            Command(["openssl", "sha256", plan], exit_code=0),
        ]
        ours, conftest, opa, hashing = measure(commands, rounds=rounds)
        work = f"{size:,} resources, {plan.stat().st_size / 1e6:.2f} MB"
        print_comparison(work, ours, "conftest", conftest)
        print_comparison(work, ours, "opa", opa)
        print_comparison(work, ours, "openssl sha256", hashing)

    def growth(self) -> None:
        """Compares one check on a plan with ten times the plan, and with four checks."""
        usual_plan = self.plan(10_000)
        large_plan = self.plan(100_000)
        policy = HERE / "all-plan-checks.yaml"
        intent = f"intent={HERE / 'intent.yaml'}"
        commands = [
            self.check(usual_plan, exit_code=1),
            self.check(large_plan, exit_code=1),
            self.check(usual_plan, "--policy", policy, "-e", intent, exit_code=1),
            self.check(usual_plan, "--format", "json", exit_code=1),
        ]
        usual, large, all_checks, with_fingerprint = measure(commands, rounds=9)
        work = f"100,000 resources, {large_plan.stat().st_size / 2**20:.0f} MiB"
        print_comparison(work, large, "10,000 resources", usual)
        work = "All four plan checks, 10,000 resources"
        print_comparison(work, all_checks, "plan-deletes alone", usual)
        work = "A JSON report, 10,000 resources"
        print_comparison(work, with_fingerprint, "text alone", usual)

    def rule_against_jq(self) -> None:
        plan = self.plan(10_000)
        commands = [
            self.check(plan, "--policy", HERE / "jq-rule.yaml", exit_code=1),
            Command(["jq", "-e", JQ_QUESTION, plan], exit_code=1),
        ]
        ours, theirs = measure(commands, rounds=7)
        print_comparison("A jq rule on 10,000 resources", ours, "jq", theirs)

    def objects_against_jq(self) -> None:
        objects = self.input("objects", 5_000)
        commands = [
            self.check("-e", f"objects={objects}", exit_code=0),
            Command(["jq", "length", objects], exit_code=0),
        ]
        ours, theirs = measure(commands, rounds=7)
        work = f"5,000 Kubernetes objects, {objects.stat().st_size / 1e6:.0f} MB"
        print_comparison(work, ours, "jq length", theirs)

    def start_up(self, project: Path) -> None:
        """Compares the ways to load the large component in a project from `mergeproof new`."""
        plan = self.plan(20)
        policy = project / "policy.yaml"
        cache = self.folder / "cache"
        no_cache = self.check(plan, "--policy", policy, exit_code=1)
        with_cache = self.check(plan, "--policy", policy, "--cache", cache, exit_code=1)
        optimised = Command(
            ["env", "MERGEPROOF_ALWAYS_OPTIMISE=1", *no_cache.arguments],
            exit_code=1,
        )
        # The first run fills the cache, so it is not timed.
        run_once(with_cache)
        cranelift, cold, cached = measure([optimised, no_cache, with_cache], rounds=3)
        print_comparison(f"{project.name}, cold", cold, "with Cranelift", cranelift)
        print_comparison(f"{project.name}, cached", cached, "with Cranelift", cranelift)

    def with_policy(self, plan: Path, policy: Path) -> Command:
        return self.check(plan, "--policy", policy, exit_code=0)

    def plan_shape(self, title: str, usual_size: int, plan: str, *, exit_code: int) -> Shape:
        """A plan, judged by the default checks."""

        def command(size: int) -> Command:
            return self.check(self.input(plan, size), exit_code=exit_code)

        return Shape(title, usual_size, command)

    def policy_shape(self, title: str, usual_size: int, plan: str, policy: str) -> Shape:
        """A plan and a policy that grow together, and pass."""

        def command(size: int) -> Command:
            return self.with_policy(self.input(plan, size), self.input(policy, size))

        return Shape(title, usual_size, command)

    def paired_shape(
        self, title: str, usual_size: int, plan: str, name: str, other: str, *, exit_code: int = 0
    ) -> Shape:
        """A plan and the evidence called `name`, which grow together."""

        def command(size: int) -> Command:
            evidence = f"{name}={self.input(other, size)}"
            arguments: list[Argument] = [self.input(plan, size), "--use", CHECK_OF[name], "-e", evidence]
            return self.check(*arguments, exit_code=exit_code)

        return Shape(title, usual_size, command)

    def diff_shape(self, title: str, usual_size: int, diff: str) -> Shape:
        def command(size: int) -> Command:
            return self.check("-e", f"diff={self.input(diff, size)}", exit_code=0)

        return Shape(title, usual_size, command)

    def jq_rules(self, *, rules: int, creates: int) -> Command:
        return self.with_policy(self.input("creates", creates), self.input("jq-rules", rules))

    def whole_plan_rules(self, buckets: int) -> Command:
        return self.with_policy(self.input("buckets", buckets), HERE.parent / "examples/rules.yaml")

    def stacks(self, count: int) -> Command:
        """A folder of plans of 200 resources each, with a comment as the output."""
        folder = self.folder / f"stacks-{count}"
        folder.mkdir(exist_ok=True)
        for number in range(count):
            (folder / f"stack-{number}.json").hardlink_to(self.plan(200))
        return self.check("--plans", folder, "--format", "markdown", exit_code=1)

    def all_shapes(self) -> list[Shape]:
        plan, policy, paired = self.plan_shape, self.policy_shape, self.paired_shape
        return [
            Shape("Stacks of 200 resources, as one comment", 50, self.stacks),
            plan("Resources, all changed", 1_000, "all-changed", exit_code=1),
            plan("Resources that each change a secret", 1_000, "secrets", exit_code=0),
            plan("Members of one list, all replaced", 1_000, "long-list", exit_code=1),
            plan("Networks of one list, all widened", 5_000, "widened-networks", exit_code=0),
            plan("Rules of one firewall, all widened", 5_000, "widened-rules", exit_code=0),
            plan("Actions, resources and principals, each", 100, "large-statement", exit_code=1),
            policy("Allow entries", 1_000, "all-changed", "allowances"),
            policy("Allow entries starred at both ends", 5_000, "deletes", "starred-allowances"),
            policy("Allow entries with only a type", 5_000, "deletes", "type-allowances"),
            paired("Intent entries", 1_000, "all-changed", "intent", "intent"),
            paired("Intent entries starred at both ends", 5_000, "deletes", "intent", "starred-intent"),
            paired("Keep entries", 10_000, "unchanged", "intent", "keep-intent"),
            paired("Stars in one move", 4, "long-move", "intent", "starred-move-intent", exit_code=1),
            paired("Resources of one name", 3_000, "namesakes", "state", "namesakes-state"),
            paired("Resources in an apply log, 9 lines each", 1_000, "all-changed", "apply-log", "apply-log"),
            Shape("jq rules, on 200 creates", 50, lambda size: self.jq_rules(rules=size, creates=200)),
            Shape("Creates, under 50 jq rules", 200, lambda size: self.jq_rules(rules=50, creates=size)),
            Shape("Buckets, under three jq rules on the whole plan", 500, self.whole_plan_rules),
            paired("Failures in a scan", 1_000, "creates", "scan", "conftest-scan", exit_code=1),
            self.diff_shape("Lines of diff", 10_000, "diff"),
            self.diff_shape("Kilobytes in one minified line", 300, "minified-diff"),
        ]

    def shapes(self) -> None:
        """Shows whether ten times the evidence takes more than ten times as long."""
        for shape in self.all_shapes():
            commands = [shape.command(shape.usual_size), shape.command(10 * shape.usual_size)]
            usual, large = measure(commands, rounds=3)
            ratio = f"{large.seconds / usual.seconds:.1f}"
            print_row(shape.title, f"{shape.usual_size:,}", usual, large, ratio)

    def memory(self) -> None:
        """Compares the peak memory with the size of the largest file that is read."""
        plan = self.plan(50_000)
        print_memory("50,000 resources", plan, self.check(plan, exit_code=1))
        secrets = self.input("helm-secrets", 100)
        command = self.check("-e", f"objects={secrets}", exit_code=0)
        print_memory("100 Helm release Secrets", secrets, command)
        preview = self.input("pulumi-preview", 8_000)
        print_memory("A Pulumi preview", preview, self.check(preview, exit_code=0))
        policy = self.input("jq-checks", 200)
        command = self.with_policy(self.input("creates", 20), policy)
        print_memory("200 jq checks in one policy", policy, command)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument(
        "--check",
        type=Path,
        action="append",
        default=[],
        help="a built Python or JavaScript check from `mergeproof new`",
    )
    parser.add_argument(
        "--plan-generator",
        type=Path,
        metavar="PROGRAM",
        help="a program that prints a plan of N resources, of which some are destroyed, "
        "when it is called as `PROGRAM N`",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.binary.resolve(), Path(folder), options.plan_generator)

        print_header("Work", "mergeproof", "Compared with", "Times faster", "Times less memory")
        bench.against_rego(size=20, rounds=41)
        bench.against_rego(size=10_000, rounds=5)
        bench.growth()
        bench.rule_against_jq()
        bench.objects_against_jq()
        for project in options.check:
            bench.start_up(project)

        print()
        print_header("Shape", "Usual size", "At that size", "At ten times", "Times as long")
        bench.shapes()

        print()
        print_header("Work", "File", "mergeproof", "Memory, in times the file")
        bench.memory()


if __name__ == "__main__":
    main()
