"""What everybody's live pages are drawn from, read once for each revision.

After a change, every screen at the table asks at the same moment. The first reads, and the rest
share what it read, so nothing here may be changed, and it holds secrets that pages must leave out.
"""

from collections.abc import Callable
from functools import lru_cache
from threading import RLock
from typing import Any, TypeVar

from campaigns.models import Campaign, Seat
from characters.cards import Card, cards_of
from characters.fights.planning import current_fight
from characters.models import CalledCheck, Fight, Foe, Status, Unfinished

SCENES_KEPT = 24
Part = TypeVar("Part")


class Scene:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._parts: dict[str, Any] = {}
        self._lock = RLock()

    def once(self, name: str, read: Callable[[], Part]) -> Part:
        with self._lock:
            if name not in self._parts:
                self._parts[name] = read()
            part: Part = self._parts[name]
            return part

    @property
    def party(self) -> list[Card]:
        def read() -> list[Card]:
            living = self.campaign.characters.filter(status=Status.ALIVE).select_related("seat")
            return cards_of(self.campaign, living)

        return self.once("party", read)

    def party_for(self, seat: Seat) -> list[Card]:
        return [card.seen_by(seat) for card in self.party]

    @property
    def fight(self) -> Fight | None:
        return self.once("fight", lambda: current_fight(self.campaign.pk))

    @property
    def foes(self) -> list[Foe]:
        return self.once("foes", lambda: list(self.fight.foes.all()) if self.fight else [])

    @property
    def unfinished(self) -> list[Unfinished]:
        waiting = self.campaign.unfinished
        return self.once("unfinished", lambda: list(waiting.prefetch_related("asks")))

    @property
    def called(self) -> list[CalledCheck]:
        def read() -> list[CalledCheck]:
            # Seldom is a call open, so the first query is the cheap one.
            calls = list(self.campaign.calls.filter(closed=False).values_list("pk", flat=True))
            if not calls:
                return []
            return list(CalledCheck.objects.filter(call__in=calls).select_related("call", "roller"))

        return self.once("called", read)


def scene_of(campaign: Campaign) -> Scene:
    return _scene_at(campaign, campaign.revision)


@lru_cache(maxsize=SCENES_KEPT)
def _scene_at(campaign: Campaign, revision: int) -> Scene:
    return Scene(campaign)


forget_scenes = _scene_at.cache_clear
