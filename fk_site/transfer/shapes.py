"""What each JSON field holds."""

from dataclasses import dataclass, replace

from campaigns.story import Die, Fact, Line
from characters.rules.creation import Newcomer
from characters.rules.plans import Plan
from fk_site.transfer.parts import Renumber, Shape

FIGHTERS = {"character": "characters", "foe": "foes"}


@dataclass(frozen=True)
class Declared:
    """A plan, as `fights.planning` stores it."""

    fight: int
    plan: Plan


def _renumber_facts(facts: list[Fact], renumber: Renumber) -> list[Fact]:
    # Undo can take a character away, and leave the facts about them in the log.
    return [replace(fact, character=renumber("characters", fact.character or 0)) for fact in facts]


def _renumber_plan(declared: Declared | None, renumber: Renumber) -> Declared | None:
    if declared is None or (fight := renumber("fights", declared.fight)) is None:
        return None
    side, _, number = declared.plan.target.partition("-")
    known = side in FIGHTERS and number.isdecimal() and len(number) < 19
    target = renumber(FIGHTERS[side], int(number)) if known else None
    weapons = tuple(filter(None, (renumber("items", pk) for pk in declared.plan.weapons)))
    plan = replace(declared.plan, target=f"{side}-{target}" if target else "", weapons=weapons)
    return Declared(fight, plan)


BADGE = Shape(Die | None)
FACTS = Shape(list[Fact], _renumber_facts)
LINES = Shape(list[Line])
NEWCOMER = Shape(Newcomer)
PLAN = Shape(Declared | None, _renumber_plan)
STATS = Shape(dict[str, int])
