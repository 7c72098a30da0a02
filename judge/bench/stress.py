"""How many inputs `judge stress` tries, against the usual shell loop."""

import json
import statistics
import sys
from functools import partial

from harness import Scratch, interleave, show

BUDGET_SECONDS = 3
LOOP_ROUNDS = 20
SIGNATURE = {"name": "best", "params": [{"name": "nums", "type": "integer[]"}],
             "return": {"type": "integer"}}
GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
print(n, *(random.randint(-100, 100) for _ in range(n)))
"""
# The largest sum of a run of items: a solution, a brute force, and a main program for either.
SOURCES = {
    "cpp": ("""class Solution { public: int best(vector<int>& a) {
    int most = a[0], run = 0;
    for (int x : a) most = max(most, run = max(run, 0) + x);
    return most; } };
""", """class Solution { public: int best(vector<int>& a) {
    int most = a[0];
    for (auto i = a.begin(); i != a.end(); ++i)
        for (auto j = i; j != a.end(); ++j) most = max(most, accumulate(i, j + 1, 0));
    return most; } };
""", """int main() { int n; cin >> n; vector<int> a(n); for (int& x : a) cin >> x;
    cout << Solution().best(a) << '\\n'; }
"""),
    "py": ("""class Solution:
    def best(self, a):
        most, run = a[0], 0
        for x in a:
            run = max(run, 0) + x
            most = max(most, run)
        return most
""", """class Solution:
    def best(self, a):
        return max(sum(a[i:j + 1]) for i in range(len(a)) for j in range(i, len(a)))
""", "print(Solution().best([int(x) for x in input().split()[1:]]))\n"),
    "java": ("""class Solution { int best(int[] a) {
    int most = a[0], run = 0;
    for (int x : a) most = Math.max(most, run = Math.max(run, 0) + x);
    return most; } }
""", """class Solution { int best(int[] a) {
    int most = a[0];
    for (int i = 0; i < a.length; ++i)
        for (int j = i, sum = 0; j < a.length; ++j) most = Math.max(most, sum += a[j]);
    return most; } }
""", """class Main { public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    int[] a = new int[in.nextInt()];
    for (int i = 0; i < a.length; ++i) a[i] = in.nextInt();
    System.out.println(new Solution().best(a)); } }
""")}
PYTHON = sys.executable + " -S"  # installed packages can make start-up far slower


def write_problem(scratch: Scratch, name: str, constraints: list[str]) -> str:
    return scratch.write(name, json.dumps({
        "signature": SIGNATURE, "constraints": constraints,
        "cases": [{"input": [[1]], "expected": 1}]}))


def build_by_hand(scratch: Scratch, language: str, name: str, source: str) -> str:
    """Gives the command that runs it."""
    if language == "cpp":
        scratch.write(f"{name}.cpp", f"#include <bits/stdc++.h>\nusing namespace std;\n{source}")
        scratch.run("g++", "-O2", f"{name}.cpp", "-o", name)
        return f"./{name}"
    if language == "java":
        scratch.run("javac", scratch.write(f"{name}-java/Main.java", source))
        return f"java -cp {name}-java Main"
    return f"{PYTHON} {scratch.write(f'{name}.py', source)}"


def rate_by_hand(scratch: Scratch, mine: str, brute: str) -> float:
    return LOOP_ROUNDS / scratch.shell(
        f"set -e; for i in $(seq {LOOP_ROUNDS}); do {PYTHON} generate.py $i > in; "
        f"{mine} < in > a; {brute} < in > b; cmp a b; done")


def rate_of_judge(scratch: Scratch, *arguments: str) -> float:
    """Checked inputs a second, over the whole command."""
    run = scratch.judge("stress", *arguments, "--budget", str(BUDGET_SECONDS), "--format", "json")
    return float(json.loads(run.out)["results"][0]["stress"]["checked"]) / run.seconds


def small_inputs(scratch: Scratch, label: str, language: str) -> None:
    problem = write_problem(scratch, "best.json",
                            ["1 <= nums.length <= 10", "-100 <= nums[i] <= 100"])
    solution, brute, main = SOURCES[language]
    by_hand = partial(rate_by_hand, scratch,
                      build_by_hand(scratch, language, "mine_by_hand", solution + main),
                      build_by_hand(scratch, language, "brute_by_hand", brute + main))
    judge = partial(rate_of_judge, scratch, scratch.write(f"mine.{language}", solution),
                    "--against", scratch.write(f"brute.{language}", brute), "-p", problem)
    judge()  # builds both
    slow, fast = interleave(5, by_hand, judge)
    show(f"Small inputs in {label}", f"{statistics.median(b / a for a, b in zip(slow, fast)):.0f}×",
         f"{statistics.median(fast):,.0f} a second against {statistics.median(slow):,.1f}")


def million_items(scratch: Scratch) -> None:
    scratch.write("first.cpp", "struct Solution { int best(vector<int>& a) { return a[0]; } };")
    rules: dict[str, list[str]] = {
        "any": [], "sorted": ["sorted(nums)"], "distinct": ["distinct(nums)"]}
    for label, more in rules.items():
        problem = write_problem(scratch, "million.json",
                                ["1 <= nums.length <= 10^6", "-10^9 <= nums[i] <= 10^9", *more])
        runs = [scratch.judge("run", "first.cpp", "-p", problem, "--size", "1000000")
                for _ in range(6)][1:]  # the first builds
        show(f"Make and run 1,000,000 integers, {label}",
             f"{statistics.median(run.seconds for run in runs):.2f} s",
             f"{max(run.peak_mib for run in runs):.0f} MiB")


def stress(scratch: Scratch) -> None:
    scratch.write("generate.py", GENERATOR)
    for label, language in (("C++", "cpp"), ("Python", "py"), ("Java", "java")):
        small_inputs(scratch, label, language)
    million_items(scratch)
