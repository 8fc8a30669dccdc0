"""Heads, ears, noses and mouths, and what weather and age do to them."""

from ..marks import MEDIUM, Drawing, fine, line, shape, wash
from ..palette import BLOOD, GOLD, INK, SKIN, WHITE
from ..paths import both, hatching, mirrored, oval, whole


def _head(jaw: str) -> Drawing:
    half = "M0 -50 C24 -50 40 -36 40 -8 " + jaw
    shadow = mirrored(half) + "C-36 42 -42 -34 0 -50"
    return (
        shape(whole(half), SKIN),
        wash(shadow, "#5a2410", 0.16),
        line(hatching((-34, -14), (-33, 16), 7, (-5, 4)), 1),
    )


# Only these fit inside a full beard.
SLIM_HEADS = (
    _head("C42 28 28 54 0 54"),
    _head("Q43 20 31 36 Q16 56 0 56"),
)
SOFT_HEADS = (*SLIM_HEADS, _head("C50 30 32 53 0 53"))
HEADS = (
    *SOFT_HEADS,
    _head("L41 30 Q40 53 14 55 L0 55"),
    _head("Q40 6 44 20 C50 44 30 50 16 51 Q10 57 0 57"),
    _head("Q44 14 35 25 Q33 42 21 52 Q13 58 0 58"),
)

EARS: tuple[Drawing, ...] = (
    (shape(both("M38 0 C52 -10 53 18 38 19"), SKIN), fine(both("M43 10 Q43 5 46 4"))),
    (shape(both("M38 2 C49 -5 50 17 38 18"), SKIN),),
    (shape(both("M38 -1 C60 -16 60 20 38 20"), SKIN), fine(both("M44 11 Q44 3 50 2"))),
)
POINTED_EARS = (shape(both("M38 0 Q48 -3 59 -12 Q56 16 38 19"), SKIN), fine(both("M44 10 L51 0")))


def _nose(path: str) -> Drawing:
    return shape(path, SKIN, MEDIUM), wash(path, BLOOD, 0.2)


SMALL_NOSES = (
    _nose("M2 11 C13 10 13 23 0 22"),
    _nose("M2 2 Q4 11 11 15 Q11 22 0 22"),
    _nose("M-5 14 C-13 18 -8 24 -3 22 Q2 26 6 22 C13 24 14 16 7 13"),
    _nose("M2 0 L12 20 L0 23"),
    _nose("M-4 15 C-8 26 13 26 8 14"),
)
NOSES = (
    *SMALL_NOSES,
    _nose("M2 -3 C15 0 22 16 17 26 Q10 20 -1 22"),
    _nose("M3 3 L4 8 C22 8 18 28 3 26 Q-8 26 -6 17"),
    _nose("M2 2 Q10 12 27 16 Q18 24 0 22"),
    _nose("M3 -3 L8 6 L7 10 Q20 22 8 25 Q2 25 -3 21"),
    _nose("M4 -3 C14 28 8 28 2 27 Q-5 26 -4 17"),
)

# Plain enough to read through a beard, or round a pipe.
QUIET_MOUTHS: tuple[Drawing, ...] = (
    (line("M-10 35 Q1 43 12 34"),),
    (line("M-8 38 Q1 35 10 38"),),
    (shape("M-11 33 Q1 36 13 32 Q10 43 1 43 Q-8 43 -11 33 Z", WHITE, 2),),
    (line("M-8 37 Q4 41 12 34"),),
)
PAINTED_MOUTHS: tuple[Drawing, ...] = (
    (wash("M-10 34 Q-3 27 1 31 Q5 27 12 33 Q2 48 -10 34", BLOOD), line("M-12 33 Q1 38 14 32", 2)),
    (wash("M-7 35 Q-3 27 1 32 Q5 27 9 35 Q1 46 -7 35", BLOOD), fine("M-8 35 Q1 37 10 34")),
)
MOUTHS: tuple[Drawing, ...] = (
    (line("M-14 31 Q1 43 16 30"), fine("M14 27 L19 31 M-3 43 L5 43")),
    (line("M-10 35 Q6 39 17 29"), fine("M15 26 L20 30 M-2 42 L5 42")),
    (line("M-11 37 Q1 30 13 37"), fine("M-3 41 Q1 39 6 41")),
    (line("M-11 35 Q-5 32 0 35 Q6 37 13 33"), fine("M-3 42 L5 42")),
    (wash("M-11 33 Q1 27 13 32 Q2 50 -11 33", BLOOD, 0.35), line("M-13 32 Q1 39 15 31")),
    (line("M-7 34 Q1 39 9 34"),),
    # A grin with a gap in it, and one with a gold tooth.
    (
        shape("M-16 30 Q1 34 18 28 Q14 44 1 44 Q-11 44 -16 30 Z", WHITE, MEDIUM),
        line("M5 33 L5 37", 4),
    ),
    (
        shape("M-12 34 Q4 35 19 28 Q15 43 2 43 Q-7 43 -12 34 Z", WHITE, MEDIUM),
        shape("M4 34 L10 32 L11 38 L5 39 Z", GOLD, 1),
    ),
    # A tongue out in thought, a laugh, a snaggletooth and a whistle.
    (shape("M3 36 C4 47 15 44 12 33", "#d9705f", 1.6), line("M-12 32 Q1 40 15 31")),
    (
        shape("M-13 30 Q1 33 15 29 C12 51 -9 51 -13 30 Z", INK, 2),
        wash("M-6 43 Q1 36 9 42 Q2 48 -6 43", "#d9705f"),
        wash("M-9 32 Q1 34 11 31 L9 36 L-7 36", WHITE),
    ),
    (shape("M5 35 L9 27 L12 35", WHITE, 1.6), line("M-12 37 Q1 34 15 36")),
    (wash(oval(4, 36, 4.5, 5), INK), fine("M-7 31 Q-4 36 -7 41")),
)

_BLUSH = wash(both(oval(26, 19, 9, 7)), BLOOD, 0.22)
CHEEKS: tuple[Drawing, ...] = (
    (_BLUSH,),
    (_BLUSH, fine(hatching((-29, 16), (-19, 16), 3, (-3, 6)))),
    (line(both("M19 16 L19 16 M26 14 L26 14 M24 21 L24 21 M31 18 L31 18"), 2.6, "#6b3418"),),
    (fine(hatching((-31, 14), (-22, 29), 4, (-4, 5))),),
)
WRINKLES: tuple[Drawing, ...] = (
    (fine(both("M12 10 Q18 14 25 10 M15 20 Q23 26 23 36")),),
    (_BLUSH, fine(both("M29 2 L35 0 M29 6 L34 8 M16 22 Q22 26 23 33"))),
)
FURROWS: Drawing = (fine("M-16 -27 Q0 -32 17 -27 M-10 -34 Q0 -37 11 -34"),)
