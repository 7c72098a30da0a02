"""Times a solution's work."""

from time import perf_counter_ns, process_time_ns, thread_time_ns
from typing import Any, Callable


def cpu_time_ns() -> int:
    """Under a CPU limit the process's clock moves only at ticks, unless a thread's is read."""
    thread_time_ns()
    return process_time_ns()


class Timer:
    """Adds up the wall time and the CPU time of what it runs."""

    __slots__ = ("wall_ns", "cpu_ns")

    def __init__(self) -> None:
        self.wall_ns = self.cpu_ns = 0

    def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        cpu_start = cpu_time_ns()
        start = perf_counter_ns()
        try:
            return function(*arguments)
        finally:
            self.wall_ns += perf_counter_ns() - start
            self.cpu_ns += cpu_time_ns() - cpu_start
