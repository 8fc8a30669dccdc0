"""What is done for the whole table: dice, called checks, rests and time."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import access
from campaigns.models import Seat
from campaigns.pages import Context, actor, done, drawer, menu, posted, submit, valid_or_refuse
from campaigns.refusal import Refusal
from characters.access import character_as_gm, living, plays
from characters.cards import cards_for
from characters.freezing import rules_of
from characters.models import Call, CalledCheck, Character
from characters.party import calls, clock, forms
from characters.party.dice import roll_dice
from characters.party.finds import give_find, roll_table, table_meant
from characters.recovery.healing import party_rest
from characters.rules.clock import time_of
from tables.reach import listed_for


def _party(seat: Seat) -> list[Character]:
    if not (party := living(seat)):
        raise Refusal("There is nobody in the party yet.")
    return party


def _roller(request: HttpRequest, seat: Seat) -> Character | None:
    """Whose stats a roll may add: the sheet on show, or else a player's newest character."""
    theirs = {str(c.pk): c for c in living(seat) if plays(seat, c)}
    newest = None if seat.is_gm else next(reversed(theirs.values()), None)
    return theirs.get(request.GET.get("character", ""), newest)


def _roll(request: HttpRequest, seat: Seat, data: Context) -> None:
    by, text, hidden = actor(request, seat), data["text"], data["hidden"]
    if table := data["table"] or table_meant(seat, text):
        roll_table(by, slug=table, hidden=hidden)
    else:
        roller = _roller(request, seat)
        roll_dice(by, text=text, character_id=roller.pk if roller else None, hidden=hidden)


@require_http_methods(["GET", "POST"])
def dice(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = access.member(request, campaign_id)
    return drawer(
        request,
        seat,
        forms.DiceForm(posted(request), rules=rules_of(seat.campaign)),
        lambda data: _roll(request, seat, data),
        title="Dice",
        button="Roll",
        template="party/dice.html",
        tray=rules_of(seat.campaign).tray,
        tables=listed_for(seat),
    )


@require_POST
def quick_roll(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = access.member(request, campaign_id)
    form = forms.DiceForm(request.POST, rules=rules_of(seat.campaign))
    _roll(request, seat, valid_or_refuse(form))
    return done()


@require_POST
def give(request: HttpRequest, campaign_id: int, event_id: int, character_id: int) -> HttpResponse:
    seat, character = character_as_gm(request, campaign_id, character_id)
    event = access.event(seat, event_id)
    give_find(actor(request, seat), event_id=event.pk, character_id=character.pk)
    return done()


@require_http_methods(["GET", "POST"])
def call(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = access.gm(request, campaign_id)
    return drawer(
        request,
        seat,
        forms.CallForm(posted(request), rules=rules_of(seat.campaign), characters=_party(seat)),
        lambda data: calls.call_for_check(actor(request, seat), **data),
        title="Call for a check",
        button="Call for it",
    )


@require_POST
def answer_call(request: HttpRequest, campaign_id: int, check_id: int) -> HttpResponse:
    seat = access.member(request, campaign_id)
    check = access.within(seat, CalledCheck, check_id)
    access.require(plays(seat, check.roller))
    calls.answer_call(actor(request, seat), check_id=check.pk)
    return done()


@require_POST
def close_call(request: HttpRequest, campaign_id: int, call_id: int) -> HttpResponse:
    seat = access.gm(request, campaign_id)
    calls.close_call(actor(request, seat), call_id=access.within(seat, Call, call_id).pk)
    return done()


@require_http_methods(["GET", "POST"])
def rest(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = access.gm(request, campaign_id)
    form = forms.RestForm(posted(request), cards=cards_for(seat, _party(seat)))
    dangerous = "dangerous" in request.POST
    return drawer(
        request,
        seat,
        form,
        lambda _: party_rest(actor(request, seat), dangerous=dangerous, **form.parts()),
        title="Party rest",
        template="party/rest.html",
    )


@require_http_methods(["GET", "POST"])
def time(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """A GET with `days` answers with what is at stake over that many days."""
    seat = access.gm(request, campaign_id)
    form = forms.ClockForm(posted(request) or request.GET or None)

    def advance(data: Context) -> None:
        clock.advance_clock(actor(request, seat), step=data["step"] or "days", days=data["days"])

    if request.method == "POST" and (response := submit(form, advance)):
        return response
    days = form.cleaned_data["days"] if form.is_valid() else 1
    now, cards = seat.campaign.clock, cards_for(seat, living(seat))
    *steps, (_, _, stakes) = [
        (step, label, clock.at_stake(cards, now, clock.seconds_in(step, now, days)))
        for step, label in clock.STEPS.items()
    ]
    template = "party/clock.html#stakes" if request.GET else "party/clock.html"
    title = f"It is {time_of(now)}"
    return menu(request, seat, template, form=form, title=title, steps=steps, stakes=stakes)
