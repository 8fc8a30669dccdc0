"""A game night in brief. It is read from the log each time, so an undo corrects it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils import dateformat, timezone

from campaigns.models import Event, GameNight
from campaigns.story import Audience, Happened
from campaigns.wording import listed

MOST_LINES = 30
# A heading, its icon on the page, and its emoji in a chat.
HEADINGS = {
    Happened.FIGHT: ("Fights", "swords", "⚔️"),
    Happened.SCAR: ("Scars", "heart-pulse", "🩸"),
    Happened.CURE: ("Cures", "flask-conical", "🌿"),
    Happened.DEATH: ("Deaths", "skull", "💀"),
    Happened.ARRIVAL: ("New faces", "user", "👋"),
    Happened.FIND: ("Finds", "package", "🎒"),
    Happened.XP: ("XP", "sparkles", "✨"),
}


@dataclass(frozen=True)
class Section:
    heading: str
    icon: str
    emoji: str
    lines: list[str]


@dataclass(frozen=True)
class Recap:
    night: GameNight
    present: str
    sections: list[Section]

    @property
    def for_chat(self) -> str:
        """Plain text, since every chat app has its own idea of Markdown."""
        night = self.night
        day = dateformat.format(timezone.localtime(night.started), "l j F Y")
        company = f", with {self.present}" if self.present else ""
        paragraphs = [f"{night.campaign.name}\n{night.heading}\n{day}{company}", night.notes]
        for section in self.sections:
            lines = "".join(f"\n• {line}" for line in section.lines)
            paragraphs.append(f"{section.emoji} {section.heading}{lines}")
        return "\n\n".join(filter(None, paragraphs))


def public_facts(events: QuerySet[Event], most_events: int | None = None) -> Iterator[Any]:
    """What the whole table saw happen, and nobody has undone."""
    told = events.filter(audience=Audience.EVERYONE, undone=False).exclude(facts=[])
    for facts in told.values_list("facts", flat=True)[:most_events]:
        yield from facts


def recap_of(night: GameNight) -> Recap:
    told: dict[str, Counter[str]] = defaultdict(Counter)
    for fact in public_facts(night.events.order_by("pk")):
        told[fact["what"]][fact["text"]] += 1
    sections = [
        Section(*heading, _lines(told[what])) for what, heading in HEADINGS.items() if told[what]
    ]
    return Recap(night, listed(night.attendances.values_list("seat__name", flat=True)), sections)


def _lines(told: Counter[str]) -> list[str]:
    lines = [text if times == 1 else f"{text} (×{times})" for text, times in told.items()]
    if len(lines) <= MOST_LINES:
        return lines
    return [*lines[: MOST_LINES - 1], f"…and {len(lines) - MOST_LINES + 1} more"]
