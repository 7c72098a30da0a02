"""main.py JUDGE [PART...]: runs the benchmarks that docs/performance.md reports."""

import os
import sys
import tempfile
from pathlib import Path

from comparing import claims, compare
from grading import grade
from loop import languages, loop
from harness import Scratch
from homework import homework
from importing import repository
from profiling import profile
from serving import serve
from solvers import solvers
from stress import stress

PARTS = {part.__name__: part
         for part in (loop, languages, stress, solvers, compare, profile, claims, grade,
                      homework, serve, repository)}


def main(judge: str, *chosen: str) -> None:
    if unknown := set(chosen) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()}. The parts are: {' '.join(PARTS)}")
    with tempfile.TemporaryDirectory(prefix="judge-bench-") as folder:
        scratch = Scratch(Path(judge).resolve(), Path(folder))
        print(f"{len(os.sched_getaffinity(0))} processors")
        for name in chosen or PARTS:
            print(f"\n{name}", flush=True)
            PARTS[name](scratch)


main(*sys.argv[1:])
