from dataclasses import replace

import pytest

from campaigns.refusal import Refusal
from characters.rules.attacks import Attack
from characters.rules.blows import Blow, take_blow
from characters.rules.healing import blockers
from characters.rules.scars import gain, scar_from_blow, treat
from characters.rules.sheet import Out
from tests.characters.rules.support import (
    EIGHT,
    HEAVY,
    NEW,
    OLD,
    ailment,
    dice_asked,
    hit,
    odile,
    playing,
    ruleset,
)

LIMBS = ["left arm", "right arm", "left leg", "right leg"]


def titles(sheet):
    return [had.title for had in sheet.ailments]


def scarred(*script, had=(), rules=NEW):
    """After a d12 has taken someone with 5 HP from full to exactly 0."""
    with playing(rules, *script) as referee:
        return scar_from_blow(referee, odile(0, ailments=tuple(had)), 5, Attack(12))


def affliction(name):
    return ailment(NEW, name, "affliction")


NERVES = ailment(NEW, "Shaken Nerves")


def afflicted(*script, had=(), **settings):
    """Shaken Nerves has come up for a second time."""
    return scarred(2, *script, had=[NERVES, *had], rules=ruleset(**settings))


@pytest.mark.parametrize(
    ("damage", "script", "title", "blocks_healing"),
    [
        (1, [2, 1], "Battlescars (cheek)", False),
        (2, [], "Shaken Nerves", False),
        (3, [], "Hobbled", False),
        (4, [], "Smashed Mouth", False),
        (5, [], "Bloody Mess", True),
        (6, [], "Punctured Organ", True),
        (7, [4], "Maimed (thumb)", False),
        (8, [3], "Torn Limb (left leg)", False),
        (9, [], "Splintered Mind", True),
        (10, [], "Shattered Ego", False),
        (11, [4, 2, 3], "Fractured Skull", False),
        (12, [], "Shadow of Death", False),
        (19, [], "Shadow of Death", False),
    ],
)
def test_in_2019_the_damage_picks_the_scar(damage, script, title, blocks_healing):
    sheet = hit(OLD, odile(damage, 20), str(damage), *script).sheet
    assert (titles(sheet), sheet.hp, sheet.base_hp) == ([title], 0, 20)
    assert bool(blockers(OLD, sheet)) == blocks_healing


@pytest.mark.parametrize(
    ("rules", "kind", "name", "places"),
    [
        (OLD, "scar", "Battlescars", ["eye", "cheek", "neck", "chest", "stomach", "hand"]),
        (OLD, "scar", "Maimed", ["nose", "ear", "finger", "thumb", "eye", "part of the scalp"]),
        (OLD, "scar", "Torn Limb", LIMBS),
        (NEW, "scar", "Battle Scars", [*LIMBS, "left side of the face", "right side of the face"]),
        (NEW, "scar", "Gouged Face", ["left eye", "right eye", "ears", "nose", "teeth", "jaw"]),
        (NEW, "affliction", "Lost Limb", LIMBS),
    ],
)
def test_a_die_says_where_it_lands(rules, kind, name, places):
    row = ailment(rules, name, kind).row(rules)
    hp_roll = [1] if rules is NEW or row.reroll else []
    for face, place in enumerate(places, 1):
        with playing(rules, face, *hp_roll) as referee:
            assert gain(referee, odile(), kind, row).ailments[0].detail == place
        assert dice_asked(referee)[0] == (len(places),)


@pytest.mark.parametrize(("face", "base_hp"), [(6, 6), (3, 4)])
def test_a_reroll_is_held_against_hp_without_armour_and_does_not_heal(face, base_hp):
    sheet = hit(OLD, odile(1, 4, HEAVY), "1", 1, face).sheet
    assert (sheet.hp, sheet.base_hp, sheet.max_hp(OLD)) == (0, base_hp, base_hp + 3)


def test_a_2019_row_applies_again():
    once = hit(OLD, odile(1, 2), "1", 1, 3).sheet
    twice = hit(OLD, replace(once, hp=1), "1", 1, 6).sheet
    assert (titles(twice), twice.base_hp) == (["Battlescars (eye)"] * 2, 6)


@pytest.mark.parametrize(
    ("rules", "name", "dice"),
    [
        (OLD, "Shaken Nerves", 1),
        (OLD, "Hobbled", 0),
        (OLD, "Bloody Mess", 2),
        (OLD, "Punctured Organ", 2),
        (OLD, "Splintered Mind", 0),
        (OLD, "Shattered Ego", 3),
        (NEW, "Shattered Hand", 0),
    ],
)
def test_a_remedy_cures_and_pays_its_reroll_once(rules, name, dice):
    scar = ailment(rules, name)
    with playing(rules, *[6] * dice) as referee:
        sheet = treat(referee, odile(0, ailments=(scar,)), scar)
        with pytest.raises(Refusal, match="already"):
            treat(referee, sheet, sheet.ailments[0])
    assert (sheet.hp, sheet.base_hp, blockers(rules, sheet)) == (0, max(5, 6 * dice), [])


def test_not_every_scar_has_a_remedy():
    with playing(NEW) as referee, pytest.raises(Refusal, match="no simple remedy"):
        treat(referee, odile(ailments=(NERVES,)), NERVES)


def test_a_fractured_skull_rerolls_charm_even_for_the_worse():
    assert hit(OLD, odile(11, 11), "11", 4, 1, 3).sheet.stat("CHA") == 1
    rules = ruleset("2019", more_stats=True)
    assert hit(rules, odile(11, 11, stats=EIGHT), "11", 1).sheet.stat("Charm") == -5


@pytest.mark.parametrize(
    ("rules", "kind", "reroll", "base_hp"),
    [(OLD, "scar", [6, 5, 4], 15), (NEW, "affliction", [], 5)],
)
def test_the_shadow_of_death_falls_on_one_death_roll(rules, kind, reroll, base_hp):
    haunted = odile(0, ailments=(ailment(rules, "Shadow of Death", kind),))
    with playing(rules, 4, *reroll, 4) as referee:
        survivor = take_blow(referee, haunted, [Attack(flat=3)], Blow()).sheet
        take_blow(referee, survivor, [Attack(flat=3)], Blow())
    assert (dice_asked(referee)[0], dice_asked(referee)[-1]) == ((12,), (20,))
    assert survivor.base_hp == base_hp
    assert hit(rules, haunted, "3", 3).sheet.base_hp == 5


def test_in_2020_only_a_blow_from_full_hp_scars():
    assert hit(NEW, odile(4, 5), "4").sheet == odile(0, 5)
    assert hit(NEW, odile(5, 5, HEAVY), "d8", 7, 3, 1).scarred


@pytest.mark.parametrize(
    ("script", "title"),
    [
        ([1], "Shattered Hand"),
        ([2], "Shaken Nerves"),
        ([3], "Lasting Pain"),
        ([4, 1], "Battle Scars (left arm)"),
        ([5, 6], "Gouged Face (jaw)"),
        ([6], "Busted Lung"),
        ([7], "Extremity Loss"),
        ([8], "Afflicted"),
        ([12], "Afflicted"),
    ],
)
def test_in_2020_a_roll_picks_the_scar(script, title):
    sheet = scarred(*script, 3)
    assert (titles(sheet), sheet.ailments[0].kind) == ([title], "scar")
    assert (sheet.hp, sheet.base_hp) == (0, 8)


@pytest.mark.parametrize(
    ("attacks", "faces", "die"),
    [
        ([Attack(6), Attack(10)], [4, 2], 6),
        ([Attack(6), Attack(10), Attack(8)], [4, 4, 4], 10),
        ([Attack(6, who="a"), Attack(8, who="b")], [4, 4], 8),
        ([Attack(6, enhanced=True)], [4], 12),
        ([Attack(flat=4)], [], 6),
    ],
)
def test_it_is_the_die_that_dealt_the_damage(attacks, faces, die):
    with playing(NEW, *faces, 3, 1) as referee:
        take_blow(referee, odile(4, 4), attacks, Blow())
    assert dice_asked(referee)[-2] == (die,)


def test_bare_hands_give_the_first_row():
    assert titles(hit(NEW, odile(1, 1), [Attack()], 2).sheet) == ["Shattered Hand"]


@pytest.mark.parametrize(
    ("script", "title"),
    [
        ([1], "Organ Damage"),
        ([2], "Fading Senses"),
        ([3], "Disfigurement"),
        ([4], "Splintered Mind"),
        ([5, 2], "Lost Limb (right arm)"),
        ([6], "Fractured Skull"),
        ([7], "Broken Body"),
        ([8], "Shadow of Death"),
        ([12], "Shadow of Death"),
    ],
)
def test_a_repeated_scar_is_an_affliction(script, title):
    sheet = afflicted(*script, 2)
    assert (titles(sheet), sheet.ailments[1].kind) == (["Shaken Nerves", title], "affliction")
    assert (sheet.base_hp, sheet.out) == (7, Out.NO)


def test_by_setting_any_second_scar_is_an_affliction():
    assert titles(scarred(3, had=[NERVES]))[1] == "Lasting Pain"
    quicker = ruleset(any_second_scar=True)
    assert titles(scarred(3, 1, had=[NERVES], rules=quicker))[1] == "Disfigurement"
    assert titles(scarred(3, 1, rules=quicker)) == ["Lasting Pain"]


def test_battle_scars_go_numb_then_paralysed_then_afflict():
    second = scarred(4, had=scarred(4, 3, 1).ailments)
    assert titles(second) == ["Battle Scars (left leg, paralysed)"]
    assert titles(scarred(4, 7, 1, had=second.ailments))[1] == "Broken Body"


@pytest.mark.parametrize(
    ("had", "face", "out"),
    [
        ("Organ Damage", 3, Out.DEAD),
        ("Organ Damage", 1, Out.DEAD),
        ("Fractured Skull", 6, Out.DEAD),
        ("Fractured Skull", 3, Out.NO),
        ("Disfigurement", 1, Out.NO),
    ],
)
def test_afflictions_that_kill(had, face, out):
    sheet = afflicted(face, had=[affliction(had)])
    assert (sheet.out, had in sheet.out_cause) == (out, bool(out))
    assert not afflicted(face, had=[replace(affliction(had), cured=True)]).out


def test_the_next_affliction_takes_a_fading_sense():
    sheet = afflicted(3, had=[affliction("Fading Senses")])
    assert titles(sheet)[1:] == ["Fading Senses (the sense is lost)", "Disfigurement"]
    assert titles(afflicted(7, had=sheet.ailments[1:]))[1] == titles(sheet)[1]


def test_a_cured_scar_comes_afresh_but_does_not_grow_hp_again():
    sheet = scarred(2, had=[replace(NERVES, cured=True)])
    assert (titles(sheet), sheet.base_hp) == (["Shaken Nerves"] * 2, 5)


@pytest.mark.parametrize(
    ("growth", "grows"),
    [("first", [1, 0, 1, 0, 0]), ("once", [1, 0, 0, 0, 0]), ("every", [1, 1, 1, 1, 0])],
)
def test_when_max_hp_grows(growth, grows):
    """Two scars, two afflictions, and the second affliction again."""
    had = ()
    for script, grown in zip([[2], [3], [2, 3], [2, 7], [2, 7]], grows, strict=True):
        sheet = scarred(*script, *[4] * grown, had=had, rules=ruleset(growth=growth))
        assert sheet.base_hp == 5 + 4 * grown
        had = sheet.ailments
