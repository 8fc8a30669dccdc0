from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.pages import live_page
from characters.freezing import rules_of
from characters.rulebook.figures import figures
from characters.rules.editions import EDITIONS, LATEST
from characters.rules.ruleset import Ruleset


@require_safe
def of_a_campaign(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = access.member(request, campaign_id)
    return live_page(
        request, seat, "rulebook/campaign.html", lambda: figures(rules_of(seat.campaign))
    )


@login_not_required
@require_safe
def of_an_edition(request: HttpRequest, edition: str = LATEST) -> HttpResponse:
    """The rules with every setting as it comes, or with all of the optional ones that only add."""
    if edition not in EDITIONS:
        raise Http404
    rules = Ruleset(EDITIONS[edition])
    return render(request, "rulebook/edition.html", figures(rules) | {"editions": list(EDITIONS)})
