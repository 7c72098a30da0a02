"""Makes nodes from a table, and a table from nodes.

A row has a number for each of a node's fields. A link is the number of another row, or -1 for None.
"""

import reprlib
from typing import Any


class NotANode(Exception):
    """What was returned, or what a link leads to, does not have the fields that it should."""


class NodeTable:
    """A field is its name, a colon, and one of: i for an integer, b for a boolean, c for a
    character, n for a link, and l for a list of links, which takes the rest of the row."""

    def __init__(self, kind: type, fields: list[str], rows: list[list[int]],
                 watched: list[int]) -> None:
        self.kind = kind
        self.fields = [field.split(":") for field in fields]
        self.watched = watched
        self.other_kinds: tuple[type, ...] = ()  # which have the same fields, but will not do
        self.nodes = [self.make_node() for _ in rows]
        self.numbers: dict[int, int] = {}
        self.reached: list[int] = []
        self.is_reached: set[int] = set()
        for slot, (name, code) in enumerate(self.fields):
            convert: Any = {"i": int, "b": bool, "c": chr}.get(code, self.at)
            for node, row in zip(self.nodes, rows):
                setattr(node, name, convert(row[slot:] if code == "l" else row[slot]))

    def make_node(self) -> Any:
        try:
            return self.kind(0)
        except TypeError:  # the solution's own class takes nothing, or every field
            return object.__new__(self.kind)

    def at(self, numbers: Any) -> Any:
        if isinstance(numbers, list):
            return [self.at(number) for number in numbers]
        return self.nodes[numbers] if numbers >= 0 else None

    def number_of(self, node: Any, depth: int = 0) -> Any:
        """Of a node, or of each in lists that are `depth` deep. A new node gets the next number."""
        if depth > 0:
            if not isinstance(node, (list, tuple)):
                raise NotANode(f"wanted a list of nodes, got {reprlib.repr(node)}")
            return [self.number_of(item, depth - 1) for item in node]
        if node is None:
            return -1
        if not self.numbers:
            self.numbers = {id(given): number for number, given in enumerate(self.nodes)}
        number = self.numbers.setdefault(id(node), len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(node)
        if number not in self.is_reached:
            self.is_reached.add(number)
            self.reached.append(number)
        return number

    def report(self) -> list[list[int]]:
        """A row for each node that can be reached, after its own number."""
        self.number_of(self.at(self.watched), 1)
        return [[number] + self.row_of(self.nodes[number]) for number in self.reached]

    def row_of(self, node: Any) -> list[int]:
        row: list[int] = []
        for name, code in self.fields:
            if not hasattr(node, name) or type(node) in self.other_kinds:
                is_plain = isinstance(node, (int, float, str, list, tuple))
                got = reprlib.repr(node) if is_plain else "a " + type(node).__name__
                raise NotANode(f"wanted a {self.kind.__name__}, got {got}")
            value = getattr(node, name)
            if code == "l":
                row += self.number_of(value or [], 1)
            elif code == "n":
                row.append(self.number_of(value))
            elif code == "b":
                row.append(1 if value else 0)
            elif code == "c" and isinstance(value, str) and len(value) == 1 and value.isascii():
                row.append(ord(value))
            elif code == "i" and isinstance(value, int) and -2 ** 31 <= value < 2 ** 31:
                row.append(int(value))
            else:
                wanted = "an integer" if code == "i" else "one ASCII character"
                raise NotANode(f"wanted {wanted} as a node's {name}, got {reprlib.repr(value)}")
        return row
