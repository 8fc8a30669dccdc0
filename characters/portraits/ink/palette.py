"""The paint box: fixed colours, and the washes that differ from one sitter to the next."""

from .chance import Chance

INK = "#241f1a"
PAPER = "#f4eee1"
WHITE = "#fffcf5"
BLOOD = "#a3281c"
MOSS = "#35633c"
BRASS = "#7d5a0e"
GOLD = "#dcb254"
STEEL = "#aeb2ab"
LINEN = "#ebdfc3"
LEATHER = "#86603c"
SOOT = "#453c34"
STRAND = "#85705a"  # Shows on black hair as shine, and on fair hair as shade.

# Stand-ins that the parts are drawn with; `mix_washes` gives each its colour.
SKIN = "skin"
HAIR = "hair"
COAT = "coat"
FELT = "felt"
TRIM = "trim"
WALL = "wall"

# Each skin comes with hair that stands apart from it at 40 px. The darkest still shows ink.
_COMPLEXIONS = (
    ("#f6d9bb", (SOOT, "#c2622d", "#dcb254", "#7a4a2a")),
    ("#f1c9a8", (SOOT, "#b5502a", "#d6a23f", "#7a4a2a")),
    ("#e6bf8c", (SOOT, "#2f2924", "#7a4a2a", "#9a3d22")),
    ("#d5a06f", (SOOT, "#2f2924", "#6a3f24", "#8a3820")),
    ("#bf8758", (SOOT, "#2f2924", "#55341f")),
    ("#a46e48", (SOOT, "#2f2924", "#4a2c1c")),
    ("#8b5b3e", ("#2f2924", "#382c25")),
)
_GREYS = (WHITE, "#e6e0d3", "#bdb7ab")
# Each cloth is followed by trims that show against it.
_CLOTHS = (
    (BLOOD, (GOLD, LINEN)),
    (MOSS, (GOLD, LINEN, BLOOD)),
    (BRASS, (LINEN, BLOOD)),
    (SOOT, (GOLD, BLOOD, LINEN)),
    ("#566d7a", (GOLD, LINEN, BLOOD)),
    ("#74465a", (GOLD, LINEN)),
    ("#c59a3e", (BLOOD, MOSS)),
    ("#87915c", (BLOOD, LINEN)),
)
_WALLS = ("#e8d193", "#c6cca4", "#e5b9a0", "#bccac0", "#dfcdaa", "#e3c08c")


def mix_washes(chance: Chance, *, grey: bool) -> dict[str, str]:
    """Choose a colour for each stand-in."""
    skin, hairs = chance.pick(_COMPLEXIONS)
    coat, coat_trims = chance.pick(_CLOTHS)
    felt, felt_trims = chance.pick([cloth for cloth in _CLOTHS if cloth[0] != coat])
    # One trim serves both hat and coat, so it had better match neither.
    trims = [trim for trim in coat_trims + felt_trims if trim not in (coat, felt)]
    return {
        SKIN: skin,
        HAIR: chance.pick(_GREYS if grey else hairs),
        COAT: coat,
        FELT: felt,
        TRIM: chance.pick(trims),
        WALL: chance.pick(_WALLS),
    }
