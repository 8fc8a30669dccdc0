"""Weights as ranges on one die, for people who roll by hand."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from tables.importers.numbers import Key

LARGEST_DIE = 100_000


def ranges(weights: Sequence[float]) -> list[Key]:
    widths = _whole_numbers(weights)
    return [Key(end - w + 1, end) for w, end in zip(widths, accumulate(widths), strict=True)]


def _whole_numbers(weights: Sequence[float]) -> list[int]:
    """The same odds in whole numbers: exactly if they fit the largest die, or else rounded."""
    fractions = {weight: Fraction(weight).limit_denominator(1000) for weight in set(weights)}
    scale = math.lcm(*(fraction.denominator for fraction in fractions.values()))
    if all(math.isclose(fraction, weight) for weight, fraction in fractions.items()):
        widths = {weight: int(fraction * scale) for weight, fraction in fractions.items()}
        if sum(exact := [widths[weight] for weight in weights]) <= LARGEST_DIE:
            return exact
    total = sum(weights)
    return [max(1, round(weight / total * LARGEST_DIE)) for weight in weights]
