"""An unfinished action keeps the state that it started from, by refusing changes to it."""

from collections.abc import Iterator

from campaigns.models import Campaign
from campaigns.refusal import Refusal
from campaigns.writing import Write
from characters.models import Character, Fight, Foe, Unfinished

CLOCK = "clock"


def check_free(campaign_id: int, keys: set[str], apart_from: int | None = None) -> None:
    if not keys:
        return
    waiting = Unfinished.objects.filter(campaign=campaign_id)
    for pk, holds in waiting.values_list("pk", "holds"):
        if pk != apart_from and keys.intersection(holds):
            asked = waiting.get(pk=pk).asks
            raise Refusal(f"Not yet: an open question is waiting for {asked}, or for the GM.")


def check_nothing_held_changed(write: Write) -> None:
    check_free(write.campaign.pk, set(_keys_changed(write)))


def _keys_changed(write: Write) -> Iterator[str]:
    for identity, change in write.changes.items():
        row, before = write.rows[identity], change.before or {}
        if isinstance(row, Character | Foe | Fight):
            yield row.key
        elif isinstance(row, Campaign) and CLOCK in before:
            yield CLOCK
        for owner in (getattr(row, "character_id", None), before.get("character_id")):
            if owner:
                yield f"character-{owner}"
