"""Making a character."""

from dataclasses import dataclass, replace

from campaigns.refusal import Refusal
from campaigns.wording import signed
from characters.rules import categories, stats
from characters.rules.editions import Method
from characters.rules.referee import Referee
from characters.rules.ruleset import Ruleset
from characters.rules.sheet import Sheet, Thing
from tables.dice.questions import Draw, Source
from tables.shelf import Find, Shelf

EVERYONE_STARTS_WITH = ("useful", "odd", "memento", "weirdness")
BEST_ROW = 12


@dataclass(frozen=True)
class Newcomer:
    """A character in the making. `row` is the highest of the usual three stats, plus HP."""

    name: str
    stats: tuple[tuple[str, int], ...]
    base_hp: int
    row: int
    finds: tuple[Find, ...] = ()
    budget: int = 0
    xp_spent: int = 0

    def sheet(self, rules: Ruleset) -> Sheet:
        """Dressed, armed and at full HP. `things` are in the order of `finds`."""
        things: list[Thing] = []
        best_suit = max((find.mechanics.armour for find in self.finds), default=0)
        for find in self.finds:
            its, used = find.mechanics, [thing.mechanics for thing in things if thing.ready]
            ready = bool(
                its.damage
                or (its.shield and not any(other.shield for other in used))
                or (its.hat and not any(other.hat for other in used))
                or (0 < its.armour == best_suit and not any(other.armour for other in used))
            )
            things.append(Thing(find.name, find.table, its, ready=ready))
        sheet = Sheet(self.name, 0, self.base_hp, self.stats, tuple(things))
        return replace(sheet, hp=sheet.max_hp(rules))


def roll_name(source: Source, shelf: Shelf) -> str:
    return " ".join(shelf.draw(source, table).name for table in ("given-names", "family-names"))


def roll_newcomer(referee: Referee, shelf: Shelf, method: Method, who: str = "") -> Newcomer:
    newcomer = roll_body(referee, who)
    newcomer = replace(newcomer, name=roll_name(referee.source, shelf))
    for category in EVERYONE_STARTS_WITH:
        newcomer = with_find(referee.source, shelf, newcomer, category)
    return outfit(referee, shelf, newcomer, method)


def roll_body(referee: Referee, who: str = "") -> Newcomer:
    """Stats and HP. With More Stats the usual three are still rolled, to set the gear."""
    rules = referee.rules
    values: dict[str, int] = {}
    for stat in stats.THREE:
        throw = referee.roll(f"{stat}: the lowest of 3d6", [6, 6, 6], who=who, reading=min)
        values[stat] = value = min(throw.values)
        shown = f"{value}, for gear only" if rules.more_stats else signed(stats.bonus(rules, value))
        referee.say(f"{stat} {shown}", dice=throw.keeping_lowest(), rule="stats")
    highest = max(values.values())
    if rules.more_stats:
        throw = referee.roll(", ".join(stats.EIGHT), [6] * len(stats.EIGHT), who=who, reading=tuple)
        values = dict(zip(stats.EIGHT, map(stats.from_face, throw.values), strict=True))
        rolled = (f"{stat} {signed(stats.bonus(rules, value))}" for stat, value in values.items())
        referee.say(", ".join(rolled), dice=throw.dice, rule="more-stats")
    hp = referee.roll("HP", [6], who=who)
    referee.say(f"HP {hp.total}", dice=hp.dice, rule="stats")
    return Newcomer("", tuple(values.items()), hp.total, highest + hp.total)


def outfit(referee: Referee, shelf: Shelf, newcomer: Newcomer, method: Method) -> Newcomer:
    """The gear that makes up for being weak."""
    edition, source = referee.rules.edition, referee.source
    worked = f"Highest stat {newcomer.row - newcomer.base_hp} + {newcomer.base_hp} HP"
    if method == Method.TABLE:
        referee.say(f"{worked}: row {newcomer.row} of the gear table.", rule="creation")
        for category in edition.gear_rows[newcomer.row]:
            newcomer = with_find(source, shelf, newcomer, category)
        return newcomer

    budget = BEST_ROW - newcomer.row
    referee.say(f"{worked} leaves {budget} of {BEST_ROW} XP for gear.", rule="creation")
    while method == Method.RANDOM and budget:
        armoured = any(find.table in categories.ARMOUR_GRADES for find in newcomer.finds)
        affordable = [
            category
            for category, price in edition.prices.items()
            if price <= budget and not (armoured and category in categories.ARMOUR_GRADES)
        ]
        category = source.draw(Draw("category", affordable))
        newcomer = with_find(source, shelf, newcomer, category)
        budget -= edition.prices[category]
    return replace(newcomer, budget=budget)


def already_has(newcomer: Newcomer, category: str) -> set[str]:
    """The keys that may not come up again."""
    if category in categories.REPEATABLE:
        return set()
    return {find.key for find in newcomer.finds if find.table == category}


def with_find(
    source: Source, shelf: Shelf, newcomer: Newcomer, category: str, pick: str = ""
) -> Newcomer:
    had = already_has(newcomer, category)
    if pick in had:
        raise Refusal("A character never gets the same entry twice.")
    find = shelf.pick(source, category, pick) if pick else shelf.draw(source, category, without=had)
    find = replace(find, mechanics=categories.with_defaults(category, find.mechanics))
    return replace(newcomer, finds=(*newcomer.finds, find))


def price_of(rules: Ruleset, category: str, *, picking: bool = False) -> int:
    edition = rules.edition
    if category not in edition.prices:
        raise Refusal(f"That cannot be bought in the {edition.name} edition.")
    if not picking:
        return edition.prices[category]
    if edition.price_of_picking is None:
        raise Refusal(f"In the {edition.name} edition, what you buy is always rolled.")
    return edition.prices[category] + edition.price_of_picking


def xp_to_spend(newcomer: Newcomer, bank: int) -> int:
    return newcomer.budget + max(0, bank - newcomer.xp_spent)


def buy(
    referee: Referee, shelf: Shelf, newcomer: Newcomer, category: str, *, bank: int, pick: str = ""
) -> Newcomer:
    """The creation budget is spent first, then the player's bank."""
    price = price_of(referee.rules, category, picking=bool(pick))
    if price > (left := xp_to_spend(newcomer, bank)):
        raise Refusal(f"That costs {price} XP, and there is {left} to spend.")
    from_budget = min(price, newcomer.budget)
    return replace(
        with_find(referee.source, shelf, newcomer, category, pick),
        budget=newcomer.budget - from_budget,
        xp_spent=newcomer.xp_spent + price - from_budget,
    )
