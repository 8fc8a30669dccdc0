"""Whose tables a person may edit: a GM their campaigns', and a site owner the shared ones."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest
from django.urls import reverse

from campaigns import access
from campaigns.models import Campaign

SHARED = "shared"


@dataclass(frozen=True)
class Scope:
    """A campaign's tables or, with no campaign, the shared ones."""

    campaign: Campaign | None

    def __str__(self) -> str:
        return self.campaign.name if self.campaign else "Shared tables"

    @property
    def campaign_id(self) -> int | None:
        return self.campaign.pk if self.campaign else None

    @property
    def key(self) -> str:
        return str(self.campaign_id or SHARED)

    @property
    def query(self) -> str:
        return f"?campaign={self.key}"

    @property
    def list_url(self) -> str:
        return reverse("admin:tables_table_changelist") + self.query


def scopes_of(request: HttpRequest) -> list[Scope]:
    """Owning the site opens no campaign: its owner may be a player there."""
    if "table_scopes" not in vars(request):
        seats = access.seats_of(request).filter(is_gm=True, campaign__archived=False)
        shared = [Scope(None)] if request.user.is_superuser else []
        vars(request)["table_scopes"] = shared + [Scope(seat.campaign) for seat in seats]
    return list(vars(request)["table_scopes"])


def scope_with(request: HttpRequest, campaign_id: int | None) -> Scope:
    return _named(request, str(campaign_id or SHARED))


def chosen_scope(request: HttpRequest) -> Scope:
    """The one that the address names, or else the first."""
    return _named(request, request.GET.get("campaign", ""))


def _named(request: HttpRequest, key: str) -> Scope:
    for scope in scopes_of(request):
        if key in ("", scope.key):
            return scope
    raise Http404
