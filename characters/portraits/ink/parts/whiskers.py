"""Beards and moustaches."""

from ..marks import MEDIUM, Drawing, fine, shape, wash
from ..palette import HAIR, INK, SKIN, STRAND, TRIM
from ..paths import both, hatching, oval, whole

# A patch of skin, so that an ink mouth shows in a black beard.
_LIP = wash(oval(1, 37, 14, 9), SKIN)


def _beard(outline: str, strands: str) -> Drawing:
    """Finish a beard from its right-hand outline, which runs from the ear to below the chin."""
    half = "M0 26 Q16 24 24 26 Q35 22 37 6 L42 6 " + outline
    return shape(whole(half), HAIR), fine(strands, STRAND), _LIP


FULL_BEARDS: tuple[Drawing, ...] = (
    # Trimmed, pointed, forked, curly, ragged and tied.
    _beard("C48 44 30 66 0 66", hatching((-16, 51), (18, 51), 5, (-1, 7))),
    _beard("Q50 40 30 60 Q14 72 0 90", both("M30 36 Q27 50 18 58 M8 52 L5 70")),
    _beard("Q50 44 32 62 Q26 74 18 84 Q6 76 0 64", both("M32 36 Q30 48 25 55 M14 52 L17 70")),
    _beard(
        "Q54 16 46 28 Q54 44 39 49 Q40 68 21 65 Q12 79 0 72",
        both("M35 33 Q40 41 31 43 M20 51 Q21 60 12 58"),
    ),
    _beard(
        "L50 30 L44 31 L47 50 L37 47 L34 68 L24 61 L16 78 L8 68 L0 80",
        both("M33 34 L34 43 M22 46 L23 55 M9 52 L11 62"),
    ),
    (
        shape("M-6 66 L-9 88 L0 83 L9 88 L6 66", HAIR, MEDIUM),
        *_beard("Q46 52 0 70", both("M30 36 Q24 52 9 59")),
        shape("M-7 66 L7 66 L7 74 L-7 74 Z", TRIM, 2),
    ),
)
SMALL_BEARDS: tuple[Drawing, ...] = (
    # A goatee, mutton chops and stubble.
    (shape("M-10 47 Q1 50 12 47 Q13 62 4 73 Q-8 62 -10 47 Z", HAIR, MEDIUM),),
    (
        shape(
            both("M41 -14 L43 14 L49 28 L42 28 L43 40 L35 37 L27 45 Q22 30 32 22 L36 -14"), HAIR, 2
        ),
    ),
    (
        wash("M-38 18 Q-20 30 0 25 Q20 30 38 18 C30 64 -30 64 -38 18", INK, 0.16),
        fine(both("M26 33 L27 35 M19 42 L20 44 M9 48 L9 50")),
    ),
)
MOUSTACHES: tuple[Drawing, ...] = tuple(
    (shape(whole(half), HAIR, MEDIUM),)
    for half in (
        "M0 23 C12 17 20 32 30 24 Q34 21 32 16 C44 32 16 42 0 30",  # Waxed.
        "M0 22 Q22 18 26 39 L17 35 L13 37 L6 33 L0 34",  # Walrus.
        "M0 23 C22 18 26 34 23 54 Q16 44 15 33 Q8 30 0 30",  # Drooping.
        "M0 24 Q12 20 26 31 Q10 34 0 29",  # Neat.
    )
)
