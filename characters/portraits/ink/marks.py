"""The kinds of mark that parts are drawn with."""

from typing import NamedTuple

from .palette import INK
from .paths import Warp, warped

# Line weights, in the same units as the drawings.
BOLD = 3.6
MEDIUM = 2.6
FINE = 1.6


class Mark(NamedTuple):
    path: str
    fill: str | None = None
    stroke: str | None = INK
    weight: float = BOLD
    opacity: float = 1

    def warped(self, warp: Warp) -> "Mark":
        return self._replace(path=warped(self.path, warp))


Drawing = tuple[Mark, ...]


def shape(path: str, fill: str, weight: float = BOLD) -> Mark:
    """A coloured shape with an ink outline. An open path leaves its last side uninked."""
    return Mark(path, fill, weight=weight)


def line(path: str, weight: float = MEDIUM, colour: str = INK) -> Mark:
    return Mark(path, stroke=colour, weight=weight)


def fine(path: str, colour: str = INK) -> Mark:
    return line(path, FINE, colour)


def wash(path: str, colour: str, opacity: float = 1) -> Mark:
    """Colour with no outline."""
    return Mark(path, colour, stroke=None, opacity=opacity)
