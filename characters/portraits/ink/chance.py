"""Random choices that come out the same on every version of Python."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def happens(self, odds: float) -> bool:
        return self._random() < odds

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def maybe(self, odds: float, options: Sequence[T], otherwise: T) -> T:
        return self.pick(options) if self.happens(odds) else otherwise
