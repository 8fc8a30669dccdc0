"""Scars, habits, hangers-on, and the wall behind the sitter."""

from ..marks import MEDIUM, Drawing, fine, line, shape, wash
from ..palette import BLOOD, GOLD, INK, LEATHER, LINEN, MOSS, SOOT, STEEL, WALL, WHITE
from ..paths import curls, hatching, oval

SCARS: tuple[Drawing, ...] = (
    (line("M31 9 Q29 20 22 27", MEDIUM, BLOOD), fine("M26 12 L34 15 M23 18 L31 22")),
    (line("M-24 -20 L-18 22", MEDIUM, BLOOD), fine("M-24 14 L-15 12 M-23 19 L-14 17")),
    # A sticking plaster, a black eye, a mole and woad.
    (
        shape("M-34 19 L-19 11 L-15 19 L-30 27 Z", LINEN, 1.6),
        fine("M-28 17 L-25 23 M-24 15 L-21 21"),
    ),
    (wash(oval(-18, 2, 13), "#5b3560", 0.5),),
    (wash(oval(23, 25, 2.4), INK),),
    (line("M-32 13 L-19 15 M-30 20 L-20 21 M32 13 L21 15 M30 20 L22 21", 3, "#2f5670"),),
)

EARRINGS: tuple[Drawing, ...] = (
    (line(oval(-44, 24, 6, 7), 5), line(oval(-44, 24, 6, 7), 2.2, GOLD)),
    (shape("M-44 17 L-49 28 L-44 35 L-39 28 Z", BLOOD, 2),),
)

# A pipe, and a sprig of something.
HABITS: tuple[Drawing, ...] = (
    (
        line("M10 36 Q26 46 44 46", 4.5),
        shape("M40 33 L56 33 C58 56 38 56 40 33 Z", LEATHER, MEDIUM),
        line("M50 27 C62 20 52 14 62 7 Q68 2 65 -4", 2, "#675d50"),
    ),
    (line("M9 36 Q30 36 50 27", 2), shape("M44 30 Q46 14 63 16 Q60 31 44 30 L55 22", MOSS, 2)),
)

# These stay with the shoulders when the head tilts.
COMPANIONS: tuple[Drawing, ...] = (
    # A crow.
    (
        shape("M-52 30 L-40 35 L-52 38", GOLD, 1.6),
        shape(
            "M-80 62 L-69 42 C-72 20 -48 22 -50 38 Q-44 60 -66 59 Z M-58 59 L-57 67", SOOT, MEDIUM
        ),
        wash(oval(-58, 33, 3.4), WHITE),
        line("M-57 33 L-57 33", 3),
    ),
    # A mouse.
    (
        shape(oval(-66, 32, 6) + oval(-52, 29, 6), "#e9bba5", 2),
        shape(
            "M-68 66 Q-72 50 -65 44 C-68 30 -52 32 -42 42 L-52 48 Q-44 58 -49 65 Z",
            "#c9c2b4",
            MEDIUM,
        ),
        line("M-55 39 L-55 39 M-42 42 L-42 42", 4),
    ),
    # A snail.
    (
        shape(
            "M-70 68 L-44 63 Q-36 54 -41 48 Q-47 47 -48 56 Z M-43 48 L-46 39 M-40 48 L-36 40",
            LINEN,
            2,
        ),
        shape(oval(-59, 53, 12), GOLD, MEDIUM),
        fine("M-56 63 C-72 56 -60 42 -54 51 Q-53 58 -59 55"),
    ),
)

# Carried on the back: a sword, a spear and arrows.
BAGGAGE: tuple[Drawing, ...] = (
    (
        shape("M-48 70 L-70 14 L-63 11 L-38 66", LEATHER, MEDIUM),
        shape("M-74 40 L-44 27 L-42 33 L-71 46 Z" + oval(-68, 9, 6), GOLD, MEDIUM),
    ),
    (
        line("M-60 80 L-68 0", 5),
        shape("M-68 8 L-77 -8 L-72 -36 L-61 -10 Z", STEEL, MEDIUM),
        line("M-72 13 L-62 11 L-56 24", 4, BLOOD),
    ),
    (
        shape("M-64 38 L-74 30 L-78 14 L-69 20 L-65 10 L-60 27 Z", BLOOD, 2),
        line("M-52 70 L-69 20"),
    ),
)

_PAINTED = wash("M-100 -100 L100 -100 L100 100 L-100 100", WALL)
_SHADE = "#8d7f68"
WALLS: tuple[Drawing, ...] = (
    # A locket, a brushed patch, a cast shadow, and the rules of a ledger.
    (wash(oval(1, -1, 76, 78), WALL), line(oval(0, 0, 79, 80), 1, _SHADE)),
    (
        wash(curls("0 -74 52 -52 74 0 52 52 -52 52 -74 0 -52 -52 0 -74", 0.35), WALL),
        line(hatching((-46, -34), (-44, 44), 11, (-24, 14)), 1, _SHADE),
    ),
    (_PAINTED, line(hatching((-40, -44), (-40, 46), 13, (-52, 30)), 1, _SHADE)),
    (_PAINTED, line(hatching((-92, -66), (-92, 54), 9, (184, 0)), 1, _SHADE)),
)
