import unicodedata
from typing import Any

from django.http import HttpRequest


def folded(name: str) -> str:
    """Two names are the same if they differ only in letter case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """What the login throttle counts by, so that a change of case buys no more guesses."""
    name = (credentials or {}).get("username") or request.POST.get("username", "")
    return folded(name.replace("\0", ""))[:255]
