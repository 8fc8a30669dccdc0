"""The kinds of thing that a character can have. Each is also the slug of its table."""

from dataclasses import replace

from tables.mechanics import Mechanics

LABELS = {
    "useful": "Useful",
    "odd": "Odd",
    "memento": "Memento",
    "weirdness": "Weirdness",
    "failed-career": "Failed Career",
    "talent": "Talent",
    "technique": "Technique",
    "arcana": "Arcana",
    "artefact": "Artefact",
    "consumable": "Consumable",
    "melee": "Melee",
    "big-melee": "Big melee",
    "small-ranged": "Small ranged",
    "ranged": "Ranged",
    "big-ranged": "Big ranged",
    "shield": "Shield",
    "light-armour": "Light armour",
    "heavy-armour": "Heavy armour",
}

# Things that are found or made in play, never bought at creation.
FOUND = {
    "hats": "Hat",
    "ingredients": "Ingredient",
    "scroll": "Scroll",
    "wand": "Wand",
    "potion": "Potion",
    "loot": "Loot",
}

# Part of their owner: they take no slots and cannot be handed over.
ABILITIES = frozenset({"weirdness", "failed-career", "talent", "technique", "arcana"})
WEAPON_DICE = {"melee": 6, "small-ranged": 6, "ranged": 8, "big-melee": 10, "big-ranged": 10}
ARMOUR_GRADES = {"light-armour": 1, "heavy-armour": 2}
REPEATABLE = frozenset({*WEAPON_DICE, "consumable"})


def label(category: str) -> str:
    return LABELS.get(category) or FOUND[category]


def of_table(slug: str) -> str:
    """The category of whatever is drawn from a table."""
    return slug if slug in LABELS or slug in FOUND else "loot"


def with_defaults(category: str, mechanics: Mechanics) -> Mechanics:
    """What a category implies, so that a bare name on the Melee table is still a d6 weapon."""
    if category in WEAPON_DICE and not mechanics.damage:
        return replace(mechanics, damage=WEAPON_DICE[category], ranged="ranged" in category)
    if category in ARMOUR_GRADES and not mechanics.armour:
        return replace(mechanics, armour=ARMOUR_GRADES[category])
    if category == "shield" and not mechanics.shield:
        return replace(mechanics, shield="shield")
    if category == "consumable" and mechanics.uses is None:
        return replace(mechanics, uses=1)
    if category == "hats":
        return replace(mechanics, hat=True)
    return mechanics
