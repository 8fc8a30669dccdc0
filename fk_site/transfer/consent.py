"""A GM's import joins the party at once. A player's waits for a GM to look it over."""

from django.db.models import QuerySet

from campaigns.models import Seat
from campaigns.refusal import Refusal
from campaigns.story import Audience, Kind
from campaigns.writing import Actor, Write, writing
from characters.models import Character
from fk_site.models import Arrival
from fk_site.transfer.character_files import read_character, take_in

MOST_WAITING = 3  # For each seat.


def arrivals_for(seat: Seat) -> QuerySet[Arrival]:
    """A GM sees them all, and a player their own."""
    arrivals = Arrival.objects.filter(campaign=seat.campaign_id).defer("file")
    return arrivals if seat.is_gm else arrivals.filter(seat=seat.pk)


def import_character(by: Actor, *, raw: bytes, seat_id: int) -> Character | None:
    """The character or, while they wait, nothing. `seat_id` is a GM's choice of player."""
    traveller = read_character(raw)
    with writing(by) as write:
        if write.seat.is_gm:
            return take_in(write, traveller, write.campaign.seats.get(pk=seat_id))
        traveller.check_fits(write.campaign)
        if arrivals_for(write.seat).count() >= MOST_WAITING:
            raise Refusal(f"You already have {MOST_WAITING} characters waiting for the GM.")
        seat, name = write.seat, traveller.character.name
        Arrival.objects.create(
            campaign=seat.campaign_id, seat=seat.pk, player=seat.name, name=name, file=raw
        )
        write.story.tell(Kind.CAMPAIGN, seat.name, f"asks to bring in {name}")
        write.story.audience = Audience.GM_AND_ACTOR
    return None


def admit(by: Actor, *, arrival: Arrival) -> Character:
    traveller = read_character(bytes(arrival.file))
    with writing(by) as write:
        _settle(write, arrival)
        return take_in(write, traveller, write.campaign.seats.get(pk=arrival.seat))


def turn_away(by: Actor, *, arrival: Arrival) -> None:
    """A GM declines, or the player thinks better of it."""
    with writing(by) as write:
        _settle(write, arrival)
        if write.seat.pk == arrival.seat:
            write.story.tell(
                Kind.CAMPAIGN, write.seat.name, f"will not bring in {arrival} after all"
            )
            write.story.audience = Audience.GM_AND_ACTOR
        else:
            write.story.tell(
                Kind.CAMPAIGN, write.seat.name, f"declines {arrival.player}’s {arrival}"
            )


def _settle(write: Write, arrival: Arrival) -> None:
    if not arrivals_for(write.seat).filter(pk=arrival.pk).delete()[0]:
        raise Refusal("That has already been answered.")
