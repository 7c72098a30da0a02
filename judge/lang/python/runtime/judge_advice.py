"""Adds to an error what its author may not know: that it comes from another version of Python."""

import linecache
import re
import sys

from judge_codec import FloatForInteger

PYTHON_2_NAMES = ("xrange raw_input unicode unichr long cmp basestring maxint has_key iteritems "
                  "iterkeys itervalues").split()
# With the version that brought each.
RECENT_NAMES = {"pairwise": (3, 10), "bit_count": (3, 10), "cbrt": (3, 11), "exp2": (3, 11),
                "batched": (3, 12), "sumprod": (3, 12), "heappush_max": (3, 14),
                "heappop_max": (3, 14), "heapify_max": (3, 14), "heapreplace_max": (3, 14),
                "heappushpop_max": (3, 14)}
# The interpreter gives these no type of their own.
FLOAT_FOR_INTEGER = ("not float", "'float' object cannot be interpreted", "slice indices must",
                     "non-int of type 'float'", "'float' and 'int'", "'int' and 'float'")


def divides(file: str) -> bool:
    import ast  # too slow to load for every solution
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except SyntaxError:
        return False
    return any(isinstance(node, ast.Div) for node in ast.walk(tree))


def missing_name(error: BaseException) -> str:
    if not isinstance(error, (NameError, AttributeError, ImportError)):
        return ""
    named = re.search(r"(?:name|attribute) '(\w+)'", str(error))
    return named[1] if named else ""


def needs_newer_python(error: BaseException) -> bool:
    return sys.version_info < RECENT_NAMES.get(missing_name(error), (3, 0))


def advice_on_name(error: BaseException) -> str:
    name = missing_name(error)
    if name in PYTHON_2_NAMES:
        return "This looks like Python 2. The judge runs Python 3."
    if needs_newer_python(error):
        needed = RECENT_NAMES[name]
        return (f"{name} came with Python {needed[0]}.{needed[1]}, and this is Python "
                f"{sys.version.split()[0]}, which is older than LeetCode's.")
    return ""


def advice_for(error: BaseException, file: str) -> str:
    """`file` is the staged file in which it was raised. Empty if there is none to give."""
    if missing_name(error):
        return advice_on_name(error)
    got_float = isinstance(error, FloatForInteger) or (
        isinstance(error, TypeError) and any(part in str(error) for part in FLOAT_FOR_INTEGER))
    if got_float and divides(file):
        return "In Python 3, / always gives a float. To divide whole numbers, use //."
    return ""
