"""Works out what a counted solution's library calls cost, from the size of what they are given."""

from typing import Any


class LibrarySteps:
    """Each `charge_` method returns its argument, so that it can stand within an expression."""

    def __init__(self) -> None:
        self.steps = 0

    def names(self) -> dict[str, Any]:
        """As judge_instruments.py calls them."""
        return {"judge_" + name: getattr(self, name) for name in dir(self)
                if name.startswith("charge_") or name == "contains"}

    def charge_sort(self, items: Any) -> Any:
        if isinstance(items, list):
            self.steps += len(items) * len(items).bit_length()
        return items

    def charge_search(self, items: Any) -> Any:
        if isinstance(items, (list, range)) or type(items).__module__.startswith("sortedcont"):
            self.steps += len(items).bit_length()
        return items

    def charge_if_sorted(self, items: Any) -> Any:
        return items if isinstance(items, (list, set)) else self.charge_search(items)

    def charge_copy(self, items: Any) -> Any:
        if isinstance(items, (list, str, tuple)):
            self.steps += len(items)
        return items

    def charge_pass(self, items: Any) -> Any:
        if isinstance(items, (list, str, tuple, set, dict, range)):
            self.steps += len(items)
        return items

    def charge_position(self, position: Any) -> Any:
        if type(position) is int and 0 <= position < 1 << 32:
            self.steps += position
        return position

    def contains(self, item: Any, items: Any) -> bool:
        """`item in items`, charged for as far as it went."""
        if type(items) not in (list, str, tuple):
            return item in items
        try:
            self.steps += items.index(item)
            return True
        except ValueError:
            self.steps += len(items)
            return False
