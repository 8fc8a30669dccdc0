"""Rolling on a table at the table, and handing over what turns up."""

import json
import re

from django.core.exceptions import ValidationError

from campaigns import log
from campaigns.models import Seat
from campaigns.plain import from_plain, to_plain
from campaigns.refusal import Refusal
from campaigns.story import Happened, Kind, Line
from characters.acting.act import Act
from characters.acting.actions import action
from characters.inventory.giving import item_from, put
from characters.inventory.reach import minding_the_load
from characters.models import Item
from characters.party.dice import hide
from tables.dice import notation
from tables.mechanics import in_words
from tables.reach import BESTIARY, find_table, listed_for, tables_for
from tables.shelf import Find, inline_dice

A_DIE = re.compile(r"\b[0-9]*d[0-9%]", re.IGNORECASE)


def table_meant(seat: Seat, text: str) -> str:
    """The slug of the table that was typed in a dice field, in full or by its first letters."""
    if inline_dice(text):
        return ""
    if table := find_table(tables_for(seat), text):
        return table.slug
    if not text[0].isalpha() or A_DIE.search(text):
        return ""
    begun = [t for t in listed_for(seat) if t.name.casefold().startswith(text.casefold())]
    if len(begun) == 1:
        return begun[0].slug
    hint = f"{begun[0]} or {begun[1]}?" if begun else notation.EXAMPLES
    raise Refusal(f"“{text}” is not a roll, or a table’s name. {hint}", field="text")


@action
def roll_table(act: Act, *, slug: str, hidden: bool = False) -> None:
    if hidden:
        hide(act)
    if (table := find_table(tables_for(act.seat), slug)) is None:
        raise Refusal("There is no such table.")
    find, story = act.shelf.draw(act.source, table.slug), act.story
    # A secret table's name stays secret, even when a roll on it is open or is revealed later.
    story.tell(
        Kind.ROLL, act.seat.name, f"rolls on {'a table' if table.secret else table}:", find.name
    )
    if find.text:
        story.say(find.text)
    foe = table.slug == BESTIARY
    notes = [f"From {table}"] if table.secret else []
    notes += in_words(find.mechanics, foe=foe, for_gm=True)
    kept = "" if foe else json.dumps(to_plain(find))
    story.lines.append(Line(", ".join(notes), secret=True, find=kept))


@action
def give_find(act: Act, *, event_id: int, character_id: int) -> None:
    """It arrives in the words that were rolled, whatever has become of its table."""
    event = log.visible_to(act.seat).get(pk=event_id)
    if event.undone or not (kept := log.find_in(event.lines)):
        raise Refusal("There is nothing there to give.")
    character = act.character(character_id)
    with minding_the_load(act, character):
        item = put(act, _item_kept_as(kept), character)
    act.story.tell(Kind.THINGS, character.name, "gets", item.name)
    act.story.note(Happened.FIND, f"{character}: {item}", character=character.pk)


def _item_kept_as(kept: str) -> Item:
    """The event may have come from a campaign's file, which anyone could have edited."""
    try:
        item = item_from(from_plain(Find, json.loads(kept)), None)
        item.clean_fields(exclude=["campaign", "character"])
        if b"\0" in f"{item.name}{item.text}".encode():  # Encoding finds half characters too.
            raise ValueError(kept)
    except (ValidationError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Refusal("That entry in the log is damaged. Roll again.") from None
    return item
