"""An unfinished action keeps the state that it started from, by refusing changes to it."""

from collections.abc import Iterator

from campaigns.models import Campaign
from campaigns.refusal import Refusal
from campaigns.writing import Write
from characters import reading
from characters.models import CalledCheck, Character, Draft, Fight, Foe

CLOCK = "clock"


def check_free(campaign_id: int, keys: set[str], apart_from: int | None = None) -> None:
    if not keys:
        return
    for waiting in reading.unfinished(campaign_id):
        if waiting.pk != apart_from and keys.intersection(waiting.holds):
            asked = waiting.asks
            raise Refusal(f"Not yet: an open question is waiting for {asked}, or for the GM.")


def check_nothing_held_changed(write: Write) -> None:
    check_free(write.campaign.pk, set(_keys_changed(write)))


def sheets_changed(write: Write) -> set[int]:
    """The ids of the characters whose numbers, things, words or ailments have changed."""
    owners: set[int | None] = {character.pk for character, _ in write.changed(Character)}
    for identity, change in write.changes.items():
        owners.add(getattr(write.rows[identity], "character_id", None))
        owners.add((change.before or {}).get("character_id"))
    return set(filter(None, owners))


def _keys_changed(write: Write) -> Iterator[str]:
    yield from (f"character-{pk}" for pk in sheets_changed(write))
    for identity, change in write.changes.items():
        row = write.rows[identity]
        if isinstance(row, CalledCheck | Draft | Fight | Foe):
            yield row.key
        elif isinstance(row, Campaign) and CLOCK in (change.before or {}):
            yield CLOCK
