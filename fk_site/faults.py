"""Telling bugs, which deserve a traceback, from trouble outside the app, which needs one line."""

import logging
import sqlite3

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError

_SQLITE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
# PostgreSQL's classes for a lost connection, a lack of room and a shutdown. libpq's own have none.
_POSTGRES = ("08", "53", "57", "")


def is_outage(error: BaseException | None) -> bool:
    """Whether the database is down, full or too busy, rather than asked the wrong thing."""
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    if isinstance(cause := error.__cause__, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE
    return (getattr(cause, "sqlstate", None) or "")[:2] in _POSTGRES


class Brief(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if is_outage(error):
            record.msg, record.args = f"{record.getMessage()} ({' '.join(str(error).split())})", ()
        if is_outage(error) or isinstance(error, SuspiciousOperation):
            record.exc_info = record.exc_text = None
            # Django's advice names a setting that nobody here can edit.
            record.msg = str(record.msg).replace("to ALLOWED_HOSTS", "as FK_PUBLIC_URL")
        return True
