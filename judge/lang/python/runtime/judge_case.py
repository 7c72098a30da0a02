"""Runs one case, in a process of its own."""

import ctypes
import gc
import os
import sys
import traceback
import types
from collections.abc import Iterator
from time import perf_counter_ns
from typing import Any, NoReturn, Optional

from judge_advice import advice_for, needs_newer_python
from judge_clock import Timer
from judge_codec import NumberTooLarge, Reader, Writer, WrongShape
from judge_driver import DrivenCall
from judge_interface import Calling, Interface, Method
from judge_loader import Loader
from judge_protocol import ANSWER_FD, STAGED, Request, failure_payload, send


def flush_printed() -> None:
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()


def end_case(tag: bytes, payload: bytes) -> NoReturn:
    try:
        flush_printed()
    finally:
        send(ANSWER_FD, tag, payload)
        os._exit(0)


def fail(kind: str, message: str = "", cause: str = "", file: str = "", line: int = 0) -> NoReturn:
    """`kind` is a name from model/failure.cpp."""
    end_case(b"F", failure_payload(kind, message, cause, file, line))


def refuse_call(kind: str, message: str) -> NoReturn:
    fail(kind, message, message)


def fail_with(error: BaseException, lacks_import: bool) -> NoReturn:
    file, line = "", 0
    calls: list[tuple[str, int, str]] = []  # the innermost, without the repeats of a recursion
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename.startswith(STAGED):
            file, line = frame.f_code.co_filename, number
            if (file, line, frame.f_code.co_name) not in calls:
                calls = calls[-7:] + [(file, line, frame.f_code.co_name)]
    if isinstance(error, SystemExit):
        cause = "The program exited before it answered. Return the answer; do not call exit."
        fail("exited", cause, cause, file, line)
    cause = "".join(traceback.format_exception_only(type(error), error)).strip()[:1000]
    kind, message = "uncaught-exception", cause
    if isinstance(error, AssertionError):
        kind = "failed-assertion"
    elif isinstance(error, RecursionError):
        kind = "stack-overflow"
        message += "\nDoes the recursion ever reach a base case?"
    elif advice := advice_for(error, file):
        message += "\n" + advice
    if needs_newer_python(error) or isinstance(error, ModuleNotFoundError) or (
            lacks_import and isinstance(error, NameError)):
        kind = "uses-missing-library"
    if calls:
        lines = traceback.format_list([traceback.FrameSummary(*call) for call in calls])
        message += "\n\nTraceback (most recent call last):\n" + "".join(lines).rstrip()
    fail(kind, message, cause, file, line)


def fingerprint(names: dict[str, Any]) -> int:
    """A hash of all that the solution's module can reach, short of other people's code."""
    result = 0
    seen = {id(names), id(names["__builtins__"])}
    stack = [value for name, value in names.items() if not name.startswith("__")]
    while stack:
        value = stack.pop()
        if isinstance(value, (int, float, str, bytes)):
            result = hash((result, value))
            continue
        result = hash((result, id(value), bytes(value) if isinstance(value, bytearray) else 0))
        is_code = isinstance(value, (type, types.FunctionType, types.BuiltinFunctionType))
        if id(value) not in seen and not isinstance(value, types.ModuleType) and (
                not is_code or value.__module__ == "solution"):
            seen.add(id(value))
            stack += gc.get_referents(value)
    return result


class Case:
    def __init__(self, loader: Loader, interface: Interface, data: bytes) -> None:
        self.interface = interface
        self.data = data
        self.initialiser_time, self.constructor_time, self.call_time = Timer(), Timer(), Timer()
        self.solution_class, self.names = loader.load(interface, self.initialiser_time)
        self.solution_file = loader.modules["solution"][1].co_filename
        self.calls = 0

    def timed(self, function: Any, method: Method, reader: Reader) -> tuple[Any, list[Any]]:
        arguments = [reader.read(code) for code in method.params]
        result = self.call_time.run(function, *arguments)
        if method.result[0] == "[" and type(result) is not list and isinstance(result, Iterator):
            result = self.call_time.run(list, result)  # a generator does its work here
        return result, arguments

    def call(self, writer: Optional[Writer]) -> None:
        self.calls += 1
        self.call_time.cpu_ns = self.constructor_time.cpu_ns = 0
        interface = self.interface
        reader = Reader(self.data, self.names)
        if interface.calling:
            self.call_with_driver(interface.calling, reader, writer)
            return
        if interface.constructor:
            solution, _ = self.timed(self.solution_class, interface.constructor, reader)
        else:
            solution = self.constructor_time.run(self.solution_class)
        for number in range(reader.size() if interface.constructor else 1):
            method = interface.methods[reader.size() if interface.constructor else 0]
            result, arguments = self.timed(getattr(solution, method.name), method, reader)
            try:
                if writer:
                    writer.write(*self.answer(method, result, arguments))
            except WrongShape as error:
                source = f"Call {number + 2}, {method.name}," if interface.constructor else "It"
                self.fail_for_shape(source, error)

    def call_with_driver(self, calling: Calling, reader: Reader, writer: Optional[Writer]) -> None:
        call = DrivenCall(self.interface, calling, self.names, reader, refuse_call)
        try:
            result = call.run(self.solution_class, self.constructor_time, self.call_time)
            if writer:
                _, answer = self.answer(self.interface.methods[0], result, call.arguments)
                call.reply(answer, writer)
        except WrongShape as error:
            self.fail_for_shape("It", error)

    def fail_for_shape(self, source: str, error: WrongShape) -> NoReturn:
        place = f" at {error.path}" if error.path else ""
        message = f"{source} returned the wrong kind of value{place}: {error}"
        advice = advice_for(error, self.solution_file)
        kind = "number-too-large" if isinstance(error, NumberTooLarge) else "wrong-shape"
        fail(kind, f"{message}\n{advice}".strip(), message)

    def answer(self, method: Method, result: Any, arguments: list[Any]) -> tuple[str, Any]:
        position = self.interface.output_param
        if position < 0:
            return method.result, result
        value = arguments[position]
        if self.interface.output_is_prefix:
            Writer().number("i", result)
            if not 0 <= result <= len(value):
                raise WrongShape(f"the length {result}, but the list has {len(value)} items")
            value = value[:result]
        return method.params[position], value

    def repeat_for(self, duration_ns: int) -> None:
        end = perf_counter_ns() + duration_ns
        while perf_counter_ns() < end:
            self.call(None)

    def run_series(self, inputs: Iterator[bytes]) -> NoReturn:
        for self.data in inputs:
            writer = Writer()
            self.call(writer)
            flush_printed()
            send(ANSWER_FD, b"A", writer.out)
            send(ANSWER_FD, b"D", self.figures())
            self.initialiser_time, self.constructor_time, self.call_time = Timer(), Timer(), Timer()
            self.calls = 0
        os._exit(0)

    def figures(self) -> bytes:
        return (b"wall_ns=%d\ncalls=%d\ncpu_ns=%d\n"
                b"initialiser_ns=%d\nconstructor_ns=%d\nsetup_cpu_ns=%d\n") % (
            max(self.call_time.wall_ns, 1), self.calls, self.call_time.cpu_ns,
            self.initialiser_time.wall_ns, self.constructor_time.wall_ns,
            self.initialiser_time.cpu_ns + self.constructor_time.cpu_ns)


def has_never_started_a_thread() -> bool:
    """A library's own threads count too. False where the C library does not tell."""
    library = ctypes.CDLL(None)
    flag = "__libc_single_threaded"
    return hasattr(library, flag) and ctypes.c_bool.in_dll(library, flag).value


def make_calls(case: Case, request: Request, writer: Writer) -> bytes:
    """Returns the figures."""
    if request.is_series:
        case.run_series(request.series_inputs())
    if request.is_batch:
        case.repeat_for(request.warm_up_ns)
        case.call_time.wall_ns = case.constructor_time.wall_ns = case.calls = 0
        case.repeat_for(request.measure_ns)
    before = fingerprint(case.names) if request.is_probe else 0
    case.call(writer)
    figures = case.figures()
    if request.is_probe:
        figures += b"keeps_state=%d\n" % (fingerprint(case.names) != before)
        figures += b"on_one_core=%d\n" % has_never_started_a_thread()
    return figures


def run_case(loader: Loader, request: Request) -> NoReturn:
    try:
        interface = loader.take_program(request.program)
        writer = Writer()
        if loader.profiler:
            loader.profiler.start()
        try:
            figures = make_calls(Case(loader, interface, request.input), request, writer)
        finally:
            if loader.profiler:
                loader.profiler.finish()
        send(ANSWER_FD, b"A", writer.out)
        end_case(b"D", figures)
    except MemoryError:
        fail("allocation-refused")
    except BaseException as error:
        fail_with(error, loader.lacks_import)
