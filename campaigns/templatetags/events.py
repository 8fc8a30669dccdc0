"""An entry in the log. Most stay the same from one revision to the next, so each is drawn once."""

from collections.abc import Callable, Iterable
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.log import Seen
from campaigns.models import Campaign

register = template.Library()

MOST_STEPS_UNFOLDED = 5
MOST_TEXT_UNFOLDED = 600
EVENTS_CACHED = 10_000
KIND_ICONS = {
    "roll": "dices",
    "harm": "swords",
    "healing": "heart-pulse",
    "fight": "swords",
    "time": "hourglass",
    "xp": "sparkles",
    "character": "user",
    "things": "package",
    "magic": "wand-sparkles",
    "campaign": "users",
    "undo": "undo-2",
}

# Each gives the ids and names of those who can be handed a find.
takers: list[Callable[[Campaign], Iterable[tuple[int, str]]]] = []
_drawn: dict[tuple[Any, ...], SafeString] = {}


def _takers(campaign: Campaign) -> tuple[tuple[int, str, str], ...]:
    """Id, name, and first name if that is enough to tell them apart."""
    party = [(pk, name, name.partition(" ")[0]) for some in takers for pk, name in some(campaign)]
    distinct = len({first for _, _, first in party}) == len(party)
    return tuple((pk, name, first if distinct else name) for pk, name, first in party)


@register.simple_tag(takes_context=True)
def event(context: template.Context, seen: Seen, prefix: str = "event") -> SafeString:
    campaign = context["campaign"]
    offered = _takers(campaign) if seen.can_give else ()
    view = (prefix, len(seen.lines), seen.undone, seen.can_undo, seen.can_reveal, offered)
    key = (seen.pk, seen.created, seen.actor, *view)
    if (html := _drawn.get(key)) is None:
        if len(_drawn) >= EVENTS_CACHED:
            _drawn.clear()
        length = sum(len(line["text"]) for line in seen.lines)
        values = {
            "event": seen,
            "prefix": prefix,
            "symbol": KIND_ICONS.get(seen.kind, "dices"),
            "campaign": campaign,
            "takers": offered,
            "folded": len(seen.lines) > MOST_STEPS_UNFOLDED or length > MOST_TEXT_UNFOLDED,
        }
        html = _drawn[key] = mark_safe(render_to_string("campaigns/event.html", values))
    return html
