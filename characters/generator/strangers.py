"""A stranger is a character from the public generator, who belongs to nobody yet.

Each line of one can be rolled again by itself, and the result is always a character that the
rules could have made.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.refusal import Refusal
from campaigns.story import Line
from characters.rules import categories, creation
from characters.rules.creation import BEST_ROW, EVERYONE_STARTS_WITH, Newcomer
from characters.rules.editions import Method
from characters.rules.referee import Referee
from characters.rules.ruleset import Ruleset
from tables.dice.questions import Faces, Roll, Source
from tables.dice.sources import Answer, AnswersSoFar, Loaded
from tables.shelf import Find, Shelf

# The lines that are not things. A thing's line is its place among them, as a string.
NAME, FACE, BODY = "name", "face", "body"
FIRST_GEAR = len(EVERYONE_STARTS_WITH)
FACES = 2**31 - 1


@dataclass(frozen=True)
class Body:
    """Stats and HP, with the dice that made them."""

    numbers: Newcomer
    working: tuple[Line, ...]

    @classmethod
    def roll(cls, rules: Ruleset, source: Source) -> "Body":
        referee = Referee(rules, source)
        return cls(creation.roll_body(referee), tuple(referee.story.lines))

    @classmethod
    def showing(cls, rules: Ruleset, faces: Iterable[int]) -> "Body":
        return cls.roll(rules, Loaded(*faces))

    @property
    def faces(self) -> Faces:
        return tuple(die.face for line in self.working for die in line.dice)


@dataclass(frozen=True)
class Drawn:
    """A find, with the answers that filled in its `[[2d6]]` and `[[Spells]]`."""

    find: Find
    filling: tuple[Answer, ...] = ()
    picked: bool = False
    stands_in: bool = False  # For an entry that has left its table since the link was made.


@dataclass(frozen=True)
class Stranger:
    rules: Ruleset
    method: Method
    name: str
    face: int
    body: Body
    things: tuple[Drawn, ...]

    @property
    def gear(self) -> tuple[Drawn, ...]:
        return self.things[FIRST_GEAR:]

    @cached_property
    def newcomer(self) -> Newcomer:
        numbers, finds = self.body.numbers, tuple(thing.find for thing in self.things)
        buying = self.method == Method.BUY
        budget = BEST_ROW - numbers.row - _cost(self.rules, self.gear) if buying else 0
        return replace(numbers, name=self.name, finds=finds, budget=budget)


@dataclass(frozen=True)
class Generator:
    rules: Ruleset
    method: Method
    shelf: Shelf
    source: Source

    def roll(self, last: Stranger | None = None, keep: Collection[str] = ()) -> Stranger:
        """Someone new, who takes from the last stranger the lines in `keep`."""
        kept = {n: t for n, t in enumerate(last.things if last else ()) if str(n) in keep}
        gear = [thing for n, thing in kept.items() if n >= FIRST_GEAR]
        if last and BODY in keep and last.rules.more_stats == self.rules.more_stats:
            body = Body.showing(self.rules, last.body.faces)
        else:
            body = self._body_to_carry(gear)
        gear = self._fitting(body.numbers.row, gear)
        basics: list[Drawn] = []
        for n, category in enumerate(EVERYONE_STARTS_WITH):
            basics.append(kept.get(n) or self._draw(category, gear))
        named = last if NAME in keep else None
        name, face = (named.name, named.face) if named else (self._name(), self._face())
        return self._outfit(Stranger(self.rules, self.method, name, face, body, (*basics, *gear)))

    def reroll(self, last: Stranger, line: str, keep: Collection[str] = ()) -> Stranger:
        if line == NAME:
            return replace(last, name=self._name())
        if line == FACE:
            return replace(last, face=self._face())
        if line == BODY:
            return self._with_new_body(last, keep)
        place = _place_of(last, line)
        things = list(last.things)
        things[place] = self._draw(things[place].find.table, things, unlike=things[place])
        return replace(last, things=tuple(things))

    def buy(self, last: Stranger, category: str, pick: str = "") -> Stranger:
        price = creation.price_of(last.rules, category, picking=bool(pick))
        if price > last.newcomer.budget:
            raise Refusal(f"That costs {price} XP, and there is {last.newcomer.budget} to spend.")
        return replace(last, things=(*last.things, self._draw(category, last.things, pick=pick)))

    def put_back(self, last: Stranger, line: str) -> Stranger:
        place = _place_of(last, line)
        if last.method != Method.BUY or place < FIRST_GEAR:
            raise Refusal("Only what was bought can be put back.")
        return replace(last, things=(*last.things[:place], *last.things[place + 1 :]))

    def _with_new_body(self, last: Stranger, keep: Collection[str]) -> Stranger:
        """Gear follows from the numbers: what is kept stays, and the rest only if it still fits."""
        kept = [t for n, t in enumerate(last.things) if n >= FIRST_GEAR and str(n) in keep]
        body = self._body_to_carry(kept)
        others = [thing for thing in last.gear if not any(thing is k for k in kept)]
        gear = self._fitting(body.numbers.row, [*kept, *others])
        return self._outfit(replace(last, body=body, things=(*last.things[:FIRST_GEAR], *gear)))

    def _body_to_carry(self, gear: Sequence[Drawn]) -> Body:
        """Rolls until someone comes up who is owed as much of this gear as anyone can be."""
        most = max(len(self._fitting(row, gear)) for row in self.rules.edition.gear_rows)
        while True:
            body = Body.roll(self.rules, self.source)
            if len(self._fitting(body.numbers.row, gear)) == most:
                return body

    def _fitting(self, row: int, gear: Sequence[Drawn]) -> list[Drawn]:
        fitting: list[Drawn] = []
        for thing in gear:
            if self._is_owed(row, [*fitting, thing]):
                fitting.append(thing)
        return fitting

    def _is_owed(self, row: int, gear: list[Drawn]) -> bool:
        edition, held = self.rules.edition, [thing.find.table for thing in gear]
        may_pick = self.method == Method.BUY and edition.price_of_picking
        if not set(held) <= set(edition.prices) or (gear[-1].picked and not may_pick):
            return False
        if self.method == Method.TABLE:
            return all(held.count(c) <= edition.gear_rows[row].count(c) for c in held)
        suits = sum(category in categories.ARMOUR_GRADES for category in held)
        affordable = _cost(self.rules, gear) <= BEST_ROW - row
        return affordable and (suits < 2 or self.method == Method.BUY)

    def _outfit(self, stranger: Stranger) -> Stranger:
        things, row = list(stranger.things), stranger.body.numbers.row
        held = [thing.find.table for thing in stranger.gear]
        for category in creation.gear_due(self.source, self.rules.edition, self.method, row, held):
            things.append(self._draw(category, things))
        return replace(stranger, things=tuple(things))

    def _draw(
        self, category: str, had: Sequence[Drawn], *, pick: str = "", unlike: Drawn | None = None
    ) -> Drawn:
        finds = [thing.find for thing in had]
        if unlike and category in categories.REPEATABLE:
            # A second one is allowed, but nobody rerolls in the hope of the same.
            key = self.shelf.draw(self.source, category, without={unlike.find.key}).key
        else:
            key = pick
        noting = AnswersSoFar((), self.source, lambda roll: False)
        find = creation.next_find(noting, self.shelf, finds, category, key)
        return Drawn(find, tuple(noting.answers[0 if key else 1 :]), picked=bool(pick))

    def _name(self) -> str:
        return creation.roll_name(self.source, self.shelf)

    def _face(self) -> int:
        return self.source.roll(Roll("A face", (FACES,)))[0]


def _cost(rules: Ruleset, gear: Iterable[Drawn]) -> int:
    return sum(creation.price_of(rules, t.find.table, picking=t.picked) for t in gear)


def _place_of(stranger: Stranger, line: str) -> int:
    if line not in map(str, range(len(stranger.things))):
        raise Refusal("This character has no such line.")
    return int(line)
