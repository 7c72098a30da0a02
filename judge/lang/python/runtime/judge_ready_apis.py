"""The hidden APIs that come with the judge."""

from typing import TypeVar

Item = TypeVar("Item")


def item_at(items: list[Item], index: int) -> Item:
    if not 0 <= index < len(items):
        raise ValueError(f"{index} is not from 0 to {len(items) - 1}.")
    return items[index]


class VersionControl:
    def __init__(self, bad: int) -> None:
        self.bad = bad

    def isBadVersion(self, version: int) -> bool:
        return version >= self.bad


class GuessGame:
    def __init__(self, pick: int) -> None:
        self.pick = pick

    def guess(self, num: int) -> int:
        return (self.pick > num) - (self.pick < num)


class Relation:
    def __init__(self, graph: list[list[int]]) -> None:
        self.graph = graph

    def knows(self, a: int, b: int) -> bool:
        return item_at(item_at(self.graph, a), b) != 0


class MountainArray:
    def __init__(self, values: list[int]) -> None:
        self.values = values

    def get(self, index: int) -> int:
        return item_at(self.values, index)

    def length(self) -> int:
        return len(self.values)
