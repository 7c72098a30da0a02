"""Rewrites a solution so that it can be profiled. judge_profiler.py defines what it then calls."""

import ast
from typing import Any, NamedTuple, Optional, TypeVar, Union

Node = TypeVar("Node", bound=ast.AST)
Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]
Loop = Union[ast.For, ast.AsyncFor, ast.While]

# These do no work of their own, and some may have nothing before them.
DECLARATIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom,
                ast.Global, ast.Nonlocal)
# Library calls whose cost is worked out from the size of what they are given, since no clock can
# tell a logarithm, or a pass over a short list, from noise.
WHOLE_PASSES = {"sum", "min", "max", "list", "tuple", "set", "Counter", "join", "heapify"}
WHOLE_PASS_METHODS = {"count", "copy", "reverse"}
SEARCHES = {"heappush", "heappop", "heappushpop", "heapreplace", "bisect", "bisect_left",
            "bisect_right", "insort", "insort_left", "insort_right"}
SORTED_CONTAINER_METHODS = {"add", "remove", "discard", "bisect", "bisect_left", "bisect_right"}


class Counter(NamedTuple):
    """As in lang/instruments.h."""

    file: int
    line: int
    last_line: int = 0
    function: str = ""


def does_work(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return not is_docstring and not isinstance(statement, DECLARATIONS)


def placed(node: Node, line: int) -> Node:
    for part in ast.walk(node):
        if isinstance(part, (ast.expr, ast.stmt)) and not hasattr(part, "lineno"):
            part.lineno = part.end_lineno = line
            part.col_offset = part.end_col_offset = 0
    return node


def call_of(name: str, line: int, *arguments: ast.expr) -> ast.Call:
    return placed(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), line)


class Instrument(ast.NodeTransformer):
    """Adds to `counters`, which all the files of a solution share."""

    def __init__(self, file: int, counters: list[Counter]) -> None:
        self.file = file
        self.counters = counters

    def new_counter(self, line: int, last_line: int = 0, function: str = "") -> str:
        """The name of a function that adds 1 to it, and returns something true."""
        self.counters.append(Counter(self.file, line, last_line, function))
        return f"judge_count_{len(self.counters) - 1}"

    @staticmethod
    def counting(name: str, line: int) -> ast.stmt:
        return placed(ast.Expr(call_of(name, line)), line)

    def count_branches(self, node: Union[Loop, ast.If]) -> ast.stmt:
        """After each test, one of the two branches begins."""
        self.generic_visit(node)
        name = self.new_counter(node.lineno)
        node.body.insert(0, self.counting(name, node.lineno))
        node.orelse.insert(0, self.counting(name, node.lineno))
        return node


class CountSteps(Instrument):
    """Counts as lang/brace_counters.h does, and the items of a comprehension too."""

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt) or not does_work(node):
            return super().visit(node)
        before = self.counting(self.new_counter(node.lineno), node.lineno)
        if isinstance(node, (ast.For, ast.AsyncFor, ast.While)):
            return [before, self.count_branches(node)]
        return [before, super().visit(node)]

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        name = self.new_counter(node.lineno, node.end_lineno or node.lineno, node.name)
        self.generic_visit(node)
        node.body.insert(ast.get_docstring(node) is not None, self.counting(name, node.lineno))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        call = self.new_counter(node.lineno, node.end_lineno or node.lineno, "lambda")
        step = self.new_counter(node.body.lineno)
        self.generic_visit(node)
        parts = [call_of(call, node.lineno), call_of(step, node.lineno), node.body]
        node.body = ast.copy_location(ast.BoolOp(ast.And(), parts), node.body)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        line = node.target.lineno
        node.ifs.insert(0, call_of(self.new_counter(line), line))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        first: Optional[ast.expr] = node.args[0] if node.args else None
        first = None if isinstance(first, ast.Starred) else first
        if name == "sorted":
            return call_of("judge_charge_sort", node.lineno, node)
        if name in ("nlargest", "nsmallest") and len(node.args) == 2:
            node.args[1] = call_of("judge_charge_sort", node.lineno, node.args[1])
        if name in SEARCHES and first:
            node.args[0] = call_of("judge_charge_search", node.lineno, first)
        if name in WHOLE_PASSES and first and len(node.args) == 1:
            node.args[0] = call_of("judge_charge_pass", node.lineno, first)
        if isinstance(node.func, ast.Attribute):
            at_front = isinstance(first, ast.Constant) and first.value == 0
            if name == "sort":
                node.func.value = call_of("judge_charge_sort", node.lineno, node.func.value)
            elif name == "index" and len(node.args) == 1:
                return call_of("judge_charge_position", node.lineno, node)
            elif (name in WHOLE_PASS_METHODS and len(node.args) <= 1) or (
                    name in ("insert", "pop") and at_front):
                node.func.value = call_of("judge_charge_copy", node.lineno, node.func.value)
            elif name in SORTED_CONTAINER_METHODS:
                node.func.value = call_of("judge_charge_if_sorted", node.lineno, node.func.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        is_in = call_of("judge_contains", node.lineno, node.left, node.comparators[0])
        return placed(ast.UnaryOp(ast.Not(), is_in), node.lineno) if isinstance(
            node.ops[0], ast.NotIn) else is_in

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        is_copy = isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
        return call_of("judge_charge_copy", node.lineno, node) if is_copy else node


class EndEachLine(Instrument):
    """Python handles a signal only at a call or a loop's turn, so the time of `x in items` would go
    to some later line. A call after each statement keeps it on its own. Those calls are counted, so
    that what they cost can be taken off again."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (ast.If, ast.For, ast.AsyncFor, ast.While)):
            return self.count_branches(node)
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr)):
            return [node, self.ending(node)] if does_work(node) else node
        if isinstance(node, ast.Return) and node.value:
            keep = ast.Assign([ast.Name("judge_result", ast.Store())], node.value)
            node.value = ast.Name("judge_result", ast.Load())
            return [placed(keep, node.lineno), self.ending(node), placed(node, node.lineno)]
        return super().visit(node)

    def ending(self, node: ast.stmt) -> ast.stmt:
        return self.counting(self.new_counter(node.lineno), node.lineno)


INSTRUMENTS = {"counts": CountSteps, "times": EndEachLine}
