from dataclasses import replace

import pytest

from characters.rules import stats
from characters.rules.checks import Gambit, check, save, try_gambit
from tests.characters.rules.support import EIGHT, HAT, NEW, OLD, odile, playing, ruleset


@pytest.mark.parametrize("target", [10, 15, 20])
def test_a_check_passes_when_it_meets_its_target(target):
    with playing(NEW, target - 4, target - 5) as referee:
        assert check(referee, odile(), "DEX", target).passed
        assert not check(referee, odile(), "DEX", target).passed


def test_a_natural_1_or_20_is_nothing_special():
    with playing(NEW, 1, 20) as referee:
        assert check(referee, odile(), "DEX", 10, modifier=5).passed
        assert not check(referee, odile(), "DEX", 20, modifier=-5).passed


@pytest.mark.parametrize(
    ("rules", "face", "verdict"),
    [
        (OLD, 5, "fails 10+"),
        (OLD, 6, "passes 10+"),
        (OLD, 15, "passes 15+"),
        (OLD, 16, "passes 20+"),
        (NEW, 10, "fails 15+"),
        (NEW, 20, "passes 15+"),
    ],
)
def test_with_no_target_each_edition_has_its_habit(rules, face, verdict):
    with playing(rules, face) as referee:
        assert save(referee, odile(), "DEX")[1].verdict == verdict


@pytest.mark.parametrize(("hard", "face", "passed"), [(0, 9, 1), (0, 8, 0), (1, 14, 1), (1, 13, 0)])
def test_a_gambit_records_its_stakes_before_the_roll(hard, face, passed):
    with playing(NEW, face) as referee:
        assert try_gambit(referee, odile(), Gambit("trip", "fall", "STR", hard)).passed == passed
    stakes, result = referee.story.lines
    assert "trip" in stakes.text and "fall" in stakes.text and not stakes.dice
    assert ("trip" if passed else "fall") in result.text


@pytest.mark.parametrize(("lift", "passed"), [(3, True), (2, False)])
def test_a_hat_adds_a_d6_and_is_ruined_whether_or_not_it_helps(lift, passed):
    with playing(ruleset(hats=True), 8, "hat", lift) as referee:
        sheet, result = save(referee, odile(5, 5, HAT), "DEX")
    assert (result.total, result.passed) == (12 + lift, passed)
    assert sheet.things[0].broken


def test_a_hat_may_be_kept():
    with playing(ruleset(hats=True), 5, "keep") as referee:
        sheet, result = save(referee, odile(5, 5, HAT), "DEX")
    assert not result.passed and not sheet.things[0].broken


@pytest.mark.parametrize(
    ("hats", "hat", "face"),
    [
        (False, HAT, 10),
        (True, replace(HAT, ready=False), 10),
        (True, replace(HAT, broken=True), 10),
        (True, HAT, 4),
        (True, HAT, 11),
    ],
    ids=["off", "stowed", "ruined", "beyond help", "passed"],
)
def test_a_hat_is_not_offered(hats, hat, face):
    with playing(ruleset(hats=hats), face) as referee:
        assert save(referee, odile(5, 5, hat), "DEX")[0].things == (hat,)


@pytest.mark.parametrize(
    ("stat", "purpose", "stand_in"),
    [
        ("STR", "gambit", "Hit"),
        ("STR", "", "Tough"),
        ("DEX", "dodge", "Speed"),
        ("DEX", "initiative", "Speed"),
        ("DEX", "gambit", "Finesse"),
        ("DEX", "", "Finesse"),
        ("CHA", "curse", "Weird"),
        ("CHA", "", "Charm"),
    ],
)
def test_more_stats_stand_in(stat, purpose, stand_in):
    assert stats.stat_for(ruleset(more_stats=True), stat, purpose) == stand_in
    assert stats.stat_for(NEW, stat, purpose) == stat


@pytest.mark.parametrize(("modifier", "counts"), [(4, 0), (5, 5), (9, 5), (-4, 0), (-11, -10)])
def test_with_more_stats_only_whole_fives_count(modifier, counts):
    sheet = odile(stats=EIGHT)
    with playing(ruleset(more_stats=True), 3) as referee:
        assert check(referee, sheet, "Hit", modifier=modifier).total == 3 + 5 + counts
    with playing(ruleset(more_stats=True, d6_only=True), 3) as referee:
        assert check(referee, sheet, "Speed", modifier=modifier).total == 3 - 1 + counts // 5
