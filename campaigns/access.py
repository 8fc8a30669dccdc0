"""The one way in: fetch and authorise together. Outsiders get 404, the wrong role 403."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns import log
from campaigns.models import Event, Seat

Row = TypeVar("Row", bound=models.Model)


def seats_of(request: HttpRequest) -> models.QuerySet[Seat]:
    if not request.user.is_authenticated:
        return Seat.objects.none()
    return Seat.objects.filter(user=request.user.pk, left=None).select_related("campaign")


def member(request: HttpRequest, campaign_id: int) -> Seat:
    try:
        return seats_of(request).get(campaign=campaign_id)
    except Seat.DoesNotExist:
        raise Http404 from None


def gm(request: HttpRequest, campaign_id: int) -> Seat:
    seat = member(request, campaign_id)
    require(seat.is_gm)
    return seat


def within(seat: Seat, model: type[Row], pk: int) -> Row:
    """A row of the seat's own campaign."""
    return get_object_or_404(model, campaign=seat.campaign_id, pk=pk)


def own_seat_or_as_gm(request: HttpRequest, campaign_id: int, seat_id: int) -> tuple[Seat, Seat]:
    """The viewer's seat, and the seat that they are acting for."""
    seat = member(request, campaign_id)
    other = within(seat, Seat, seat_id)
    require(seat.is_gm or other == seat)
    return seat, other


def event(seat: Seat, event_id: int) -> Event:
    return get_object_or_404(log.visible_to(seat), pk=event_id)


def require(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied
