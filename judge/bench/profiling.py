"""How long `judge profile` takes once its builds are in the cache."""

import statistics
from functools import partial

from harness import ROOT, Scratch, interleave, show, show_ratio


def profile(scratch: Scratch) -> None:
    def seconds(command: str, path: str) -> float:
        return scratch.judge(command, path).seconds

    def typical_seconds(path: str) -> float:
        seconds("profile", path)
        return statistics.median(seconds("profile", path) for _ in range(3))

    for extension in ("cpp", "py", "java"):
        paths = sorted((ROOT / "solutions").glob("*/*." + extension))
        times = {path: typical_seconds(str(path)) for path in paths}
        slowest = max(paths, key=times.__getitem__)
        show(f"the slowest of {len(paths)}: {slowest.name}", f"{times[slowest]:.2f} s",
             f"the median is {statistics.median(times.values()):.2f} s")
        show_ratio("  over `judge run`", *interleave(
            3, partial(seconds, "profile", str(slowest)), partial(seconds, "run", str(slowest))))
