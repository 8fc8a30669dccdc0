"""Hats, hoods, and other things that end up on heads."""

from typing import NamedTuple

from ..marks import MEDIUM, Drawing, fine, line, shape, wash
from ..palette import BLOOD, FELT, GOLD, LEATHER, LINEN, SOOT, STEEL, TRIM, WHITE
from ..paths import both, curls, hatching, oval, whole


class Hat(NamedTuple):
    front: Drawing
    back: Drawing = ()  # Behind the head and over the shoulders.
    snug: bool = False  # Hides the ears and any long hair.


_WIZARD = Hat(
    (
        shape("M-36 -34 Q-26 -62 -12 -78 Q8 -94 44 -70 Q24 -72 17 -66 Q28 -50 37 -34", FELT),
        shape("M-31 -46 Q0 -52 30 -46 L37 -34 L-36 -34 Z", TRIM, MEDIUM),
        shape("M-72 -18 Q-40 -40 0 -39 Q44 -42 72 -26 Q40 -16 0 -23 Q-40 -22 -72 -18 Z", FELT),
        fine(hatching((-18, -62), (-7, -76), 4, (6, 4))),
    )
)
_TRICORN = Hat(
    (
        shape("M-34 -44 C-30 -78 30 -78 34 -44", FELT),
        shape(whole("M0 -44 Q16 -62 36 -54 Q52 -48 68 -32 Q52 -18 36 -24 Q14 -28 0 -18"), FELT),
        line(both("M2 -39 Q17 -56 35 -49 Q48 -44 59 -33"), MEDIUM, TRIM),
        fine(hatching((-44, -35), (-20, -39), 5)),
    )
)
_STOVEPIPE = Hat(
    (
        shape("M-35 -30 L-36 -56 L-41 -62 L-38 -78 Q0 -86 40 -74 L34 -54 L36 -30", FELT),
        shape("M-35 -45 Q0 -41 35 -45 L36 -30 L-35 -30 Z", TRIM, MEDIUM),
        shape("M12 -40 L16 -63 L31 -60 L27 -38 Z", WHITE, 2),
        wash("M22 -56 L25 -50 L21 -45 L18 -51", BLOOD),
        shape("M-59 -36 Q0 -26 59 -36 Q58 -22 0 -21 Q-58 -22 -59 -36 Z", FELT),
        fine(hatching((-25, -75), (-24, -57), 4, (-8, 5))),
    )
)
_FEATHERED_CAP = Hat(
    (
        shape("M-22 -44 Q-58 -44 -62 -72 L-52 -68 L-53 -78 Q-22 -74 -22 -44", TRIM, MEDIUM),
        shape("M-42 -26 Q-30 -64 -4 -70 Q26 -56 48 -28", FELT),
        shape("M-48 -16 L-47 -44 Q0 -34 64 -28 Q20 -18 -48 -16 Z", FELT),
        fine("M-32 -52 L-50 -69 M-4 -66 Q2 -54 0 -46" + hatching((-39, -32), (-19, -29), 4)),
    )
)
_KETTLE_HELM = Hat(
    (
        shape("M-41 -32 C-42 -80 42 -80 41 -32", STEEL),
        shape("M-42 -36 Q0 -42 42 -36 L63 -18 Q0 -28 -63 -18 Z", STEEL),
        line("M0 -67 L1 -41 M-26 -31 L-26 -31 M0 -32 L0 -32 M26 -31 L26 -31"),
        line("M14 -59 Q25 -56 29 -46", 3, WHITE),
        fine(hatching((-30, -49), (-12, -53), 4)),
    )
)
_HORNED_HELM = Hat(
    (
        # One horn has snapped off.
        shape(
            "M34 -34 Q72 -36 58 -72 Q52 -52 28 -52 M-34 -34 "
            "Q-52 -35 -59 -47 L-52 -48 L-50 -56 Q-40 -51 -28 -52",
            LINEN,
        ),
        shape("M-43 -26 C-44 -78 44 -78 43 -26", STEEL),
        shape("M-44 -33 Q0 -41 44 -33 L44 -19 Q0 -27 -44 -19 Z", LEATHER),
        line("M-28 -29 L-28 -29 M-10 -31 L-10 -31 M10 -31 L10 -31 M28 -29 L28 -29", 4, GOLD),
        fine("M0 -63 L0 -39" + hatching((-29, -47), (-12, -52), 4)),
    )
)
_SAUCEPAN = Hat(
    (
        shape("M40 -38 L78 -46 L79 -37 L40 -29", SOOT),
        shape("M-43 -26 L-39 -60 Q0 -70 39 -60 L43 -26", "#c47d45"),
        shape("M-48 -29 Q0 -33 48 -29 L48 -21 Q0 -25 -48 -21 Z", "#c47d45"),
        line("M27 -55 L29 -39", 3, LINEN),
        fine("M2 -56 Q10 -50 4 -43" + hatching((-25, -57), (-27, -41), 4, (-8, 5))),
    )
)
_WOOLLY_HAT = Hat(
    (
        shape(curls("-6 -64 -9 -77 4 -83 15 -75 10 -63"), TRIM, MEDIUM),
        shape("M-42 -32 C-42 -78 42 -78 42 -32", FELT),
        shape("M-45 -37 Q0 -46 45 -37 L45 -18 Q0 -28 -45 -18 Z", FELT),
        fine(hatching((-36, -35), (36, -35), 9, (0, 9))),
        line("M-28 -48 L-19 -55 L-9 -49 L0 -57 L9 -49 L19 -55 L28 -48", MEDIUM, TRIM),
    )
)
_KERCHIEF = Hat(
    (
        shape("M-40 -22 Q-54 -40 -68 -30 Q-58 -18 -44 -18 Q-66 -12 -63 8 Q-46 2 -40 -16", FELT),
        shape("M-43 -10 C-54 -74 52 -74 43 -16 Q0 -36 -43 -10 Z", FELT),
        line(
            "M-28 -32 L-28 -32 M-16 -46 L-16 -46 M-4 -35 L-4 -35 "
            "M9 -48 L9 -48 M19 -34 L19 -34 M31 -38 L31 -38",
            6,
            LINEN,
        ),
    )
)
_TURBAN = Hat(
    (
        shape(
            "M-42 -8 C-70 -44 -36 -76 0 -72 C36 -76 70 -44 42 -8 Q26 -24 0 -29 Q-26 -24 -42 -8 Z",
            FELT,
        ),
        line(
            "M0 -29 Q22 -50 44 -53 M-47 -27 Q-14 -42 22 -69 "
            "M-47 -44 Q-28 -52 -8 -70 M18 -37 Q36 -36 48 -27",
            2,
        ),
        shape(oval(0, -37, 6, 8), GOLD, MEDIUM),
    )
)
_FOOLS_CAP = Hat(
    (
        shape("M0 -28 L-4 -52 C20 -84 62 -72 66 -36 Q52 -50 42 -42 L42 -22", TRIM),
        shape("M0 -28 L2 -52 C-20 -84 -62 -72 -66 -36 Q-52 -50 -42 -42 L-42 -22", FELT),
        shape("M-44 -30 Q0 -42 44 -30 L43 -18 Q0 -29 -43 -18 Z", LINEN),
        shape(both(oval(66, -30, 6.5)), GOLD, MEDIUM),
    )
)
_BERET = Hat(
    (
        shape("M-42 -22 C-84 -28 -52 -70 4 -67 C50 -68 64 -42 42 -26", FELT),
        shape("M-43 -29 Q0 -41 43 -32 L42 -21 Q0 -30 -42 -18 Z", FELT, MEDIUM),
        shape("M26 -36 Q20 -70 54 -74 L50 -66 L57 -64 Q48 -42 26 -36 L43 -62", WHITE, 2),
        shape(oval(26, -34, 5), GOLD, 2),
        fine(hatching((-48, -42), (-22, -47), 5)),
    )
)
_SLOUCH_HAT = Hat(
    (
        shape("M-38 -34 Q-38 -66 -20 -70 Q-2 -62 18 -72 Q36 -66 38 -34", FELT),
        line("M-34 -42 Q0 -48 34 -43", 7, TRIM),
        shape(
            "M-74 -10 Q-56 -40 0 -40 Q50 -42 76 -20 L60 -20 L55 -27 L51 -20 Q-20 -32 -74 -10 Z",
            FELT,
        ),
        fine(hatching((-52, -25), (-30, -33), 4, (-3, 5)) + "M-2 -63 L0 -53"),
    )
)
_CANDLE_CAP = Hat(
    (
        wash(oval(1, -76, 18), GOLD, 0.45),
        shape("M-43 -16 C-48 -70 48 -70 43 -16 Q0 -32 -43 -16 Z", LEATHER),
        shape("M-7 -69 L8 -70 L9 -52 Q16 -46 7 -46 Q5 -36 1 -46 Q-16 -44 -7 -52 Z", WHITE, MEDIUM),
        shape("M1 -71 Q-9 -76 2 -87 Q9 -75 1 -71", GOLD, 1.6),
        fine("M-40 -27 Q0 -42 40 -27" + hatching((-28, -43), (-17, -47), 3)),
    )
)
_GOGGLES = Hat(
    (
        shape(
            "M-45 24 C-66 -86 66 -86 45 24 Q36 24 36 10 "
            "L35 -18 Q0 -30 -35 -18 L-36 10 Q-36 24 -45 24 Z",
            LEATHER,
        ),
        line("M-44 -30 Q0 -42 44 -30", 6),
        shape(both(oval(16, -38, 13, 12)), GOLD),
        shape(both(oval(16, -38, 7.5, 7)), "#bfcfcb", 1.6),
    ),
    snug=True,
)
_HOOD = Hat(
    (
        shape(
            "M-46 22 C-60 -30 -30 -62 -10 -76 C30 -66 62 -30 46 22 Q42 -20 2 -34 Q-42 -20 -46 22",
            FELT,
        ),
        fine(hatching((-38, -27), (-20, -49), 5, (5, 5))),
    ),
    (
        shape(
            "M-40 -36 C-76 20 -58 56 -30 62 L-40 76 Q0 90 40 76 L30 62 C58 56 76 20 40 -36", FELT
        ),
        shape("M-42 -24 C-62 40 -24 60 0 68 C24 60 62 40 42 -24", "#2f2924"),
        shape(oval(0, 72, 5.5), GOLD, 2),
    ),
    snug=True,
)
_HEADSCARF = Hat(
    (
        shape("M-42 14 C-66 -84 66 -84 42 14 C38 -46 -38 -46 -42 14", FELT),
        line("M-40 -20 C-26 -50 26 -50 40 -20", 3, TRIM),
    ),
    (
        shape(
            "M-43 -26 C-62 20 -50 48 -34 58 Q-52 76 -10 84 Q50 84 36 56 C52 46 62 20 43 -26", FELT
        ),
        fine("M-32 58 Q0 76 34 57 M-22 74 Q4 80 28 70"),
    ),
    snug=True,
)

HATS = (
    _WIZARD,
    _TRICORN,
    _STOVEPIPE,
    _FEATHERED_CAP,
    _KETTLE_HELM,
    _HORNED_HELM,
    _SAUCEPAN,
    _WOOLLY_HAT,
    _KERCHIEF,
    _TURBAN,
    _FOOLS_CAP,
    _BERET,
    _SLOUCH_HAT,
    _CANDLE_CAP,
    _GOGGLES,
    _HOOD,
    _HEADSCARF,
)

# Worn over the hair rather than in place of it.
TRINKETS: tuple[Drawing, ...] = (
    # A paper crown, a flower, a bandage and a toadstool.
    (
        shape(
            "M-22 -47 L-29 -70 L-13 -61 L-4 -76 L7 -63 L22 -73 L19 -49 Q0 -45 -22 -47 Z",
            GOLD,
            MEDIUM,
        ),
    ),
    (
        shape(curls("-36 -39 -28 -33 -31 -24 -41 -24 -44 -33 -36 -39", 0.9), WHITE, 2),
        wash(oval(-36, -31, 4), BLOOD),
    ),
    (
        shape("M-40 -42 Q0 -44 44 -27 L44 -16 Q0 -32 -44 -30 Z", LINEN, 2),
        shape("M-45 -24 Q-14 -48 24 -55 L35 -46 Q-10 -36 -44 -11 Z", WHITE, 2),
        shape("M-44 -20 L-60 -32 L-63 -22 L-46 -17 L-60 -6 L-52 -1 Z", WHITE, 2),
    ),
    (
        shape("M14 -48 L18 -64 L26 -62 L23 -46", LINEN, 2),
        shape("M7 -65 C12 -84 38 -78 38 -58 Z", BLOOD, MEDIUM),
        line("M18 -70 L18 -70 M29 -67 L29 -67", 4, WHITE),
    ),
)
