"""Django's own sessions and logins, read through prepared queries, since every request does."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.prepared import prepared
from fk_site.models import User

BACKEND = "fk_site.accounts.sessions.Backend"


@prepared
def _sessions(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


@prepared
def _users(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for session in _sessions(self.session_key or ""):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        self._session_key = None
        return {}


class Backend(ModelBackend):
    def get_user(self, user_id: Any) -> User | None:
        return next(filter(self.user_can_authenticate, _users(user_id)), None)
