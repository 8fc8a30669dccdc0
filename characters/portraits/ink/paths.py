"""Geometry on SVG path data, limited to the absolute commands M, L, Q, C and Z."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

Point = tuple[float, float]
Step = tuple[str, tuple[Point, ...]]
Warp = Callable[[float, float], Point]

_STEP = re.compile(r"([MLQCZ])([^MLQCZ]*)")


@lru_cache(maxsize=1024)
def parse(path: str) -> tuple[Step, ...]:
    return tuple((command, _points(numbers)) for command, numbers in _STEP.findall(path))


def _points(text: str) -> tuple[Point, ...]:
    numbers = [float(number) for number in text.split()]
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _step(command: str, *points: Point) -> str:
    return command + "".join(f"{x:.1f} {y:.1f} " for x, y in points)


def warped(path: str, warp: Warp) -> str:
    return "".join(
        _step(command, *(warp(*point) for point in points)) for command, points in parse(path)
    )


def mirrored(path: str) -> str:
    return warped(path, lambda x, y: (-x, y))


def both(path: str) -> str:
    """The path and its twin on the other side of the face."""
    return path + mirrored(path)


def whole(half: str) -> str:
    """Close half an outline by retracing it, mirrored, back to its start."""
    way_back = [
        _step(command, *points[-2::-1], previous[-1])
        for (_, previous), (command, points) in pairwise(parse(mirrored(half)))
    ]
    return half + "".join(reversed(way_back)) + "Z"


def oval(x: float, y: float, width: float, height: float | None = None) -> str:
    """A freehand oval round a centre; the sizes are radii, and one alone makes a circle."""
    reach = (height or width) * 4 / 3
    left, right = x - width, x + width
    return (
        _step("M", (left, y))
        + _step("C", (left, y - reach), (right, y - reach), (right, y))
        + _step("C", (right, y + reach), (left, y + reach), (left, y))
    )


def curls(corners: str, bulge: float = 0.55) -> str:
    """Join points with bumps: outward when going clockwise, and spikes for a negative bulge."""
    points = _points(corners)
    bumps = (
        _step("Q", ((x + u) / 2 + (v - y) * bulge, (y + v) / 2 - (u - x) * bulge), (u, v))
        for (x, y), (u, v) in pairwise(points)
    )
    return _step("M", points[0]) + "".join(bumps)


def hatching(start: Point, end: Point, count: int, stroke: Point = (-4, 7)) -> str:
    """Parallel strokes, with their heads spaced evenly from start to end."""
    across, down = (end[0] - start[0]) / (count - 1), (end[1] - start[1]) / (count - 1)
    heads = ((start[0] + across * n, start[1] + down * n) for n in range(count))
    return "".join(
        _step("M", (x, y)) + _step("L", (x + stroke[0], y + stroke[1])) for x, y in heads
    )
