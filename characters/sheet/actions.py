"""Changes to a sheet that no die decides."""

from dataclasses import replace

from campaigns.editing import check_unchanged
from campaigns.refusal import Refusal
from campaigns.story import Kind
from campaigns.writing import Actor, writing
from characters.acting.act import Act
from characters.acting.actions import action
from characters.models import Character

LABELS = {"hp": "HP", "base_hp": "Base HP", "coins": "Coins"}


@action
def rename(act: Act, *, character_id: int, name: str) -> None:
    character = act.character(character_id)
    if name != character.name:
        act.story.tell(Kind.CHARACTER, character.name, f"is now called {name}")
        character.name = name
        act.write.save(character)


@action
def correct(act: Act, *, character_id: int, values: dict[str, int]) -> None:
    """The GM sets numbers outright. `values` holds only those that were changed."""
    character = act.character(character_id)
    sheet = act.sheet(character)
    old = {name: getattr(character, name) for name in LABELS} | character.stats
    new = old | values
    stats = tuple((name, new[name]) for name, _ in sheet.stats)
    sheet = replace(sheet, hp=new["hp"], base_hp=new["base_hp"], stats=stats)
    if "hp" in values and sheet.hp > sheet.max_hp(act.rules):
        raise Refusal(f"HP cannot be above the max of {sheet.max_hp(act.rules)}.", field="hp")
    character.coins = new["coins"]
    act.store(sheet)
    for name, value in (new | {"hp": character.hp}).items():
        if value != old[name]:
            act.story.say(f"{LABELS.get(name, name)}: {old[name]} to {value}")
    if act.story.lines:
        act.story.tell(Kind.CHARACTER, character.name, f"is corrected by {act.seat}")


@action
def hand_over(act: Act, *, character_id: int, seat_id: int) -> None:
    """The XP bank stays with its seat."""
    character = act.character(character_id, dead_or_alive=True)
    character.seat = act.campaign.seats.get(pk=seat_id)
    act.write.save(character)
    act.story.tell(Kind.CHARACTER, character.name, f"is now played by {character.seat}")


def write_notes(by: Actor, *, character_id: int, notes: str, based_on: str) -> None:
    with writing(by) as write:
        character = write.one(Character, character_id)
        if not character.alive:
            raise Refusal(f"{character} is {character.status}, and the sheet is closed.")
        check_unchanged(character.notes, based_on=based_on, typed=notes)
        character.notes = notes
        character.save(update_fields=["notes"])
