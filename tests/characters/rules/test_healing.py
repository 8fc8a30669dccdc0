from dataclasses import replace

import pytest

from campaigns.refusal import Refusal
from characters.rules import healing
from characters.rules.clock import deprivation
from characters.rules.sheet import Ailment, Out
from tests.characters.rules.support import (
    EIGHT,
    HAT,
    HEAVY,
    NEW,
    OLD,
    ailment,
    odile,
    playing,
    ruleset,
    worn,
)

RATION = worn("Ration", supply=True, uses=1)
GRIM = odile(1, name="Grim", ailments=(ailment(NEW, "Afflicted"),))


def rested(rules, party, *script, dangerous=False, **others):
    with playing(rules, *script) as referee:
        rest = healing.catch_breath(referee, party, dangerous=dangerous, **others)
    return [sheet.hp for sheet in rest.resting]


def test_catching_breath_restores_all_hp():
    assert rested(OLD, [odile(0), odile(2, 5, HEAVY)]) == [5, 8]
    assert rested(NEW, [odile(0), odile(0, out=Out.OUT)]) == [5, 0]


@pytest.mark.parametrize("in_six", range(7))
def test_one_encounter_check_serves_everyone(in_six):
    rules = ruleset(encounter_in_six=in_six)
    healed = [rested(rules, [odile(1), odile(2)], face, dangerous=True) for face in range(1, 7)]
    assert healed == [[1, 2]] * in_six + [[5, 5]] * (6 - in_six)


def test_an_encounter_names_who_was_on_watch():
    with playing(NEW, 1) as referee:
        healing.catch_breath(referee, [odile(1)], dangerous=True, watching=[GRIM])
    assert "On watch: Grim" in referee.story.lines[0].text


def test_each_afflicted_companion_costs_the_others_1_hp():
    assert rested(NEW, [odile(0), GRIM]) == [4, 5]
    assert rested(NEW, [odile(0), odile(4), GRIM], watching=[replace(GRIM)]) == [3, 4, 4]


def test_a_supply_restores_all_hp_with_no_check():
    with playing(NEW) as referee:
        assert healing.heal_with_supply(referee, odile(0), RATION).hp == 5
        for useless in (HAT, worn("Crumbs", supply=True, uses=0)):
            with pytest.raises(Refusal, match="no use"):
                healing.heal_with_supply(referee, odile(0), useless)


@pytest.mark.parametrize("trouble", [ailment(OLD, "Bloody Mess"), deprivation("food", None)])
def test_what_blocks_healing_blocks_both_kinds_and_is_named(trouble):
    sheet = odile(1, ailments=(trouble,))
    assert rested(OLD, [sheet]) == [1]
    with playing(OLD) as referee, pytest.raises(Refusal, match=trouble.name):
        healing.heal_with_supply(referee, sheet, RATION)


def test_a_lack_blocks_nothing_while_deprivation_is_off():
    hungry = odile(1, ailments=(deprivation("food", None),))
    assert rested(ruleset(deprivation=False), [hungry]) == [5]


@pytest.mark.parametrize(
    ("trouble", "stat", "of_eight"),
    [
        (Ailment("injury", "Sprain"), "STR", "Tough"),
        (Ailment("disease", "Ague"), "STR", "Tough"),
        (Ailment("disease", "Glooms", stat="CHA"), "CHA", "Charm"),
        (Ailment("curse", "Frogs"), "CHA", "Weird"),
        (ailment(NEW, "Busted Lung"), "STR", "Tough"),
    ],
)
def test_getting_better_needs_20(trouble, stat, of_eight):
    sheet = odile(5, 5, HAT, ailments=(trouble,))
    needed = 20 - sheet.stat(stat)
    with playing(ruleset(hats=True), needed - 1, needed) as referee:
        assert healing.get_better(referee, sheet, trouble, "broth")[0] == sheet
        assert healing.get_better(referee, sheet, trouble, "leeches")[0].ailments[0].cured
    with playing(ruleset(more_stats=True), 1) as referee:
        _, result = healing.get_better(referee, replace(sheet, stats=EIGHT), trouble, "broth")
    assert result.stat == of_eight


@pytest.mark.parametrize(
    "trouble",
    [ailment(OLD, "Hobbled"), deprivation("air", None), Ailment("curse", "Frogs", cured=True)],
)
def test_some_things_take_no_check(trouble):
    with playing(OLD) as referee, pytest.raises(Refusal, match="does not call for"):
        healing.get_better(referee, odile(ailments=(trouble,)), trouble, "broth")


def test_only_2019_can_switch_getting_better_off():
    curse = Ailment("curse", "Frogs")
    assert not healing.can_get_better(ruleset("2019", getting_better=False), curse)
    assert healing.can_get_better(ruleset("2020", getting_better=False), curse)
