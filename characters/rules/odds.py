"""Exact chances, from running the real rules over every outcome, with no reactions."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from characters.rules.attacks import Attack
from characters.rules.blows import Blow, take_blow
from characters.rules.checks import check
from characters.rules.referee import Referee
from characters.rules.ruleset import Ruleset
from characters.rules.sheet import Sheet
from tables.dice.odds import distribution
from tables.dice.questions import Source


@dataclass(frozen=True)
class BlowOdds:
    scar: Fraction
    zero_hp: Fraction
    out: Fraction
    overkill: Fraction


def check_odds(rules: Ruleset, sheet: Sheet, stat: str, target: int, modifier: int = 0) -> Fraction:
    return _check_odds(rules, sheet.stat(stat), target, modifier)


@lru_cache(maxsize=1024)
def _check_odds(rules: Ruleset, value: int, target: int, modifier: int) -> Fraction:
    sheet = Sheet("", 1, 1, stats=(("stat", value),))

    def passes(source: Source) -> bool:
        return check(Referee(rules, source), sheet, "stat", target, modifier=modifier).passed

    return distribution(passes).get(True, Fraction(0))


@lru_cache(maxsize=512)
def blow_odds(rules: Ruleset, sheet: Sheet, attacks: tuple[Attack, ...], blow: Blow) -> BlowOdds:
    pooled = [replace(attack, who="") for attack in attacks]  # One question, not one per roller.

    def outcome(source: Source) -> tuple[bool, ...]:
        wound = take_blow(Referee(rules, source), sheet, pooled, blow)
        return wound.scarred, wound.sheet.hp == 0, bool(wound.sheet.out), wound.overkill

    chances = distribution(outcome).items()
    return BlowOdds(*(sum((p for got, p in chances if got[n]), Fraction(0)) for n in range(4)))
