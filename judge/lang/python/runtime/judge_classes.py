"""Classes that some problems give their solutions. The judge copies the text of each."""

from typing import List, Optional


class NestedInteger:
    def __init__(self, value: Optional[int] = None) -> None:
        self.integer = value or 0
        self.holdsInteger = value is not None
        self.items: List["NestedInteger"] = []

    def isInteger(self) -> bool:
        return self.holdsInteger

    def getInteger(self) -> Optional[int]:
        return self.integer if self.holdsInteger else None

    def getList(self) -> List["NestedInteger"]:
        return self.items

    def setInteger(self, value: int) -> None:
        self.integer, self.holdsInteger, self.items = value, True, []

    def add(self, item: "NestedInteger") -> None:
        self.integer, self.holdsInteger = 0, False
        self.items.append(item)


class Iterator:
    def __init__(self, nums: List[int]) -> None:
        self._nums = nums
        self._position = 0

    def hasNext(self) -> bool:
        return self._position < len(self._nums)

    def next(self) -> int:
        self._position += 1
        return self._nums[self._position - 1]
