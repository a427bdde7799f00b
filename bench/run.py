"""Times whole processes side by side, with no cache, and prints the tables of docs/performance.md."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
Word = str | Path


@dataclass
class Figure:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms, {self.mebibytes:,.0f} MiB"


def run_once(command: list[Word], expected: int) -> Figure:
    started = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != expected:
        sys.exit(f"{command} exited with {child.returncode}, not {expected}, so its time would mean nothing")
    return Figure(seconds, usage.ru_maxrss / 1024)


def race(rounds: int, *entrants: tuple[list[Word], int]) -> list[Figure]:
    """Medians of alternating runs. Each command comes with the exit code that shows that it did its work."""
    results = [[run_once(*entrant) for entrant in entrants] for _ in range(rounds)]
    return [
        Figure(statistics.median(run.seconds for run in runs), max(run.mebibytes for run in runs))
        for runs in zip(*results, strict=True)
    ]


def compare(work: str, ours: Figure, peer: str, theirs: Figure) -> None:
    print(
        f"| {work} | {ours} | {peer}: {theirs} | {theirs.seconds / ours.seconds:.2f} | {theirs.mebibytes / ours.mebibytes:.1f} |",
        flush=True,
    )


class Bench:
    def __init__(self, binary: Path, folder: Path) -> None:
        self.check: list[Word] = [binary, "check"]
        self.folder = folder

    def input(self, shape: str, size: int) -> Path:
        """Made by another process, since a child's peak memory starts from its parent's."""
        path = self.folder / f"{shape}-{size}.json"
        if not path.exists():
            with path.open("w") as file:
                subprocess.run([sys.executable, HERE / "inputs.py", shape, str(size)], stdout=file, check=True)
        return path

    def plans(self) -> None:
        for size, rounds in ((20, 41), (10_000, 5)):
            plan = self.input("plan", size)
            conftest: list[Word] = ["conftest", "test", "--policy", HERE / "deletes.rego", plan]
            opa: list[Word] = [
                "opa",
                "eval",
                "--fail-defined",
                "-d",
                HERE / "deletes.rego",
                "-i",
                plan,
                "data.main.deny[_]",
            ]
            ours, by_conftest, by_opa, hashing = race(
                rounds, ([*self.check, plan], 1), (conftest, 1), (opa, 1), (["openssl", "sha256", plan], 0)
            )
            work = f"{size:,} resources, {plan.stat().st_size / 1e6:.2f} MB"
            for peer, theirs in (("conftest", by_conftest), ("opa", by_opa), ("openssl sha256", hashing)):
                compare(work, ours, peer, theirs)

    def growth(self) -> None:
        usual, large = self.input("plan", 10_000), self.input("plan", 100_000)
        everything: list[Word] = [
            *self.check,
            usual,
            "--policy",
            HERE / "all-plan-checks.yaml",
            "-e",
            f"intent={HERE / 'intent.yaml'}",
        ]
        alone, ten_times, together = race(9, ([*self.check, usual], 1), ([*self.check, large], 1), (everything, 1))
        compare(f"100,000 resources, {large.stat().st_size / 2**20:.0f} MiB", ten_times, "10,000 resources", alone)
        compare("All four plan checks, 10,000 resources", together, "plan-deletes alone", alone)

    def against_jq(self) -> None:
        plan, objects = self.input("plan", 10_000), self.input("objects", 5_000)
        question = '[.resource_changes[] | select(.type == "aws_db_instance" and .change.after.storage_encrypted == true)] | length == 0'
        ours, theirs = race(
            7, ([*self.check, plan, "--policy", HERE / "jq-rule.yaml"], 1), (["jq", "-e", question, plan], 1)
        )
        compare("A jq rule on 10,000 resources", ours, "jq", theirs)
        ours, theirs = race(7, ([*self.check, "-e", f"objects={objects}"], 0), (["jq", "length", objects], 0))
        compare(f"5,000 Kubernetes objects, {objects.stat().st_size / 1e6:.0f} MB", ours, "jq length", theirs)

    def start_up(self, component: Path) -> None:
        plan, cache = self.input("plan", 20), self.folder / "cache"
        command: list[Word] = [*self.check, plan, "--policy", component / "policy.yaml"]
        run_once([*command, "--cache", cache], 1)
        baseline, cold, cached = race(
            3, (["env", "MERGEPROOF_ALWAYS_OPTIMISE=1", *command], 1), (command, 1), ([*command, "--cache", cache], 1)
        )
        compare(f"{component.name}, cold", cold, "with Cranelift", baseline)
        compare(f"{component.name}, cached", cached, "with Cranelift", baseline)

    def shapes(self) -> None:
        def commands(size: int) -> dict[str, tuple[list[Word], int]]:
            changed = self.input("all-changed", size)
            return {
                "Resources, all changed": ([changed], 1),
                "Intent entries": ([changed, "--use", "plan-intent", "-e", f"intent={self.input('intent', size)}"], 0),
                "Allow entries": ([changed, "--policy", self.input("allowances", size)], 0),
                "Members of one list, all replaced": ([self.input("long-list", size)], 1),
                "Pairs of distinct secrets": ([self.input("secrets", size)], 0),
                "Resources in an apply log, 9 lines each": (
                    [changed, "--use", "apply-finished", "-e", f"apply-log={self.input('apply-log', size)}"],
                    0,
                ),
                "Tens of lines of diff": (["-e", f"diff={self.input('diff', 10 * size)}"], 0),
            }

        print("\n| Shape | 1,000 | 10,000 | Times as long |\n|---|---|---|---|")
        for (shape, usual), large in zip(commands(1_000).items(), commands(10_000).values(), strict=True):
            one, ten = race(3, *(([*self.check, *arguments], code) for arguments, code in (usual, large)))
            print(f"| {shape} | {one} | {ten} | {ten.seconds / one.seconds:.1f} |", flush=True)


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
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.binary.resolve(), Path(folder))
        print("| Work | mergeproof | Beside | Times faster | Times less memory |\n|---|---|---|---|---|")
        bench.plans()
        bench.growth()
        bench.against_jq()
        for component in options.check:
            bench.start_up(component)
        bench.shapes()


if __name__ == "__main__":
    main()
