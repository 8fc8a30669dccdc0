"""Who is really asking. Forwarding headers are believed only from FK_TRUSTED_PROXIES."""

from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from fk_site.errors import problem

Handler = Callable[[HttpRequest], HttpResponse]


def behind_a_proxy(get_response: Handler) -> Handler:
    if not (settings.TRUSTED_PROXIES or settings.SECURE_SSL_REDIRECT):
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        peer = meta.get("REMOTE_ADDR", "")
        scheme = meta.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip()
        if _is_trusted(peer):
            meta["REMOTE_ADDR"] = _first_stranger(peer, meta.get("HTTP_X_FORWARDED_FOR", ""))
            if scheme in ("http", "https"):
                meta["wsgi.url_scheme"] = scheme
        elif scheme == "https" and settings.SECURE_SSL_REDIRECT and not request.is_secure():
            # Otherwise the browser would be sent round to https for ever.
            text = f"If you run the site and {peer} is its proxy, add that to FK_TRUSTED_PROXIES."
            return problem(request, 400, "Unknown proxy", text)
        return get_response(request)

    return middleware


def _first_stranger(peer: str, forwarded_for: str) -> str:
    """Each proxy appends whom it heard from. Anything before that is the client's own word."""
    for hop in reversed(forwarded_for.split(",")):
        if not (_is_trusted(peer) and (address := _address(hop[:64]))):
            break
        peer = str(address)
    return peer


def _is_trusted(text: str) -> bool:
    address = _address(text)
    return address is not None and any(address in net for net in settings.TRUSTED_PROXIES)


@lru_cache(maxsize=1024)
def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def client_of(request: HttpRequest) -> str:
    """What throttles count by. One IPv6 household has a whole /64 of addresses to pick from."""
    address = _address(request.META.get("REMOTE_ADDR", "")) or IPv4Address(0)
    if address.version == 6:
        address = ip_network((address, 64), strict=False).network_address
    return str(address)
