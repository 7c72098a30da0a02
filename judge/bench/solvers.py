"""The tuned N-Queens solvers, against the plain bitmask."""

from functools import partial

from harness import Scratch, bundled, interleave, show, show_ratio

# Not a solution: it builds as many boards as the answer has, without searching for any.
CONSTRUCT_ONLY = """struct Solution { vector<vector<string>> solveNQueens(int n) {
    return vector<vector<string>>(%d, vector<string>(n, string(n, '.')));
} };
"""


def solvers(scratch: Scratch) -> None:
    def seconds(name: str, n: int, code: int = 0) -> float:
        report = scratch.report("run", name, "--input", str(n), "--time-limit", "600000", code=code)
        return float(report["results"][0]["cases"][0]["time_ms"]) / 1000

    for name in ("bitmask.cpp", "frontier.cpp"):
        scratch.write(name, bundled("n-queens/" + name))
    for n, boards in ((13, 73_712), (14, 365_596)):
        scratch.write("construct.cpp", CONSTRUCT_ONLY % boards)
        plain, tuned, floor = interleave(
            11, partial(seconds, "bitmask.cpp", n), partial(seconds, "frontier.cpp", n),
            partial(seconds, "construct.cpp", n, code=1))
        show_ratio(f"frontier, listing n={n}", plain, tuned)
        show_ratio("  its time over merely constructing the answer", tuned, floor)

    lattice = bundled("n-queens-ii/lattice.cpp")
    names = [scratch.write("count.cpp", bundled("n-queens-ii/bitmask.cpp")),
             scratch.write("symmetry.cpp", bundled("n-queens-ii/symmetry.cpp")),
             scratch.write("portable.cpp", "#define PORTABLE\n#define THREADS 1\n" + lattice),
             scratch.write("one.cpp", "#define THREADS 1\n" + lattice),
             scratch.write("two.cpp", "#define THREADS 2\n" + lattice)]
    plain, *others = interleave(3, *(partial(seconds, name, 16) for name in names))
    for label, times in zip(("symmetry, counting n=16", "lattice, without AVX2",
                             "lattice, one thread", "lattice, two threads"), others):
        show_ratio(label, plain, times)
    for n in (15, 17, 18):
        show(f"  n={n} on two threads, accepted", f"{seconds('two.cpp', n) * 1000:.0f} ms")
