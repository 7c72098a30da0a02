"""Stands between a solution and a problem's hidden API, and counts the calls."""

from typing import Any, Callable, NoReturn


class ApiSession:
    current: "ApiSession"  # the one that the solution's calls go to

    def __init__(self, fail: Callable[[str, str], NoReturn], kind: type, *inputs: Any) -> None:
        """`fail` ends the program, given the judge's name for the failure and a message."""
        ApiSession.current = self
        self.fail = fail
        self.calls: dict[str, int] = {}
        try:
            self.api = kind(*inputs)
        except Exception as error:
            fail("api-failed", f"its constructor raised {type(error).__name__}: {error}")

    def call(self, name: str, limit: int, *arguments: Any) -> Any:
        """`limit` is 0 for none."""
        if limit > 0:
            self.calls[name] = self.calls.get(name, 0) + 1
            if self.calls[name] > limit:
                self.fail("too-many-calls",
                          f"It called {name} more than {limit} times, which is the limit.")
        try:
            return getattr(self.api, name)(*arguments)
        except ValueError as error:
            self.fail("api-misused", f"{name} refused the call: {error}")
        except (RecursionError, MemoryError):
            raise  # the solution has used them up
        except Exception as error:
            self.fail("api-failed", f"{name} raised {type(error).__name__}: {error}")

    def check(self, name: str, value: Any, wanted: type) -> None:
        """An argument of the wrong type is the solution's fault, whatever the API makes of it."""
        if not isinstance(value, wanted):
            self.fail("api-misused",
                      f"{name} refused the call: it takes {wanted.__name__}, not {value!r:.40}.")
