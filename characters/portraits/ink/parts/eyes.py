"""Eyes and brows, and what is worn over them."""

from typing import NamedTuple

from ..marks import BOLD, MEDIUM, Drawing, fine, line, shape, wash
from ..palette import BRASS, GOLD, HAIR, INK, SKIN, WHITE
from ..paths import both, mirrored, oval


def _pupils(gaze: float, y: float, size: float) -> str:
    return oval(-18 + gaze, y, size, size * 1.15) + oval(18 + gaze, y, size, size * 1.15)


def _open(white: str, gaze: float, y: float = 0, size: float = 3.8) -> Drawing:
    return shape(both(white), WHITE, 2), wash(_pupils(gaze, y, size), INK)


_ROUND = oval(18, 0, 8, 8.5)
_ALMOND = "M9 2 C12 -8 24 -8 28 0 C24 8 13 8 9 2"
_HALF = "M9 -2 L27 -2 C27 9 10 9 9 -2"
_SLIM = "M9 3 Q17 -7 28 -2 Q22 7 9 3"
_BEADS = (
    wash(_pupils(0, 0, 4.6), INK),
    line("M-17 -2 L-17 -2 M19 -2 L19 -2", MEDIUM, WHITE),
)

EYES: tuple[Drawing, ...] = (
    _BEADS,
    (*_BEADS, fine(both("M12 9 Q18 12 24 8"))),
    _open(_ROUND, 2, 0, 4.6),
    _open(_ROUND, -2, -1, 4),
    (*_open(_ALMOND, 2), line(both("M9 1 C12 -8 24 -8 29 0"), BOLD)),
    (*_open(_SLIM, 1, 0, 3.4), line(both("M9 2 Q17 -7 29 -2"), BOLD)),
    # Sidelong, unimpressed, and short of sleep.
    (*_open(_HALF, -4, 1, 3.4), line(both("M8 -2 L28 -2"), BOLD)),
    (
        *_open(_HALF, 3, 1, 3.4),
        line(both("M8 -2 L28 -2"), BOLD),
        fine(both("M10 -4 Q18 -11 26 -4")),
    ),
    (
        *_open(_ROUND, 0, 2, 3.4),
        shape(both("M10 0 C10 -12 26 -12 26 0 Z"), SKIN, MEDIUM),
        fine(both("M12 12 Q19 15 26 10")),
    ),
    # Beaming, winking, and one eye bigger than the other.
    (line(both("M10 3 Q18 -7 26 3"), 4),),
    (
        shape(oval(18, 0, 8, 8), WHITE, 2),
        wash(oval(19, 0, 4.8, 5.4), INK),
        line("M-26 1 Q-18 -5 -10 2", 4),
    ),
    (
        shape(oval(-18, -1, 10, 10) + oval(18, 1, 6, 5.5), WHITE, 2),
        wash(_pupils(1, 0.5, 3.7), INK),
    ),
)
LASHED_EYES: tuple[Drawing, ...] = (
    (*_BEADS, line(both("M21 -2 L27 -5"))),
    (*_open(_ALMOND, -2, 0, 4.2), line(both("M9 1 C12 -8 22 -7 27 -2 L32 -5"), BOLD)),
    (*_open(_SLIM, 2, 0, 3.6), line(both("M9 2 Q16 -6 26 -2 L32 -6"), BOLD)),
    (*_open(_HALF, 3, 1, 3.6), line(both("M8 -1 Q18 -4 27 -2 L32 -5"), BOLD)),
    (*_open(_ROUND, 1, 0, 4.6), line(both("M24 -6 L28 -9 M26 -2 L31 -4"), 2)),
)

_ARCHED = "M9 -13 Q18 -23 29 -12 Q18 -17 9 -13"
_CROSS = "M7 -9 L9 -14 Q20 -19 29 -16 Q18 -14 7 -9"
_WORRIED = "M8 -19 Q18 -13 29 -11 Q16 -10 8 -16 Z"
_LEVEL = "M9 -13 L10 -16 Q20 -18 28 -13 Q19 -14 9 -13"
BROWS: tuple[Drawing, ...] = tuple(
    (shape(mirrored(left) + right, INK, 1.4),)
    for left, right in (
        (_ARCHED, _ARCHED),
        (_CROSS, _CROSS),
        (_WORRIED, _WORRIED),
        (_LEVEL, _LEVEL),
        (_CROSS, _ARCHED),
        (_ARCHED, _LEVEL),
    )
)
BUSHY_BROWS: tuple[Drawing, ...] = (
    (shape(both("M7 -10 Q8 -20 20 -19 L33 -21 L30 -16 L35 -12 Q20 -13 7 -10 Z"), HAIR, 2),),
    (shape(both("M7 -14 Q12 -24 23 -19 Q31 -16 34 -7 Q20 -13 7 -14 Z"), HAIR, 2),),
)


class Eyewear(NamedTuple):
    marks: Drawing = ()
    eyes: Drawing = ()  # The only eyes that fit behind it, if it is particular.


_LENSES = both(oval(19, 1, 13))
EYEWEAR = (
    # Round spectacles, a monocle, a patch, and square spectacles.
    Eyewear(
        (line(_LENSES + both("M32 -1 L40 -3") + "M-6 0 Q0 -5 6 0"),),
        (wash(_LENSES, WHITE, 0.6), *_BEADS),
    ),
    Eyewear(
        (
            line(oval(19, 0, 13), 5),
            line(oval(19, 0, 13), 2, GOLD),
            line("M31 7 Q40 34 31 56", 2, BRASS),
        ),
    ),
    Eyewear(
        (shape("M-30 -6 L-8 -9 C-4 15 -30 18 -30 -6 Z M-40 1 L-30 -5 M-9 -8 L30 -30", INK, 2.6),)
    ),
    Eyewear(
        (
            line(both("M6 -7 L32 -8 Q34 12 20 12 Q6 12 6 -7 Z M32 -5 L40 -4") + "M-6 -3 L6 -3"),
            # Mended at the bridge with string.
            shape("M-3 -8 L3 -8 L3 1 L-3 1 Z", WHITE, 1),
        ),
    ),
)
