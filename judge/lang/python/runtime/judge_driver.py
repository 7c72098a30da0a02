"""Calls a solution as model/driver/calling.h describes."""

from collections.abc import Iterator
from typing import Any, Callable, NoReturn, Optional

from judge_api import ApiSession
from judge_clock import Timer
from judge_codec import Reader, Writer, WrongShape
from judge_interface import Calling, Interface
from judge_nodes import NodeTable, NotANode


class DrivenCall:
    """One run on one input. `names` are those of the solution's module."""

    def __init__(self, interface: Interface, calling: Calling, names: dict[str, Any],
                 reader: Reader, fail: Callable[[str, str], NoReturn]) -> None:
        self.interface = interface
        self.calling = calling
        provided = names["__builtins__"]
        self.tables = {
            name: NodeTable(names.get(name, provided[name]), fields, reader.read("[[i"),
                            reader.read("[i"))
            for name, *fields in calling.node_types}
        for table in self.tables.values():
            table.other_kinds = tuple(
                other.kind for other in self.tables.values() if other.kind is not table.kind)
        if calling.api_class:
            ApiSession(fail, provided["HiddenApi"], *map(reader.read, calling.api_inputs))
        member = interface.constructor if calling.style == "iteration" else interface.methods[0]
        assert member
        self.arguments = [provided[calling.api_class]() if code == "A" else self.read(code, reader)
                          for code in member.params]
        self.encoded: Any = None

    def read(self, code: str, reader: Reader) -> Any:
        lists, _, name = code.partition("N")
        return self.tables[name].at(reader.read(lists + "i")) if name else reader.read(code)

    def run(self, solution_class: type, constructor_time: Timer, call_time: Timer) -> Any:
        if self.calling.style == "iteration":
            return call_time.run(self.iterate, solution_class)
        solution = constructor_time.run(solution_class)
        first, *others = self.interface.methods
        result = call_time.run(getattr(solution, first.name), *self.arguments)
        if self.calling.style == "round_trip":
            self.encoded = result
            if self.calling.reports_string and not isinstance(result, str):
                raise WrongShape(f"wanted a string from {first.name}, got {type(result).__name__}")
            other = solution if self.calling.on_one_object else constructor_time.run(solution_class)
            result = call_time.run(getattr(other, others[0].name), result)
        if self.calling.result_method:
            return ApiSession.current.call(self.calling.result_method, 0)
        is_generator = self.calling.result[0] == "[" and isinstance(result, Iterator)
        return call_time.run(list, result) if is_generator else result

    def iterate(self, solution_class: type) -> list[Any]:
        solution = solution_class(*self.arguments)
        has_next, take_next = (getattr(solution, method.name) for method in self.interface.methods)
        items = []
        while has_next():
            items.append(take_next())
        return items

    def reply(self, result: Any, writer: Writer) -> None:
        if self.calling.reports_string:
            writer.write("s", self.encoded)
        lists, _, name = self.calling.result.partition("N")
        table: Optional[NodeTable] = self.tables.get(name)
        try:
            if table:
                writer.write(lists + "i", table.number_of(result, len(lists)))
            else:
                writer.write(self.calling.result, result)
            for table in self.tables.values():
                writer.write("[[i", table.report())
        except NotANode as error:
            raise WrongShape(error) from None
