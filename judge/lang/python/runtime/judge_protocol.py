"""The worker's side of run/protocol.h.

It keeps to bytes and few calls, since a forked process must copy every page that it touches.
"""

import os
import struct
from collections.abc import Iterator
from typing import Union

REQUEST_FD = 3
ANSWER_FD = 4
STATUS_FD = 5
HEADER = struct.Struct("=cI")
SIZE = struct.Struct("=I")
MAX_MESSAGE_BYTES = 16384
STAGED = "judge-source-"  # starts the name of each of the user's files


def receive(size: int) -> bytes:
    pieces = []
    while size > 0:
        pieces.append(os.read(REQUEST_FD, min(size, 1 << 20)))
        if not pieces[-1]:
            os._exit(1)  # the judge has gone
        size -= len(pieces[-1])
    return b"".join(pieces)


def receive_fields() -> dict[bytes, bytes]:
    _, size = HEADER.unpack(receive(HEADER.size))
    fields = {}
    for line in receive(size).split():
        name, value = line.split(b"=")
        fields[name] = value
    return fields


class Request:
    """The next one from the judge."""

    __slots__ = ("is_batch", "is_probe", "is_series", "warm_up_ns", "measure_ns", "program",
                 "input")

    def __init__(self) -> None:
        fields = receive_fields()
        self.is_batch = fields[b"mode"] == b"batch"
        self.is_probe = fields[b"mode"] == b"probe"
        self.is_series = fields[b"mode"] == b"series"
        self.warm_up_ns = int(fields[b"warm_up_ns"]) if self.is_batch else 0
        self.measure_ns = int(fields[b"measure_ns"]) if self.is_batch else 0
        self.program = receive(int(fields[b"program_bytes"]))
        self.input = receive(int(fields[b"input_bytes"]))

    def series_inputs(self) -> Iterator[bytes]:
        end = 0
        while end < len(self.input):
            start = end + SIZE.size
            end = start + SIZE.unpack_from(self.input, end)[0]
            yield self.input[start:end]


def send(descriptor: int, tag: bytes, payload: Union[bytes, bytearray]) -> None:
    header = HEADER.pack(tag, len(payload))
    sent = os.writev(descriptor, (header, payload)) - len(header)
    while sent < len(payload):
        sent += os.write(descriptor, memoryview(payload)[sent:])


def failure_payload(kind: str, message: str, cause: str, file: str, line: int) -> bytes:
    cause = cause.split("\n")[0][:1000]  # a field ends with its line
    fields = f"kind={kind}\ncause={cause}\nfile={file}\nline={line}\n\n"
    return fields.encode(errors="replace") + message.encode(errors="replace")[:MAX_MESSAGE_BYTES]
