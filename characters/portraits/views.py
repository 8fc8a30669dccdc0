from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_GET

from campaigns import access
from characters.models import Character
from characters.portraits.ink import draw_portrait


@require_GET
@cache_control(private=True, max_age=365 * 86400, immutable=True)
def portrait(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    """Pages add the portrait's version to this address, so it can be kept for good."""
    character = access.within(access.member(request, campaign_id), Character, character_id)
    return HttpResponse(draw_portrait(character.portrait_seed), "image/svg+xml")
