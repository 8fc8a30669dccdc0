"""Everything in which the two editions differ, as data."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.scar_tables import AFFLICTIONS_2020, SCARS_2019, SCARS_2020, Scar


class Method(StrEnum):
    """How a new character comes by their gear."""

    TABLE = "table"
    BUY = "buy"
    RANDOM = "random"


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    usual_target: int | None
    usual_method: Method
    gear_rows: dict[int, tuple[str, ...]]
    prices: dict[str, int]
    price_of_picking: int | None
    armour_adds_hp: bool  # Otherwise it comes off each blow.
    tower_gives_cover: bool  # Otherwise it is 1 more armour from the front.
    scars: tuple[Scar, ...]
    afflictions: tuple[Scar, ...]
    scars_only_from_full_hp: bool
    damage_picks_the_scar: bool  # Otherwise the die that dealt it is rolled again.
    getting_better_is_core: bool


def _gear_rows(*, knack: str, wonder: str) -> dict[int, tuple[str, ...]]:
    return {
        2: ("big-ranged", "heavy-armour", "memento", knack),
        3: ("melee", "melee", "light-armour", "arcana", "odd"),
        4: ("melee", "odd", "weirdness", wonder),
        5: ("big-melee", "melee", "small-ranged", "talent"),
        6: ("ranged", "light-armour", "failed-career", "useful"),
        7: ("melee", "small-ranged", "weirdness", "memento"),
        8: ("big-melee", "failed-career", "useful"),
        9: ("arcana",),
        10: ("small-ranged", "failed-career"),
        11: ("melee",),
        12: (),
    }


_PRICES = {
    **dict.fromkeys(("useful", "failed-career", "memento", "melee", "small-ranged", "shield"), 1),
    **dict.fromkeys(("odd", "weirdness", "big-melee", "ranged", "light-armour"), 2),
    **dict.fromkeys(("talent", "arcana", "big-ranged", "heavy-armour"), 3),
}

EDITIONS = {
    "2019": Edition(
        name="2019",
        usual_target=None,
        usual_method=Method.RANDOM,
        gear_rows=_gear_rows(knack="technique", wonder="artefact"),
        prices=_PRICES | {"consumable": 1, "technique": 3, "artefact": 3},
        price_of_picking=2,
        armour_adds_hp=True,
        tower_gives_cover=True,
        scars=SCARS_2019,
        afflictions=(),
        scars_only_from_full_hp=False,
        damage_picks_the_scar=True,
        getting_better_is_core=False,
    ),
    "2020": Edition(
        name="2020",
        usual_target=15,
        usual_method=Method.TABLE,
        gear_rows=_gear_rows(knack="talent", wonder="arcana"),
        prices=_PRICES,
        price_of_picking=None,
        armour_adds_hp=False,
        tower_gives_cover=False,
        scars=SCARS_2020,
        afflictions=AFFLICTIONS_2020,
        scars_only_from_full_hp=True,
        damage_picks_the_scar=False,
        getting_better_is_core=True,
    ),
}

LATEST = max(EDITIONS)
