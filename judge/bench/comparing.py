"""How often `judge compare` is wrong, and what it says of two common claims."""

import contextlib
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from harness import ROOT, Scratch, bundled, show

# Every step needs the one before, so the time is in proportion to the number of steps.
CHAIN = """struct Solution { int f(int x) {
    unsigned state = x;
    for (int i = 0; i < %d; ++i) { state = state * state + 1; asm volatile("" : "+r"(state)); }
    return x;
} };
"""
ONE_LOOP = """static bool isSafe(const vector<string>& board, int row, int col) {
        const int n = board.size();
        bool safe = true;
        for (int up = 1; up <= row && safe; ++up) {
            const string& above = board[row - up];
            safe = above[col] != 'Q' && (col - up < 0 || above[col - up] != 'Q') &&
                   (col + up >= n || above[col + up] != 'Q');
        }
        return safe;
    }
};
"""


def outcomes(scratch: Scratch, trials: int, *arguments: str) -> list[str]:
    return [scratch.report("compare", *arguments)["comparisons"][0]["outcome"]
            for _ in range(trials)]


@contextlib.contextmanager
def busy_process() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
        try:
            yield
        finally:
            busy.kill()


def show_false_winners(label: str, found: list[str]) -> None:
    show(label, f"{found.count('faster') + found.count('slower')} of {len(found)}",
         f"{found.count('equivalent')} equivalent, {found.count('inconclusive')} inconclusive")


def equal_programs(scratch: Scratch) -> None:
    source = bundled("n-queens/in_place.cpp")
    scratch.write("first.cpp", source)
    scratch.write("twin.cpp", scratch.edited(source))
    scratch.write("shifted.cpp", 'asm(".text; .skip 32");\n' + source)

    def trials(other: str) -> list[str]:
        arguments = ("first.cpp", other, "--margin", "2", "--budget")
        outcomes(scratch, 1, *arguments, "10")  # links the layouts
        return outcomes(scratch, 100, *arguments, "1")

    show_false_winners("False winners among equal programs, --margin 2", trials("shifted.cpp"))
    with busy_process():
        show_false_winners("  beside a busy process", trials("shifted.cpp"))
    found = outcomes(scratch, 20, "first.cpp", "twin.cpp")
    show("Equal programs called equal, with no options", f"{found.count('equivalent')} of 20")


def small_gap(scratch: Scratch) -> None:
    problem = scratch.write_echo_problem("one.json", 1)

    def trials(label: str) -> None:
        found, began = 0, time.perf_counter()
        for _ in range(20):  # new sources each time, so that linking counts against the budget
            found += outcomes(
                scratch, 1, scratch.write("short.cpp", scratch.edited(CHAIN % 1_000_000)),
                scratch.write("long.cpp", scratch.edited(CHAIN % 1_040_000)),
                "-p", problem, "--margin", "2") == ["slower"]
        show(label, f"{found} of 20", f"{(time.perf_counter() - began) / 20:.1f} s each")

    trials("A true 4% found with --margin 2")
    with busy_process():
        trials("  beside a busy process")


def ranking_of_make_run(scratch: Scratch) -> None:
    widths = []
    for _ in range(10):
        names = [scratch.write(f"queens/{path.name}", scratch.edited(path.read_text()))
                 for path in sorted(ROOT.glob("solutions/n-queens/*.cpp"))]
        variants = scratch.report("compare", *names, "--budget", "4")["rankings"][0]["variants"]
        widths += [max(row["high"] / row["ratio"] - 1, 1 - row["low"] / row["ratio"])
                   for row in variants[1:]]
    show("Intervals of `make run` within 15% of their ratio",
         f"{sum(width <= 0.15 for width in widths)} of {len(widths)}",
         f"the median is {statistics.median(widths):.0%}, the widest {max(widths):.0%}")


def compare(scratch: Scratch) -> None:
    for part in (equal_programs, small_gap, ranking_of_make_run):
        part(scratch)


def claims(scratch: Scratch) -> None:
    in_place = bundled("n-queens/in_place.cpp")
    head = in_place[:in_place.index("static bool isSafe")]
    for name in ("in_place.cpp", "copy_per_branch.cpp", "inlined_check.cpp"):
        scratch.write(name, bundled("n-queens/" + name))
    scratch.write("helper.cpp", head + ONE_LOOP)
    scratch.write("helper_never_inlined.cpp", head + "[[gnu::noinline]] " + ONE_LOOP)
    for names in (("in_place.cpp", "copy_per_branch.cpp"),
                  ("inlined_check.cpp", "helper.cpp", "helper_never_inlined.cpp")):
        print(scratch.judge("compare", *names, "--input", "10", "--budget", "20").out, flush=True)
