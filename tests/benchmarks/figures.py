"""A row of the table, and the arithmetic behind it."""

import math
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    measure: str
    measured: str
    target: str = ""
    met: bool | None = None

    def as_row(self, *, judged):
        result = "" if self.met is None or not judged else "pass" if self.met else "**miss**"
        return f"| {self.measure} | {self.measured} | {self.target} | {result} |"


def at_most(measure, value, limit, unit, note=""):
    shown = f"{value:.2f}" if value < 10 else f"{value:,.0f}"
    measured = f"{shown} {unit}" + (f" ({note})" if note else "")
    return Figure(measure, measured, f"at most {limit} {unit}", value <= limit)


def percentile(samples, share):
    return sorted(samples)[math.ceil(len(samples) * share) - 1]


def timed(act, *args, **kwargs):
    """Milliseconds, and the result."""
    began = time.perf_counter()
    result = act(*args, **kwargs)
    return (time.perf_counter() - began) * 1000, result
