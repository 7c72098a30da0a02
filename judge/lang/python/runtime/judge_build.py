"""Compiles the staged files to `code`: judge_build.py none|counts|times

It runs none of them, and keeps every line number. `counters` gets a line for each counter, and
`as-run-FILE` the text of each file that can be run.
"""

import __future__
import ast
import importlib.util
import linecache
import marshal
import os
import re
import sys
import traceback
import types
import warnings
from typing import NoReturn, Optional

from judge_instruments import INSTRUMENTS, Counter
from judge_interface import Interface, Method, read_lines, use_installed_packages

PYTHON_2 = re.compile(r"\s*(print\s+[^\s(=]|exec\s+[\"'\w]|except\s+[\w.]+\s*,|raise\s+\w+\s*,)"
                      r"|.*(:\s*print\s+[^\s(=]|<>|\b\d+L\b)")
RECENT_SYNTAX = {
    r"^\s*match\s.*:": (3, 10),
    r"^\s*except\s*\*": (3, 11),
    r"^\s*(type\s+\w+.*=|(def|class)\s+\w+\[)": (3, 12),
    r"""\bf(["'])(?:(?!\1).)*\{[^}]*(\1|\\)""": (3, 12),  # its own quote within an f-string
}
CELL_START = re.compile(r"# ?(%%|In\[)")
MUTATORS = {"append", "extend", "insert", "add", "update", "setdefault"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
MAX_NOTEBOOK_LINES = 200  # the file is parsed again for each
# Annotations are not evaluated, so they may name types that the file never defines.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


def version_for_syntax(line: str) -> tuple[int, int]:
    return next((version for pattern, version in RECENT_SYNTAX.items()
                 if re.search(pattern, line)), (3, 0))


def reject(error: Exception) -> NoReturn:
    print("".join(traceback.format_exception_only(type(error), error)).strip())
    line = ""
    if isinstance(error, SyntaxError):  # within an f-string, its own text is only a part
        line = linecache.getline(error.filename or "", error.lineno or 0) or error.text or ""
    if PYTHON_2.match(line):
        print("\nThis looks like Python 2. The judge runs Python 3.")
    elif sys.version_info < (needed := version_for_syntax(line)):
        print(f"\nThis may need Python {needed[0]}.{needed[1]}. This one is "
              f"{sys.version.split()[0]}, which is older than LeetCode's.")
        sys.exit(12)
    sys.exit(10)


def parse(text: str, name: str) -> ast.Module:
    """Code that is indented as a whole, perhaps below its imports, becomes the body of an `if`.
    Unlike removing the indentation, that leaves string literals as they are."""
    try:
        return ast.parse(text, name)
    except IndentationError as error:
        lines = text.split("\n")
        first = (error.lineno or 1) - 1
        if error.msg != "unexpected indent" or any(
                line.strip() and not line.lstrip().startswith(("import ", "from ", "#"))
                for line in lines[:first]):
            raise
    try:
        block = ast.parse("\n" * first + "if 1:\n" + "\n".join(lines[first:]), "")
    except SyntaxError as error:
        number = (error.lineno or 2) - 1
        raise SyntaxError(error.msg, (name, number, error.offset, error.text)) from None
    ast.increment_lineno(block, -1)
    assert isinstance(block.body[0], ast.If)
    block.body[:1] = ast.parse("\n".join(lines[:first]), name).body + block.body[0].body
    print("Read the code as indented as a whole.")
    return block


def cell_around(lines: list[str], at: int) -> range:
    """Empty if the text is no notebook's."""
    starts = [number for number, line in enumerate(lines) if CELL_START.match(line)]
    return range(max((start for start in starts if start <= at), default=len(lines)),
                 min((start for start in starts if start > at), default=len(lines)))


def parse_without_notebook_lines(text: str, name: str) -> ast.Module:
    """A notebook's `%magic` and `!command` lines are left out, as typed or as exported. So is a
    cell that does not parse and defines nothing: it stops no other cell."""
    lines = text.split("\n")
    had_commands = False
    for _ in range(MAX_NOTEBOOK_LINES):
        try:
            module = parse("\n".join(lines), name)
            break
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            cell = cell_around(lines, at)
            if lines[at].startswith(("%", "!")):
                lines[at] = ""
                had_commands = True
            elif cell and not any(re.match(r"\s*(def|class) ", lines[n]) for n in cell):
                lines[cell.start:cell.stop] = [""] * len(cell)
                print(f"Ignored the cell with a syntax error on line {at + 1}.")
            else:
                raise
    else:
        module = parse("\n".join(lines), name)
    guarded = (*DEFINITIONS, ast.Try)  # a `try` is how a file asks whether it is in a notebook
    kept = [node for node in module.body
            if isinstance(node, guarded) or "get_ipython" not in names(node, ast.Load)]
    if had_commands or len(kept) < len(module.body):
        print("Ignored the notebook's own commands.")
    module.body = kept
    return module


def mend_imports(module: ast.Module, local: list[str]) -> set[str]:
    """Makes relative imports plain, and leaves out those that would fail. Returns the names that
    those would have given."""
    def bound_names() -> set[str]:
        return {(alias.asname or alias.name).split(".")[0] for node in module.body
                if isinstance(node, (ast.Import, ast.ImportFrom)) for alias in node.names}

    def exists(name: str) -> bool:
        top = name.split(".")[0]
        # Other packages put a `google` here, but only Colab has its `colab`.
        is_installed = name != "google.colab" and importlib.util.find_spec(top) is not None
        found = top == "sortedcontainers" or is_installed or any(
            (other + ".").startswith(name + ".") for other in local)
        if not found:
            print(f"Left out the import of {name}, which was not found.")
        return found

    imported = bound_names()
    kept = []
    for node in module.body:
        if isinstance(node, ast.ImportFrom) and node.module is None:
            node = ast.copy_location(ast.Import(node.names), node)
        if isinstance(node, ast.Import):
            node.names = [alias for alias in node.names if exists(alias.name)]
            if not node.names:
                continue
        elif isinstance(node, ast.ImportFrom):
            node.level = 0
            if not exists(node.module or ""):
                continue
        kept.append(node)
    module.body = kept
    return imported - bound_names()


def names(node: ast.AST, context: type) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def changed_names(node: ast.AST) -> set[str]:
    """Those that it assigns, and those whose items or attributes it sets or adds to."""
    changed = names(node, ast.Store)
    for part in ast.walk(node):
        if isinstance(part, (ast.Attribute, ast.Subscript)) and isinstance(part.ctx, ast.Store):
            changed |= names(part, ast.Load)
        elif isinstance(part, ast.Attribute) and part.attr in MUTATORS:
            changed |= {part.value.id} if isinstance(part.value, ast.Name) else set()
    return changed


def drop_try_outs(module: ast.Module, target: str, missing: set[str]) -> None:
    """Leaves out top-level statements that call the solution, read input or use a `missing` name,
    with those that use their results, unless the solution depends on what they set."""
    needed = {target}
    for node in module.body:
        if isinstance(node, DEFINITIONS):
            parameters = {n.arg for n in ast.walk(node) if isinstance(n, ast.arg)}
            needed |= names(node, ast.Load) - names(node, ast.Store) - parameters
    drivers = {target, "input", "main", "display"}
    dropped = set(missing)
    kept = []
    for node in module.body:
        called = {getattr(n.func, "id", None) or getattr(n.func, "attr", "")
                  for n in ast.walk(node) if isinstance(n, ast.Call)}
        changed = changed_names(node)
        if isinstance(node, DEFINITIONS):
            drivers |= {node.name} if called & drivers else set()
        elif (called & drivers or names(node, ast.Load) & dropped) and not changed & needed:
            dropped |= changed
            continue
        kept.append(node)
    if len(kept) < len(module.body):
        print("Ignored the top-level code that tries the solution out.")
    module.body = kept


def text_as_run(text: str, module: ast.Module) -> str:
    """For a debugger: with what was left out or mended above made so in the text too."""
    lines = text.split("\n")
    kept = [line if line.lstrip()[:1] in ("", "#") else "# " + line for line in lines]
    for node in module.body:
        first = min([node.lineno] + [d.lineno for d in getattr(node, "decorator_list", [])]) - 1
        span = slice(first, node.end_lineno)
        margin = len(lines[first]) - len(lines[first].lstrip())
        kept[span] = [line[margin:] if line[:margin].isspace() else line for line in lines[span]]
        if isinstance(node, (ast.Import, ast.ImportFrom)) and ";" not in lines[first]:
            kept[span] = [ast.unparse(node)] + [""] * (len(kept[span]) - 1)
    return "\n".join(kept)


def find(body: list[ast.stmt], name: str) -> Optional[ast.stmt]:
    return next((n for n in reversed(body) if isinstance(n, DEFINITIONS) and n.name == name), None)


def accepts(function: Optional[ast.stmt], method: Method, in_class: bool) -> bool:
    if not isinstance(function, ast.FunctionDef):
        return False
    positional = function.args.posonlyargs + function.args.args
    is_static = any(getattr(d, "id", "") == "staticmethod" for d in function.decorator_list)
    has_self = not is_static if in_class else [a.arg for a in positional[:1]] == ["self"]
    given = len(method.params) + has_self
    return len(positional) - len(function.args.defaults) <= given and (
        given <= len(positional) or function.args.vararg is not None)


def fits(module: ast.Module, interface: Interface) -> bool:
    body = module.body
    inherits = False
    for name in interface.class_path:
        owner = find(body, name)
        if not isinstance(owner, ast.ClassDef):
            return False
        body, inherits = owner.body, any(getattr(b, "id", "") != "object" for b in owner.bases)
    wanted = {method.name: method for method in interface.methods}
    if interface.constructor and (interface.constructor.params or find(body, "__init__")):
        wanted["__init__"] = interface.constructor
    assigned = set().union(*(names(n, ast.Store) for n in body if isinstance(n, ast.Assign)))
    return all(accepts(find(body, name), method, bool(interface.class_path))
               or name in assigned or (inherits and not find(body, name))
               for name, method in wanted.items())


def compile_provided() -> dict[str, types.CodeType]:
    """The problem's own API, and what else it gives its solutions."""
    compiled = {}
    for name in ("problem_api", "provided"):
        if os.path.exists(name + ".py"):
            with open(name + ".py") as file:
                compiled[name] = compile(file.read(), name + ".py", "exec", LAZY_ANNOTATIONS)
    return compiled


def main(instrument: str) -> None:
    warnings.simplefilter("ignore")
    use_installed_packages()
    interface_lines = read_lines("interface")
    interface = Interface(interface_lines)
    sources = read_lines("sources")
    code = {}
    lacks_import = False
    counters: list[Counter] = []
    for position, (name, alias) in enumerate(sources):
        is_solution = position == 0
        with open(name) as file:
            text = file.read()
        try:
            module = parse_without_notebook_lines(text, name)
            missing = mend_imports(module, [other for _, other in sources[1:]])
            lacks_import |= bool(missing)
            if is_solution:
                target = (interface.class_path or [interface.methods[0].name])[0]
                drop_try_outs(module, target, missing)
            with open("as-run-" + name, "w") as file:
                file.write(text_as_run(text, module))
            if instrument in INSTRUMENTS:
                INSTRUMENTS[instrument](position, counters).visit(module)
            code[alias] = (text, compile(module, name, "exec", LAZY_ANNOTATIONS))
        except MemoryError:
            sys.exit("out of memory")  # the judge decides whose fault that is
        except (SyntaxError, ValueError, RecursionError) as error:
            if is_solution or importlib.util.find_spec(alias.split(".")[0]) is None:
                reject(error)
        if is_solution and not fits(module, interface):
            sys.exit(11)
    with open("code", "wb") as output:
        places = [(counter.file, counter.line) for counter in counters]
        marshal.dump((interface_lines, code, compile_provided(), lacks_import, places), output)
    with open("counters", "w") as listing:
        listing.writelines(" ".join(map(str, counter)).strip() + "\n" for counter in counters)


main(sys.argv[1])
