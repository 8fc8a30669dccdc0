"""Hair, in two pieces: what lies on the head, and what falls behind it."""

from typing import NamedTuple

from ..marks import MEDIUM, Drawing, fine, line, shape, wash
from ..palette import GOLD, HAIR, STRAND, TRIM, WHITE
from ..paths import both, curls, hatching, oval


class Hair(NamedTuple):
    top: Drawing = ()  # Left off under a hat.
    fall: Drawing = ()  # Shows below a hat too.
    pile: Drawing = ()  # Behind the head, and left off under a hat.
    tall: bool = False  # Needs as much room as a hat.


def _hair(path: str, strands: str) -> Drawing:
    return shape(path, HAIR), fine(strands, STRAND)


_PARTED = _hair(
    "M-42 6 C-56 -40 -24 -62 0 -55 C24 -62 56 -40 42 6 Q34 -22 0 -36 Q-34 -22 -42 6 Z",
    both("M8 -42 Q30 -35 39 -18 M10 -50 Q26 -49 35 -39") + "M0 -53 L0 -39",
)
_SWEPT = _hair(
    "M-42 8 C-58 -44 -18 -66 16 -56 C44 -56 51 -24 41 4 "
    "Q36 -22 20 -35 Q0 -18 -33 -17 Q-39 -8 -42 8 Z",
    "M14 -42 Q-6 -27 -32 -26 M8 -50 Q-14 -40 -32 -37 M25 -46 Q38 -36 41 -22",
)
_FRINGE = _hair(
    "M-44 4 C-58 -76 58 -76 44 4 L36 -4 L34 -22 L12 -23 L9 -31 L5 -23 L-34 -22 L-36 -4 Z",
    "M-26 -27 Q-25 -40 -17 -47 M-12 -27 Q-12 -38 -7 -46 M23 -27 Q23 -38 16 -47",
)
_MOP = _hair(
    curls(
        "-42 6 -52 -10 -47 -22 -52 -40 -35 -47 -28 -65 -10 -58 "
        "6 -71 16 -58 38 -60 39 -44 54 -30 46 -20 42 6",
        -0.14,
    )
    + "L34 -24 L24 -19 L20 -31 L4 -21 L3 -32 L-16 -21 L-14 -31 L-33 -20 Z",
    "M-28 -33 Q-24 -44 -14 -48 M-4 -40 Q0 -50 6 -54 M28 -34 Q27 -44 20 -48",
)
_CURLY = _hair(
    curls("-42 4 -48 -18 -42 -41 -23 -56 2 -60 26 -55 43 -39 48 -17 42 4")
    + "L35 -17 Q20 -16 19 -29 Q6 -19 -2 -31 Q-14 -19 -21 -29 Q-25 -16 -35 -17 Z",
    "M-34 -34 Q-32 -44 -23 -41 M-8 -44 Q-2 -54 5 -45 M22 -43 Q33 -44 31 -33",
)
_CROPPED = _hair(
    "M-41 2 C-53 -74 53 -74 41 2 L35 -4 L33 -19 "
    "Q27 -24 27 -32 Q0 -36 -27 -32 Q-27 -24 -33 -19 L-35 -4 Z",
    hatching((-20, -47), (22, -47), 6, (-2, 6)),
)
_QUIFF = _hair(
    "M-41 4 C-56 -40 -30 -62 0 -62 Q24 -62 36 -72 Q44 -56 35 -45 Q48 -28 41 4 L34 -8 L31 -30"
    "Q0 -24 -26 -33 L-34 -8 Z",
    "M-20 -40 Q-4 -54 24 -57 M-2 -36 Q18 -40 29 -50 M-37 -24 Q-36 -42 -22 -51",
)
_SHINE = line("M12 -42 Q23 -39 28 -30", 3, WHITE)

_LONG = _hair(
    "M-41 -26 C-60 0 -48 30 -62 62 L-50 59 L-46 72 L46 72 L51 60 L62 63 C48 30 60 0 41 -26",
    both("M48 24 Q47 42 52 54 M40 42 L41 60"),
)
_BOB = _hair(
    "M-42 -26 C-54 -6 -62 24 -52 44 Q0 56 52 44 C62 24 54 -6 42 -26", both("M51 20 Q52 32 47 40")
)
_RINGLETS = _hair(
    curls("-30 60 -52 48 -57 22 -54 -4 -40 -28")
    + "L40 -28 Q62 -24 55 -4 Q72 8 58 22 Q70 42 52 48 Q48 68 30 60",
    both("M50 24 Q57 31 49 36 M38 47 Q44 52 37 55"),
)
_BRAIDS: Drawing = (
    shape(
        both(
            "M41 -26 Q52 -4 48 20 Q58 30 50 38 Q59 48 50 56 "
            "L56 74 L38 74 L42 56 Q32 48 39 38 L30 10"
        ),
        HAIR,
    ),
    fine(both("M49 37 L41 42 M48 22 L42 28"), STRAND),
    line(both("M41 58 L51 58"), 6, TRIM),
)
_LOCKS: Drawing = (
    shape(
        both("M40 -28 Q62 -8 63 40 Q58 46 54 38 L55 56 Q49 62 45 54 L43 64 Q36 68 33 58 L30 0"),
        HAIR,
    ),
    fine(both("M48 -4 Q54 16 54 36 M45 22 L45 52"), STRAND),
    line("M55 26 L61 25 M-47 44 L-53 44", 4, GOLD),
)
_TUFTS: Drawing = (
    shape(both("M36 -30 L52 -30 L48 -21 L60 -16 L51 -10 L57 0 L38 6"), HAIR, MEDIUM),
)
_PUFFS: Drawing = (shape(both(curls("36 -31 52 -22 53 -5 38 4")), HAIR),)
_SHAG: Drawing = (shape(both("M40 -26 Q52 -4 56 22 L49 20 L53 38 L43 33 L38 46 L20 30"), HAIR),)

_CLOUD = _hair(
    curls("-38 24 -58 6 -63 -22 -53 -50 -30 -69 0 -75 30 -69 53 -50 63 -22 58 6 38 24", 0.32),
    "M-52 -22 Q-55 -32 -46 -35 M-24 -59 Q-18 -67 -11 -62 M30 -56 Q39 -57 40 -48",
)
_HAIRLINE: Drawing = (
    wash("M-43 0 C-56 -76 56 -76 43 0 L39 0 C36 -42 -36 -42 -39 0", HAIR),
    line("M39 0 C36 -42 -36 -42 -39 0"),
)
_BUN: Drawing = (
    line("M-32 -72 L34 -60", 3),
    *_hair(oval(0, -62, 21, 17), "M-9 -62 Q-6 -74 7 -72"),
)
_TWO_BUNS = _hair(both(oval(40, -47, 17)), both("M38 -56 Q50 -56 49 -45"))

SHORT_HAIR = (
    Hair(_MOP, _SHAG, tall=True),
    Hair(_MOP, tall=True),
    Hair(_CURLY),
    Hair(_CROPPED),
    Hair(_QUIFF, tall=True),
    Hair(_FRINGE),
    Hair(_SWEPT, _SHAG),
    Hair(_CROPPED, _LOCKS),
    Hair(_HAIRLINE, pile=_CLOUD, tall=True),
)
LONG_HAIR = (
    Hair(_PARTED, _LONG),
    Hair(_SWEPT, _LONG),
    Hair(_FRINGE, _BOB),
    Hair(_SWEPT, _BOB),
    Hair(_CURLY, _RINGLETS),
    Hair(_PARTED, _BRAIDS),
    Hair(_FRINGE, _BRAIDS),
    Hair(_PARTED, _LOCKS),
    Hair(_PARTED, pile=_BUN, tall=True),
    Hair(_SWEPT, pile=_TWO_BUNS),
    Hair(_HAIRLINE, pile=_CLOUD, tall=True),
)
BALD_HEADS = (
    Hair((_SHINE,)),
    Hair((_SHINE,), _PUFFS),
    Hair((line("M-6 -50 Q-8 -60 -15 -62 M1 -50 Q1 -62 7 -66 M8 -49 Q12 -57 19 -57", 2),), _TUFTS),
)

# What shows between a hat and the face.
WISPS: Drawing = (shape(both("M16 -30 Q26 -16 34 -14 L40 4 Q47 -12 40 -30"), HAIR, MEDIUM),)
