"""What a table entry does in play, apart from its words."""

from dataclasses import dataclass

NAME_LIMIT = 200
TEXT_LIMIT = 4000
TABLE_NAME_LIMIT = 100


@dataclass(frozen=True)
class Mechanics:
    """The fields that the rules read. The defaults describe a thing that does nothing special."""

    damage: int = 0  # sides of the damage die: 4, 6, 8, 10 or 12, or 0 for none
    ranged: bool = False
    armour: int = 0  # 0 to 9: on things, 1 is light and 2 is heavy; on foes, points
    shield: str = ""  # "", "shield", "buckler" or "tower"
    metal: bool = False
    uses: int | None = None  # 0 to 999, or None if it never runs out
    supply: bool = False
    magical: bool = False
    hat: bool = False
    bulk: str = ""  # "", "small" or "trinket"
    hp: int = 0  # foes: 0 to 999
    attacks: str = ""  # foes: up to six of d4 to d12, separated by spaces
    hardy: bool = False
