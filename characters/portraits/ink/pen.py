"""A slightly unsteady broad-nibbed pen that writes compact SVG."""

import re
from collections.abc import Iterable, Mapping

from .chance import Chance
from .marks import BOLD, Mark
from .palette import INK, PAPER
from .paths import Warp, parse

_PAGE_RADIUS = 88
_GRAIN = 2  # SVG units to a drawing unit: fine enough to write whole numbers only.
_OUTLINE_TREMOR = 0.95
_DETAIL_TREMOR = 0.35
# SVG strokes have one width. Squashing the whole drawing squashes the strokes too, which gives
# the thick and thin of a nib; every point is stretched beforehand so that shapes stay true.
_NIB_WIDTH = 0.55
_NIB_SLANT = 0.3
_FLOW = 1.15  # Makes up for the ink that the squashing loses.
_STRETCH = _GRAIN / _NIB_WIDTH
_NEEDLESS_SPACE = re.compile(r" (?!\d)")


class Pen:
    def __init__(self, chance: Chance, washes: Mapping[str, str]) -> None:
        self._chance = chance
        self._washes = washes
        self._elements: list[str] = []

    def draw(self, marks: Iterable[Mark], place: Warp) -> None:
        for mark in marks:
            self._elements.append(f'<path d="{self._trace(mark, place)}"{self._paint(mark)}/>')

    def svg(self) -> str:
        radius = _PAGE_RADIUS * _GRAIN
        corner, side = -radius, 2 * radius
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {side} {side}">'
            f'<path d="M{corner} {corner}h{side}v{side}h-{side}z" fill="{PAPER}"/>'
            f'<g transform="matrix(1 {_NIB_SLANT} 0 {_NIB_WIDTH} 0 0)" fill="none" stroke="{INK}"'
            f' stroke-width="{_stroke_width(BOLD)}" stroke-linecap="round" stroke-linejoin="round">'
            f"{''.join(self._elements)}</g></svg>"
        )

    def _trace(self, mark: Mark, place: Warp) -> str:
        """Write a mark's path in relative steps, which take the fewest digits."""
        # Outlines can wander, but a pupil that did would squint.
        tremor = _OUTLINE_TREMOR if mark.stroke and mark.weight == BOLD else _DETAIL_TREMOR
        path = ""
        here = start = (0, 0)
        for command, points in parse(mark.path):
            path += command.lower()
            end = start  # Z has no points: it goes back to the start.
            for point in points:
                x, y = place(*point)
                slip = self._chance.between(-tremor, tremor)
                end = round((x + slip) * _GRAIN), round((y + slip - x * _NIB_SLANT) * _STRETCH)
                path += f"{end[0] - here[0]} {end[1] - here[1]} "
            here = end
            if command == "M":
                start = here
        return _NEEDLESS_SPACE.sub("", path)

    def _paint(self, mark: Mark) -> str:
        """The attributes in which a mark differs from a bold ink line."""
        paint = ""
        if mark.fill:
            paint += f' fill="{self._colour(mark.fill)}"'
        if mark.stroke != INK:
            paint += f' stroke="{self._colour(mark.stroke or "none")}"'
        if mark.weight != BOLD:
            paint += f' stroke-width="{_stroke_width(mark.weight)}"'
        if mark.opacity != 1:
            paint += f' opacity="{mark.opacity}"'
        return paint

    def _colour(self, name: str) -> str:
        return self._washes.get(name, name)


def _stroke_width(weight: float) -> int:
    return round(weight * _GRAIN * _FLOW)
