"""Runs a standalone program under pdb: judge_pdb.py FOLDER SOLUTION_FILE PACKAGES METHOD...

It stops at the first line of each method, and again at an exception that nothing catches.
"""

import ast
import os
import pdb
import sys
import traceback
import types
from collections.abc import Iterator
from typing import Any


class Debugger(pdb.Pdb):
    def trace_dispatch(self, frame: types.FrameType, event: str, arg: Any) -> Any:
        """Lets go of the frame once `continue` has ended the tracing. Python 3.9 would otherwise
        give its last traced line as the place of a later exception."""
        tracer = super().trace_dispatch(frame, event, arg)
        return tracer if sys.gettrace() else None


def first_lines(path: str, methods: list[str]) -> Iterator[int]:
    """Not of a helper within a method, which may have the same name."""
    with open(path, encoding="utf-8") as file:
        waiting = ast.parse(file.read()).body
    for node in waiting:
        if isinstance(node, ast.ClassDef):
            waiting += node.body
        elif isinstance(node, ast.FunctionDef) and node.name in methods:
            working = (statement for statement in node.body
                       if not isinstance(statement, (ast.Global, ast.Nonlocal)))
            if ast.get_docstring(node) is not None:
                next(working)
            yield next(working, node).lineno


def debug(folder: str, solution: str, packages: str, *methods: str) -> None:
    sys.path[0] = folder = os.path.realpath(folder)
    sys.path += filter(None, [packages])
    debugger = Debugger()
    path = os.path.join(folder, solution)
    for line in first_lines(path, list(methods)):
        debugger.set_break(path, line, temporary=len(methods) == 1)
    debugger.rcLines.append("continue")
    main = os.path.join(folder, "main.py")
    with open(main, encoding="utf-8") as file:
        code = compile(file.read(), main, "exec")
    try:
        debugger.run(code, {"__name__": "__main__"})
    except Exception as error:
        print("".join(traceback.format_exception_only(type(error), error)), end="")
        print("Stopped where that was raised.")
        pdb.post_mortem(error.__traceback__)


debug(*sys.argv[1:])
