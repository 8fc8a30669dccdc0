"""Exact odds, from running a rule once for every answer that it could be given."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from math import prod
from typing import TypeVar

from tables.dice.questions import Choice, Draw, Faces, Roll, Source, Words

Result = TypeVar("Result", bound=Hashable)
Throws = list[tuple[Faces, int]]


def distribution(rule: Callable[[Source], Result]) -> dict[Result, Fraction]:
    """The chance of each result of `rule`, when every offer is declined."""
    chances: dict[Result, Fraction] = defaultdict(Fraction)
    unexplored: list[_Path] = []
    path = _Path([], 1, 1, unexplored)
    while True:
        result = rule(path)
        chances[result] += Fraction(path.ways, path.out_of)
        if not unexplored:
            return dict(chances)
        path = unexplored.pop()


def distinct_throws(roll: Roll) -> Throws:
    """One throw for each reading of the dice, with the number of ways to get that reading."""
    throws: Throws = [((), 1)]
    for sides in roll.dice:
        by_reading: dict[Hashable, tuple[Faces, int]] = {}
        for faces, ways in throws:
            for face in range(1, sides + 1):
                longer = (*faces, face)
                reading = roll.reading(longer)
                example, so_far = by_reading.get(reading, (longer, 0))
                by_reading[reading] = (example, so_far + ways)
        throws = list(by_reading.values())
    return throws


class _Path:
    """Follows some throws, then takes the first branch of each roll and leaves the rest."""

    def __init__(
        self, throws: list[Faces], ways: int, out_of: int, unexplored: list["_Path"]
    ) -> None:
        self.ways, self.out_of = ways, out_of
        self._throws = throws
        self._asked = 0
        self._unexplored = unexplored

    def roll(self, question: Roll) -> Faces:
        if self._asked == len(self._throws):
            (first, first_ways), *others = distinct_throws(question)
            self.out_of *= prod(question.dice)
            self._unexplored.extend(
                _Path([*self._throws, faces], self.ways * ways, self.out_of, self._unexplored)
                for faces, ways in others
            )
            self._throws.append(first)
            self.ways *= first_ways
        self._asked += 1
        return self._throws[self._asked - 1]

    def choose(self, question: Choice) -> str:
        return question.options[-1].key

    def write(self, question: Words) -> tuple[str, ...]:
        return ("",) * len(question.prompts)

    def draw(self, question: Draw) -> str:
        raise TypeError("Odds are worked out for dice, not for draws from tables.")
