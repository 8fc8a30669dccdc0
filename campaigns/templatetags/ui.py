"""The small pieces that every page is made of. Built in, so templates need not load them."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns import prose, wording
from campaigns.log import Seen

register = template.Library()
register.filter("signed", wording.signed)
register.filter("counted", wording.counted)
register.filter("markdown", prose.to_html)

MOST_PIPS = 12
MOST_STEPS_UNFOLDED = 5
MOST_TEXT_UNFOLDED = 600
EVENTS_CACHED = 3000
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


@register.filter
def percent(chance: Fraction) -> str:
    return wording.percent(chance)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = static("fk/vendor/lucide/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
@cache
def asset(path: str) -> str:
    return static(f"fk/{path}")


@lru_cache(maxsize=8192)
def _reversed(name: str, *ids: Any) -> str:
    return reverse(name, args=ids)


@register.simple_tag(takes_context=True)
def here(context: template.Context, name: str, *ids: Any) -> str:
    """The URL of a route in the campaign being shown: `{% here "sheet" character.pk %}`."""
    return _reversed(name, context["campaign"].pk, *ids)


@register.simple_tag(takes_context=True)
def href(context: template.Context, name: str) -> SafeString:
    """The attributes of a link in the campaign's navigation."""
    url = here(context, name)
    shown = context.get("path") or context["request"].path
    return format_html('href="{}" aria-current="{}"', url, "page" if url == shown else "false")


@register.simple_tag
def die(rolled: Any) -> SafeString:
    """Takes a `Die`, or one as an event stores it."""
    values = rolled if isinstance(rolled, dict) else vars(rolled)
    return _die(int(values["sides"]), int(values["face"]), bool(values["kept"]))


@lru_cache(maxsize=512)
def _die(sides: int, face: int, kept: bool) -> SafeString:
    return format_html(
        '<span class="die d{0}{1}" role="img" aria-label="{2} on d{0}{3}">{2}</span>',
        sides,
        "" if kept else " dropped",
        face,
        "" if kept else ", dropped",
    )


@register.simple_tag
def pips(filled: int, total: int) -> SafeString:
    """A dot for each point, or a bar when there are too many to count at a glance."""
    if total > MOST_PIPS:
        return format_html('<meter max="{}" value="{}" aria-hidden="true"></meter>', total, filled)
    dots = '<i class="on"></i>' * filled + "<i></i>" * (total - filled)
    return mark_safe(f'<span class="pips" aria-hidden="true">{dots}</span>')


def _takers(context: template.Context) -> tuple[tuple[int, str, str], ...]:
    """Who can be handed a find: id, name, and first name if that is enough. One query a page."""
    page: dict[Any, Any] = context.render_context.dicts[0]
    if _takers not in page:
        living = context["campaign"].characters.filter(status="alive").values_list("pk", "name")
        party = [(pk, name, name.partition(" ")[0]) for pk, name in living]
        distinct = len({first for _, _, first in party}) == len(party)
        page[_takers] = tuple((pk, name, first if distinct else name) for pk, name, first in party)
    return tuple(page[_takers])


_events: dict[tuple[Any, ...], SafeString] = {}


@register.simple_tag(takes_context=True)
def event(context: template.Context, seen: Seen, prefix: str = "event") -> SafeString:
    """Most of a log is the same from one revision to the next, so each entry is drawn once."""
    takers = _takers(context) if seen.can_give else ()
    view = (prefix, len(seen.lines), seen.undone, seen.can_undo, seen.can_reveal, takers)
    key = (seen.pk, seen.created, seen.actor, *view)
    if (html := _events.get(key)) is None:
        if len(_events) >= EVENTS_CACHED:
            _events.clear()
        values = {"event": seen, "prefix": prefix, "symbol": KIND_ICONS.get(seen.kind, "dices")}
        values |= {"campaign": context["campaign"], "takers": takers}
        length = sum(len(line["text"]) for line in seen.lines)
        values["folded"] = len(seen.lines) > MOST_STEPS_UNFOLDED or length > MOST_TEXT_UNFOLDED
        html = render_to_string("campaigns/event.html", values)
        html = _events[key] = mark_safe(html)
    return html
