"""Grading a class, against compiling and running each submission by hand."""

import os
import statistics

from floor import CLANG, compiler_alone
from harness import QUEENS_BY_HAND, Scratch, Run, bundled, show

VARIANTS = "bitmask board_scan candidate_list copy_per_branch in_place inlined_check".split()


def submission(number: int) -> str:
    """No two are alike, even without their comments."""
    source = bundled(f"n-queens/{VARIANTS[number % len(VARIANTS)]}.cpp")
    return source.replace("place(", f"place{number}(")


def grade(scratch: Scratch) -> None:
    compile_only = compiler_alone(scratch, CLANG)
    compile_times = []

    def by_hand(first: int) -> list[float]:
        times = []
        for number in range(first, first + 12):
            scratch.write_queens_by_hand(submission(number))
            times.append(scratch.shell(QUEENS_BY_HAND))
            compile_times.append(compile_only(submission(number)))
        return times

    def grade_class(size: int, *options: str) -> Run:
        for number in range(size):
            scratch.write(f"class{size}/student{number:04}.cpp", scratch.edited(submission(number)))
        run = scratch.judge("grade", f"class{size}", "-p", "n-queens", "--out", f"graded{size}",
                            *options)
        if f"{size:,} students: mean 9.0" not in run.out:
            raise SystemExit(run.out)
        return run

    before, unranked = by_hand(0), grade_class(200, "--budget", "0.01")
    small, after = grade_class(200), by_hand(12)
    hand = 200 * statistics.mean(before + after)
    show("200 submissions", f"{hand / small.seconds:.1f}×",
         f"{small.seconds:.0f} s against {hand:.0f} s, scaled from 24 by hand")
    floor = 200 * statistics.mean(compile_times) / len(os.sched_getaffinity(0))
    for label, seconds in (("  without timing the ten fastest", unranked.seconds),
                           ("  its floor: only compiling, on every core", floor)):
        show(label, f"{hand / seconds:.1f}×", f"{seconds:.0f} s")
    large = grade_class(2000)
    show("2,000 submissions: time, against 200", f"{large.seconds / small.seconds:.1f}×",
         f"{large.seconds:.0f} s")
    # Going on from stored results starts no compiler, which would hide the judge's own memory.
    again = [scratch.judge("grade", f"class{size}", "-p", "n-queens", "--out", f"graded{size}")
             for size in (200, 2000)]
    show("  the same command again", f"{again[1].seconds:.1f} s",
         f"{again[1].peak_mib:.0f} MiB; {again[0].peak_mib:.0f} MiB for 200")
