"""Exact chances, from running the real rules over every outcome, with no reactions."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from characters.rules.attacks import Attack, Strike, roll_attacks
from characters.rules.blows import Blow, Wound, arriving, land
from characters.rules.checks import chance_of_passing
from characters.rules.referee import SilentReferee
from characters.rules.ruleset import Ruleset
from characters.rules.sheet import Sheet
from tables.dice.odds import distribution, following
from tables.dice.questions import Source


@dataclass(frozen=True)
class BlowOdds:
    scar: Fraction
    zero_hp: Fraction
    out: Fraction
    overkill: Fraction


def check_odds(rules: Ruleset, sheet: Sheet, stat: str, target: int, modifier: int = 0) -> Fraction:
    return chance_of_passing(rules, sheet.stat(stat), target, modifier)


@lru_cache(maxsize=512)
def blow_odds(rules: Ruleset, sheet: Sheet, attacks: tuple[Attack, ...], blow: Blow) -> BlowOdds:
    """The three steps of `take_blow`, each run once for every different result of the last."""
    # All in one hand they are one question, and small dice first have the fewest readings.
    pooled = sorted((replace(a, who="", by="") for a in attacks), key=lambda attack: attack.die)

    def dodged(source: Source) -> tuple[Attack, ...]:
        return tuple(arriving(SilentReferee(rules, source), sheet, pooled, blow))

    def rolled(source: Source, landing: tuple[Attack, ...]) -> Strike | None:
        if not landing:
            return None
        best = roll_attacks(SilentReferee(rules, source), landing, "")
        dealt_by = Attack(best.attack.die, best.attack.flat, from_behind=best.attack.from_behind)
        return Strike(best.damage, dealt_by)

    def landed(source: Source, strike: Strike | None) -> tuple[bool, ...]:
        wound = land(SilentReferee(rules, source), sheet, strike, blow) if strike else Wound(sheet)
        return wound.scarred, wound.sheet.hp == 0, bool(wound.sheet.out), wound.overkill

    chances = following(following(distribution(dodged), rolled), landed).items()
    return BlowOdds(*(sum((p for got, p in chances if got[n]), Fraction(0)) for n in range(4)))
