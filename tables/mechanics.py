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


def in_words(mechanics: Mechanics, *, foe: bool = False, for_gm: bool = False) -> list[str]:
    """Only a GM is told a foe's numbers, or what is magical: players have to find out."""
    m = mechanics
    if foe:
        numbers = [f"{m.hp} HP", m.attacks, m.armour and f"armour {m.armour}"]
        words = [*numbers, m.ranged and "ranged", m.hardy and "hardy"] if for_gm else []
    else:
        words = [
            m.damage and f"d{m.damage}",
            m.ranged and "ranged",
            m.armour and ("light armour" if m.armour == 1 else "heavy armour"),
            "tower shield" if m.shield == "tower" else m.shield,
            m.metal and "metal",
            m.uses is not None and f"{m.uses} use{'' if m.uses == 1 else 's'}",
            m.supply and "healing supply",
            m.hat and "hat",
        ]
    return [str(word) for word in (*words, for_gm and m.magical and "magical") if word]
