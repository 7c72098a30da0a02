"""What the benchmarks share: a scratch folder, a fresh cache, and interleaved timing."""

import itertools
import json
import os
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any, Callable, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
ECHO_SIGNATURE = {"name": "f", "params": [{"name": "x", "type": "integer"}],
                  "return": {"type": "integer"}}
QUEENS_MAIN = """
int main(int, char** argv) {
    ios::sync_with_stdio(false);
    for (const auto& board : Solution().solveNQueens(atoi(argv[1]))) {
        for (const auto& row : board) cout << row << ' ';
        cout << '\\n';
    }
}
"""
# What a person would write: every command must succeed.
QUEENS_BY_HAND = """set -e
g++ -O2 by_hand.cpp -o by_hand
for n in 1 2 3 4 5 6 7 8 9; do ./by_hand $n | sort | cmp - queens-$n.txt; done
"""


class Run(NamedTuple):
    seconds: float
    peak_mib: float
    out: str


class Scratch:
    def __init__(self, judge: Path, folder: Path) -> None:
        self.program = str(judge)
        self.folder = folder
        self.env = dict(os.environ, JUDGE_CACHE_DIR=str(folder / "cache"), LC_ALL="C")
        self.edits = itertools.count()

    def write(self, name: str, text: str) -> str:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return name

    def write_echo_problem(self, name: str, count: int) -> str:
        cases = [{"input": [i], "expected": i} for i in range(count)]
        return self.write(name, json.dumps({"signature": ECHO_SIGNATURE, "cases": cases}))

    def write_queens_by_hand(self, source: str) -> None:
        self.write("by_hand.cpp", f"#include <bits/stdc++.h>\n{source}{QUEENS_MAIN}")
        for case in json.loads((ROOT / "cases/n-queens.json").read_text())["cases"]:
            boards = sorted(" ".join(board) + " \n" for board in case["expected"])
            self.write(f"queens-{case['input']['n']}.txt", "".join(boards))

    def edited(self, source: str) -> str:
        """A source that no cache has seen."""
        return f"{source}// edit {next(self.edits)}\n"

    def run(self, *argv: str, code: int = 0) -> Run:
        start = time.perf_counter()
        errors = self.folder / "stderr"
        with errors.open("w") as stderr, subprocess.Popen(
                argv, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=stderr,
                text=True) as process:
            assert process.stdout is not None
            out = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != code:
            raise SystemExit(f"{' '.join(argv)} exited with {process.returncode}:\n"
                             f"{errors.read_text()}{out[:2000]}")
        return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, out)

    def judge(self, *arguments: str, code: int = 0) -> Run:
        return self.run(self.program, *arguments, code=code)

    def report(self, *arguments: str, code: int = 0) -> Any:
        return json.loads(self.judge(*arguments, "--format", "json", code=code).out)

    def shell(self, script: str) -> float:
        return self.run("sh", "-c", script).seconds


def bundled(name: str) -> str:
    return (ROOT / "solutions" / name).read_text()


def interleave(rounds: int, *timed_jobs: Callable[[], float]) -> list[list[float]]:
    """The times of each job. They take turns, since this machine's speed drifts."""
    return [list(times) for times in zip(*([run() for run in timed_jobs] for _ in range(rounds)))]


def show(label: str, figure: str, detail: str = "") -> None:
    print(f"  {label:<50} {figure:>10}   {detail}".rstrip(), flush=True)


def show_ratio(label: str, slow: list[float], fast: list[float]) -> None:
    """The median of the rounds' ratios, beside the median times."""
    ratio = statistics.median(a / b for a, b in zip(slow, fast))
    show(label, f"{ratio:.{0 if ratio >= 20 else 1 if ratio >= 3 else 2}f}×",
         " against ".join(f"{statistics.median(times) * 1000:,.{2 if fast[0] < 0.01 else 0}f} ms"
                          for times in (fast, slow)))
