"""Moves values between Python and the encoding that model/value.h describes."""

import reprlib
import struct
from collections.abc import Collection, Mapping
from operator import index
from typing import Any, NoReturn, Optional

NUMBERS = {code: struct.Struct("=" + form) for code, form in zip("ildb", "iqd?")}
NOUNS = {"i": "an integer", "l": "an integer", "d": "a number", "b": "a boolean",
         "c": "one ASCII character", "s": "a string", "[": "a list", "L": "a ListNode",
         "T": "a TreeNode"}
KINDS = {bool: "a boolean", int: "an integer", float: "a float", str: "a string"}


class ListNode:
    def __init__(self, val: int = 0, next: Optional["ListNode"] = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: Optional["TreeNode"] = None,
                 right: Optional["TreeNode"] = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class WrongShape(Exception):
    """The answer is not of the problem's type."""

    path = ""


class FloatForInteger(WrongShape):
    pass


class NumberTooLarge(WrongShape):
    pass


class Reader:
    def __init__(self, data: bytes, names: dict[str, Any]) -> None:
        self.data = data
        self.at = 0
        self.names = names  # the solution may have node classes of its own

    def size(self) -> int:
        self.at += 1
        size = self.data[self.at - 1]
        return size if size < 255 else int(self.read("i"))

    def text(self, size: int) -> str:
        self.at += size
        return self.data[self.at - size:self.at].decode(errors="replace")

    def read(self, code: str) -> Any:
        if number := NUMBERS.get(code):
            self.at += number.size
            return number.unpack_from(self.data, self.at - number.size)[0]
        if code in "cs":
            return self.text(self.size() if code == "s" else 1)
        if code == "I":
            return self.names["__builtins__"]["Iterator"](self.read("[i"))
        if code in "LT":
            return self.linked_list() if code == "L" else self.tree()
        count = self.size()
        if number := NUMBERS.get(code[1:]):
            start, self.at = self.at, self.at + count * number.size
            return list(struct.unpack_from(f"={count}{number.format[1]}", self.data, start))
        return [self.read(code[1:]) for _ in range(count)]

    def node(self, default: type, value: int) -> Any:
        kind = self.names.get(default.__name__, default)
        try:
            return kind(value)
        except TypeError:  # its constructor takes nothing, or every field
            node = object.__new__(kind)
            for name, field in vars(default(value)).items():
                setattr(node, name, field)
            return node

    def linked_list(self) -> Any:
        head = None
        for value in reversed(self.read("[i")):
            node = self.node(ListNode, value)
            node.next, head = head, node
        return head

    def tree(self) -> Any:
        nodes: list[Any] = []
        for place in range(self.size()):
            if self.size():
                nodes.append(self.node(TreeNode, self.read("i")))
                if place > 0:
                    setattr(nodes[(place - 1) // 2], "left" if place % 2 else "right", nodes[-1])
        return nodes[0] if nodes else None


def refuse(code: str, value: Any) -> NoReturn:
    kind = KINDS.get(type(value), "a " + type(value).__name__)
    got = "None. Is a return missing?" if value is None else f"{kind}: {reprlib.repr(value)}"
    error = FloatForInteger if code in ("i", "l") and type(value) is float else WrongShape
    raise error(f"wanted {NOUNS[code[0]]}, got {got}")


def is_characters(value: Any) -> bool:
    return isinstance(value, (list, tuple)) and bool(value) and all(
        isinstance(item, str) and len(item) == 1 for item in value)


class Writer:
    def __init__(self) -> None:
        self.out = bytearray()

    def size(self, size: int) -> None:
        self.out.append(min(size, 255))
        if size >= 255:
            self.out += struct.pack("=I", size)

    def write(self, code: str, value: Any) -> None:
        if code in "cs":
            self.text(code, value)
        elif code in NUMBERS:
            self.number(code, value)
        elif code == "L":
            self.linked_list(value)
        elif code == "T":
            self.tree(value)
        elif code != "v":
            self.items(code, value)

    def text(self, code: str, value: Any) -> None:
        if not isinstance(value, str) or (code == "c" and (len(value) != 1 or value > "\x7f")):
            refuse(code, value)
        data = value.encode(errors="surrogatepass")
        if code == "s":
            self.size(len(data))
        self.out += data

    def number(self, code: str, value: Any) -> None:
        if isinstance(value, bool) != (code == "b"):
            refuse(code, value)
        try:
            self.out += NUMBERS[code].pack(value)
        except (struct.error, OverflowError, TypeError):
            if not hasattr(value, "__index__"):
                refuse(code, value)
            raise NumberTooLarge(f"a number of {index(value).bit_length()} bits is too large "
                                 "for the answer's type") from None

    def items(self, code: str, value: Any) -> None:
        if not isinstance(value, Collection) or isinstance(value, (str, bytes, Mapping)):
            refuse(code, value)
        self.size(len(value))
        if code == "[i" and set(map(type, value)) == {int} and (
                -2 ** 31 <= min(value) and max(value) < 2 ** 31):
            self.out += struct.pack(f"={len(value)}i", *value)
            return
        for position, item in enumerate(value):
            try:
                self.write(code[1:], item)
            except WrongShape as error:
                if code == "[s" and is_characters(item):
                    error.args = ("wanted rows as strings, got lists of characters: "
                                  f"{reprlib.repr(item)}. Use \"\".join(row)",)
                error.path = f"[{position}]{error.path}"
                raise

    def linked_list(self, node: Any) -> None:
        seen = {}
        while node is not None:
            if not hasattr(node, "val") or not hasattr(node, "next"):
                refuse("L", node)
            if id(node) in seen:
                raise WrongShape("the list has a cycle: following next never reaches the end")
            seen[id(node)] = node.val
            node = node.next
        self.items("[i", seen.values())

    def tree(self, root: Any) -> None:
        reject_cycle(root)
        places = [root]
        for node in places:
            if node is not None:
                places += node.left, node.right
        while places and places[-1] is None:
            places.pop()
        self.size(len(places))
        for node in places:
            self.out.append(node is not None)
            if node is not None:
                self.number("i", node.val)


def reject_cycle(root: Any) -> None:
    """Shared subtrees are fine. A walk that enters a cycle goes round it for ever, so it is enough
    to compare each node with one ancestor, which moves down at every power of two."""
    stack: list[tuple[Any, Any, int]] = [(root, None, 1)]
    while stack:
        node, ancestor, depth = stack.pop()
        if node is None:
            continue
        if not (hasattr(node, "val") and hasattr(node, "left") and hasattr(node, "right")):
            refuse("T", node)
        if node is ancestor:
            raise WrongShape("the tree has a cycle: a node is its own descendant")
        ancestor = ancestor if depth & (depth - 1) else node
        stack += (node.right, ancestor, depth + 1), (node.left, ancestor, depth + 1)
