"""What happened in the two demo campaigns. The dice are loaded only where the plot needs it."""

from typing import Any

from campaigns.xp import award_xp
from characters.acting.actions import rolling_with
from characters.fights.actions import FoeKind, add_foes, end_fight, resolve_round
from characters.fights.planning import declare
from characters.freezing import sheet_of
from characters.harm.fates import mark_death
from characters.party.clock import advance_clock
from characters.party.dice import roll_dice
from characters.recovery.ailments import add_ailment, deprive, try_to_get_better
from characters.recovery.healing import party_rest
from characters.rules.plans import Plan, weapons_of
from characters.rules.rounds import Move
from characters.sheet.rolls import roll_check
from fk_site.demo.group import Group, Player
from tables.dice.sources import Loaded

FEATS = (
    ("DEX", "across the rafters"),
    ("CHA", "a very confident lie"),
    ("STR", "holding the sluice shut"),
    ("CHA", "going through the lost property"),
    ("DEX", "the vestry lock"),
    ("STR", "swimming in boots"),
)


def play_demo() -> list[dict[str, Any]]:
    return [_the_pawned_moon().summary(), _the_low_tide_assizes().summary()]


def _the_pawned_moon() -> Group:
    names = ["Ash", "Bea", "Cal", "Dev", "Eli", "Fen"]
    group = Group("The Pawned Moon", "Marge", names, edition="2019")
    _first_night(group, "A bailiff’s goose")
    _second_night(group, "The falling counterweight")
    _everyone_checks(group)
    return group


def _the_low_tide_assizes() -> Group:
    names = ["Gus", "Hana", "Ivo", "Jo", "Kit", "Lou"]
    group = Group("The Low Tide Assizes", "Otto", names, edition="2020")
    _first_night(group, "A court usher")
    group.hit(group.players[0], "The same usher", 6, 3, 4)  # Busted Lung again: Disfigurement.
    _rest(group)
    _second_night(group, "The tide, through the public gallery")
    _start_a_fight(group, "Uproar in the dock")
    tipstaff = FoeKind("The Tipstaff", 11, "d10", armour=1, hardy=True, boss=True)
    add_foes(group.gm, kind=tipstaff)
    group.hit(group.players[3], "A thrown inkwell", damage=group.players[3].character.hp + 1)
    _everyone_checks(group)
    return group


def _first_night(group: Group, assailant: str) -> None:
    scarred, feverish, *_ = group.players
    for player in group.players:
        player.make_character()
    _everyone_checks(group)
    _start_a_fight(group, "A scuffle on the quay")
    with rolling_with(Loaded(*[1] * 20)):  # Nobody is killed before the story starts.
        resolve_round(group.gm, fight_id=group.campaign.fights.get().pk, number=1)
        group.decline_every_offer()
    end_fight(group.gm)
    _rest(group)
    group.hit(scarred, assailant, *((6, 3) if group.campaign.edition == "2020" else ()))
    _rest(group)

    add_ailment(feverish.by, character_id=feverish.character.pk, kind="disease", name="Bilge cough")
    cough = feverish.character.ailments.get(name="Bilge cough")
    for method, face in (("a mustard bath", 4), ("hoping for the best", 11)):
        with rolling_with(Loaded(face)):
            try_to_get_better(feverish.by, ailment_id=cough.pk, method=method)
    seats = [player.seat.pk for player in group.players]
    award_xp(group.gm, seat_ids=seats, reason="Quest with style")
    advance_clock(group.gm, step="hour")


def _second_night(group: Group, doom: str) -> None:
    doomed, cold = group.players[2], group.players[4]
    _everyone_checks(group)
    award_xp(group.gm, seat_ids=[doomed.seat.pk], amount=2, reason="Clever solution")
    if doomed.character.hp:
        group.hit(doomed, doom, damage=doomed.character.hp + 1)
    group.hit(doomed, doom, 2, damage=6)
    mark_death(group.gm, character_id=doomed.character.pk, cause=doom, epitaph="Stood just there.")
    doomed.make_character("odd")
    deprive(group.gm, character_ids=[cold.character.pk], need="warmth")
    roll_dice(group.gm, text="d6 who is listening", hidden=True)


def _everyone_checks(group: Group) -> None:
    for player, (stat, reason) in zip(group.players, FEATS, strict=True):
        roll_check(player.by, character_id=player.character.pk, stat=stat, reason=reason)


def _rest(group: Group) -> None:
    everyone = [player.character.pk for player in group.players]
    party_rest(group.gm, resting=everyone, watching=[], supplies=[], dangerous=False)


def _start_a_fight(group: Group, name: str) -> None:
    add_foes(group.gm, kind=FoeKind("Wharf rough", 3), count=2, fight_name=name)
    for player in group.players[:4]:
        _attack(player)


def _attack(player: Player) -> None:
    weapons = tuple(weapon.id for weapon in weapons_of(sheet_of(player.character)) if weapon.id)
    declare(player.by, fighter=player.character, plan=Plan(Move.ATTACK, weapons=weapons[:1]))
