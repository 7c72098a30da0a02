"""The fork server for Python: judge_worker.py none|counts|times RECURSION_LIMIT

It imports what solutions use once, and forks for each case. A child gives up the right to fork or
signal, and only then reads the solution with its request. So this process never holds any of a
solution, and can serve one after another. run/protocol.h describes the protocol.
"""

import ctypes
import gc
import itertools
import os
import signal
import struct
import sys

from judge_case import run_case
from judge_loader import Loader
from judge_protocol import REQUEST_FD, STATUS_FD, Request, receive, receive_fields, send
from judge_stack import run_with_whole_stack

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
SECCOMP_MODE_FILTER = 2


class Confinement:
    """Prepared in the server, so that a child has only its own id to fill in."""

    def __init__(self) -> None:
        fields = receive_fields()
        placeholder, size = int(fields[b"pid_placeholder"]), int(fields[b"filter_bytes"])
        self.filter = ctypes.create_string_buffer(receive(size), size)
        self.places = [at for at in range(4, size, 8)
                       if struct.unpack_from("=I", self.filter, at)[0] == placeholder]
        self.program = ctypes.create_string_buffer(
            struct.pack("@HP", size // 8, ctypes.addressof(self.filter)))
        self.prctl = ctypes.CDLL(None).prctl
        self.prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_void_p]
        self.server = os.getpid()

    def apply(self) -> None:
        pid = os.getpid()
        for at in self.places:
            struct.pack_into("=I", self.filter, at, pid)
        if self.prctl(PR_SET_PDEATHSIG, signal.SIGKILL, None) or os.getppid() != self.server or (
                len(self.filter) and self.prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, self.program)):
            sys.exit("cannot confine the process for the case")


def serve(instrument: str, recursion_limit: int) -> None:
    confinement = Confinement()
    loader = Loader(instrument)
    sys.setrecursionlimit(recursion_limit)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    gc.freeze()  # a collection in a child would otherwise copy every page that the server has

    def prepare_child() -> tuple[int, int]:
        """Returns its id, and the descriptor to close when it may take the next case."""
        waiting_end, hold = os.pipe()
        pid = os.fork()
        os.close(waiting_end if pid else hold)
        if pid == 0:
            confinement.apply()
            ready = b"pid=%d\n" % os.getpid()
            os.read(waiting_end, 1)
            send(STATUS_FD, b"R", ready)
            request = Request()
            for descriptor in (waiting_end, STATUS_FD, REQUEST_FD):
                os.close(descriptor)
            run_case(loader, request)
        return pid, hold

    following = None
    for number in itertools.count():
        child, hold = following or prepare_child()
        os.close(hold)
        # The next child gets ready while this one runs, except beside a comparison's one case.
        following = prepare_child() if number > 0 else None
        _, status, usage = os.wait4(child, 0)
        cpu_us = int((usage.ru_utime + usage.ru_stime) * 1e6)
        send(STATUS_FD, b"E",
             b"wait_status=%d\ncpu_us=%d\npeak_kb=%d\n" % (status, cpu_us, usage.ru_maxrss))


run_with_whole_stack(lambda: serve(sys.argv[1], int(sys.argv[2])))
