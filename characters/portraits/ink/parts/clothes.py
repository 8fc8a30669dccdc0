"""Necks, coats and collars."""

from ..marks import MEDIUM, Drawing, fine, line, shape, wash
from ..palette import COAT, GOLD, INK, LEATHER, LINEN, SKIN, STEEL, TRIM, WHITE
from ..paths import both, curls, hatching, oval

_SHOULDERS = "M-80 104 Q-76 68 -44 63 L-20 54 L20 54 L44 63 Q76 68 80 104"
_NECK = (
    shape("M-16 40 L-18 60 Q0 84 18 60 L16 40", SKIN, MEDIUM),
    wash("M-16 44 L-17 60 Q0 68 16 56 L16 44", INK, 0.2),
)
_COAT = (shape(_SHOULDERS, COAT), fine(hatching((-54, 70), (-34, 76), 5, (-5, 10))))

OUTFITS: tuple[Drawing, ...] = (
    # A shirt collar, and a patched tunic.
    (*_COAT, *_NECK, shape(both("M19 52 L0 72 L19 81 L30 59 Z"), WHITE, MEDIUM)),
    (
        *_COAT,
        *_NECK,
        shape("M28 66 L45 68 L43 83 L26 81 Z", TRIM, 1.6),
        fine("M-5 76 L5 82 M5 76 L-5 82 M24 72 L31 73 M36 63 L35 71"),
    ),
    # A muffler, and a neckerchief.
    (
        *_COAT,
        shape("M10 66 L14 100 L34 98 L28 62", TRIM),
        shape("M-29 46 Q-40 62 -26 69 Q0 80 28 68 Q40 60 29 46 Z", TRIM),
        fine("M-26 60 Q0 72 24 62 M15 80 L29 77 M16 86 L30 83"),
    ),
    (
        *_COAT,
        *_NECK,
        shape(
            "M-21 54 Q0 68 21 54 L24 62 L8 71 L20 84 L6 83 L2 73 L-6 86 L-15 80 L-4 71 L-24 62 Z",
            TRIM,
            MEDIUM,
        ),
    ),
    # A ruff, and a fur collar.
    (
        *_COAT,
        shape(
            curls("30 42 45 54 36 68 19 75 0 77 -19 75 -36 68 -45 54 -30 42", 0.4), WHITE, MEDIUM
        ),
        fine(both("M28 48 L42 54 M22 54 L34 66 M12 58 L18 72") + "M0 60 L0 74"),
    ),
    (
        *_COAT,
        *_NECK,
        shape(
            both(curls("22 46 42 51 55 63 46 78 26 83 5 78", -0.25) + "Q22 64 22 46"), LINEN, MEDIUM
        ),
        fine(both("M33 59 L38 65 M24 70 L27 75")),
    ),
    # A greatcoat with its collar up, and dented armour.
    (
        *_COAT,
        *_NECK,
        shape("M-16 62 Q0 72 16 62 L0 96 Z", TRIM, MEDIUM),
        shape(both("M24 46 L52 38 L42 66 L32 68 L36 76 L2 98 Q20 70 24 46 Z"), COAT),
    ),
    (
        shape(_SHOULDERS, COAT),
        shape("M-24 48 L-30 68 Q0 90 30 68 L24 48", STEEL),
        shape(both("M34 60 Q72 52 82 92 Q44 92 34 60 Z"), STEEL),
        line("M-26 59 Q0 76 26 59" + both("M45 67 L45 67 M14 73 L14 73")),
    ),
    # A sailor's jersey, a satchel strap, and a string of beads.
    (
        shape(_SHOULDERS, LINEN),
        line("M-52 69 Q0 76 52 69 M-66 81 Q0 88 66 81 M-73 93 Q0 100 73 93", 6, COAT),
        *_NECK,
    ),
    (
        *_COAT,
        *_NECK,
        shape("M30 58 L42 63 L4 104 L-14 104 Z", LEATHER, MEDIUM),
        shape("M20 67 L31 76 L22 85 L11 76 Z", GOLD, 2),
    ),
    (
        *_COAT,
        *_NECK,
        shape(both(oval(23, 64, 4.5) + oval(14, 73, 4.5)) + oval(0, 78, 6.5), TRIM, 1.6),
    ),
)
