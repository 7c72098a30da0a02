"""A large class on a homework of three problems: memory, similarity, and a regrade."""

import json
import random
import re
import zipfile

from harness import ROOT, Run, Scratch, show

STUDENTS = 1000
COPIES = 10
PROBLEMS = ("first", "second", "third")
CASES = 20


def solution(method: str, seed: int, prefix: str, is_right: bool) -> str:
    """About 45 lines of arithmetic that no two seeds share. It returns its argument if right."""
    rng = random.Random(seed)
    names = [f"{prefix}{letter}" for letter in "abcdefgh"]
    lines = ["class Solution:", f"    def {method}(self, x):"]
    lines += [f"        {name} = x + {rng.randrange(9)}" for name in names]
    for _ in range(12):
        a, b, c, d = rng.sample(names, 4)
        sign, other = rng.choice("+-*^|"), rng.choice("+-&")
        lines += [f"        if {a} {rng.choice(['<', '>', '=='])} {b} {other} {rng.randrange(9)}:",
                  f"            {c} = ({d} {sign} {a}) % {rng.randrange(2, 30)}",
                  f"        {b} = {rng.choice(['min', 'max'])}({c} {other} {d}, {a})"]
    lines.append(f"        return x + 0 * ({' + '.join(names)}) + {0 if is_right else 'x % 2'}")
    return "\n".join(lines) + "\n"


def write_homework(scratch: Scratch) -> None:
    for name in PROBLEMS:
        problem = json.loads((ROOT / "docs/example-class/stairs.json").read_text())
        cases = [{"input": [i], "expected": i, "hidden": i >= CASES // 2} for i in range(CASES)]
        scratch.write(f"homework/{name}.json", json.dumps(
            {"signature": dict(problem["signature"], name=name), "cases": cases}))
    scratch.write("homework/homework.json", json.dumps(
        {"problems": [{"problem": f"{name}.json", "points": 30, "forbid": ["sorted"]}
                      for name in PROBLEMS]}))
    rows = ["Student,ID,homework (1)", "Points Possible,,90"]
    with zipfile.ZipFile(scratch.folder / "homework/class.zip", "w", zipfile.ZIP_DEFLATED) as out:
        for number in range(STUDENTS):
            rows.append(f"student{number:04},{1000 + number},")
            # The last few hand in the work of the first few, under other names.
            author = number if number < STUDENTS - COPIES else number - (STUDENTS - COPIES)
            for i, name in enumerate(PROBLEMS):
                prefix = f"student{number:04}_{1000 + number}_{50000 + 3 * number + i}"
                out.writestr(f"{prefix}_{name}.py",
                             solution(name, 3 * author + i, f"v{number}", author % 4 != i))
    scratch.write("homework/export.csv", "\n".join(rows) + "\n")


def homework(scratch: Scratch) -> None:
    def grade(*more: str) -> Run:
        return scratch.judge("grade", "homework/class.zip", "-p", "homework/homework.json", "--out",
                             "homework/graded", "--gradebook", "homework/export.csv", *more)

    write_homework(scratch)
    first = grade()
    show(f"{STUDENTS:,} students on three problems", f"{first.seconds:.0f} s",
         f"{first.peak_mib:.0f} MiB")
    regrades = []
    for score in range(5):
        scratch.write("homework/mine.csv", f"student,problem,score\nstudent0500,second,{score}\n")
        regrades.append(grade("--adjustments", "homework/mine.csv"))
        if not re.search(r"1 score changed:\n  student0500: .*Judged 0 ", regrades[-1].out, re.S):
            raise SystemExit(regrades[-1].out)
    middle = sorted(regrades)[len(regrades) // 2]
    show("  a regrade after an adjustment", f"{middle.seconds:.1f} s",
         f"{middle.peak_mib:.0f} MiB; {first.seconds / middle.seconds:.0f}× quicker")
    for stored in (scratch.folder / "homework/graded/.judge").glob("similar-*"):
        stored.unlink()
    afresh = grade()
    # A line at a time: a child's peak memory counts that of this process, in later parts too.
    with open(scratch.folder / "homework/graded/results.json") as results:
        pairs = [json.loads(line.rstrip(",\n")) for line in results if '"similarity":' in line]
    found = sum(int(pair["b"][-4:]) - int(pair["a"][-4:]) == STUDENTS - COPIES for pair in pairs)
    show("  the same with the similarity worked out anew", f"{afresh.seconds:.1f} s",
         f"{found} of {3 * COPIES} copies, and {len(pairs) - found} other pairs")
