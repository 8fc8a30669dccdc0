"""Reading the environment variables that configure a site."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
import platformdirs
import tzlocal
from django.core.exceptions import ImproperlyConfigured


def data_dir() -> Path:
    chosen = os.environ.get("FK_DATA_DIR") or platformdirs.user_data_dir("finders-keepers", False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"Cannot use {folder} for data ({error.strerror}). Set FK_DATA_DIR."
        raise ImproperlyConfigured(message) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("FK_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Written whole and then moved, so that a crash never leaves half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        if path.exists():
            Path(draft.name).unlink()
        else:
            Path(draft.name).replace(path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "finders-keepers.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    try:
        config = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        config = {}
    if config.get("ENGINE") != "django.db.backends.postgresql":
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME. "
            "Leave it unset for SQLite."
        )
    options: Any = config.get("OPTIONS", {})
    return config | {"OPTIONS": {"connect_timeout": 5, **options}}


def public_url() -> SplitResult | None:
    text = os.environ.get("FK_PUBLIC_URL", "").strip().rstrip("/")
    if not text:
        return None
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.path or url.query:
        raise ImproperlyConfigured(
            f"FK_PUBLIC_URL must look like https://games.example.org, with no path, not {text}."
        )
    return url


def time_zone() -> str:
    """The machine's own zone, or the one that TZ names."""
    try:
        return tzlocal.get_localzone_name() or "UTC"
    except (LookupError, ValueError):
        return "UTC"
