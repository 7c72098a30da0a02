"""Lets recursion that passes through C, as it does under @cache, use the whole stack.

Python 3.12 and 3.13 count such calls against a fixed limit of a few thousand. Later versions watch
the stack itself, but guess that it is small, since the sandbox hides /proc/self/maps.
"""

import ctypes
import os
import resource
import sys
import traceback
import warnings
from typing import Callable

# Twice what a count has been seen to take, so that the limit is met before the stack's end.
BYTES_PER_COUNT = 384
AT_EXECFN = 31  # asks getauxval for the program's path, which lies at the top of the stack
LONGEST_PATH_BYTES = 4096


def raise_c_recursion_limit(counts: int) -> None:
    """No function sets it, but one adds 1 to it, which shows where in the thread's state it is."""
    api = ctypes.pythonapi
    api.PyThreadState_Get.restype = ctypes.c_void_p
    state = (ctypes.c_int * 20).from_address(api.PyThreadState_Get())
    before = state[:]
    for _ in range(7):
        api.Py_LeaveRecursiveCall()
    for place, value in enumerate(state[:]):
        if value == before[place] + 7:
            state[place] = counts
            return


def declare_stack(stack_bytes: int) -> None:
    getauxval = ctypes.CDLL(None).getauxval
    getauxval.restype = ctypes.c_ulong
    lowest_address = getauxval(ctypes.c_ulong(AT_EXECFN)) + LONGEST_PATH_BYTES - stack_bytes
    api = ctypes.pythonapi
    api.PyThreadState_Get.restype = ctypes.c_void_p
    api.PyUnstable_ThreadState_SetStackProtection(
        ctypes.c_void_p(api.PyThreadState_Get()), ctypes.c_void_p(lowest_address),
        ctypes.c_size_t(stack_bytes - LONGEST_PATH_BYTES))


def run_on_thread(function: Callable[[], None], stack_bytes: int) -> None:
    """For Python 3.14.0, which cannot be told of its stack. A thread knows its own without asking
    /proc, but its forks run no signal handlers, so the profiler gets no samples."""
    import threading  # here, since once it is imported it adds to the cost of every fork

    def run() -> None:
        threading.stack_size(0)
        try:
            function()
        except BaseException:
            traceback.print_exc()
        os._exit(1)

    warnings.filterwarnings("ignore", ".*multi-threaded, use of fork")  # the other only waits
    threading.stack_size(stack_bytes)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()


def run_with_whole_stack(function: Callable[[], None]) -> None:
    stack_bytes, _ = resource.getrlimit(resource.RLIMIT_STACK)
    if hasattr(ctypes.pythonapi, "PyUnstable_ThreadState_SetStackProtection"):
        declare_stack(stack_bytes)
    elif sys.version_info >= (3, 14):
        run_on_thread(function, stack_bytes)
        return
    elif sys.version_info >= (3, 12):
        raise_c_recursion_limit(stack_bytes // BYTES_PER_COUNT)
    function()
