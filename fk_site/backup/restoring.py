"""Putting a backup, or one of the site's own copies, in place of the data: all of it or none."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from campaigns.models import Campaign
from campaigns.refusal import Refusal
from fk_site.backup import archive, copies
from fk_site.backup.databases import ask, in_use, switched_to_sqlite
from fk_site.backup.files import COMPANIONS, drafting, remove_companions
from fk_site.backup.loading import load
from fk_site.backup.saving import back_up
from fk_site.backup.schema import Migration
from fk_site.models import User

SQLITE_SIGNATURE = b"SQLite format 3\0"


def restore(path: Path, *, force: bool) -> Path | None:
    """Gives the copy of whatever was replaced, if one was kept."""
    with _as_backup(path) as backup:
        migrations = [(app, name) for app, name in archive.checked_heading(backup)["migrations"]]
        _check_not_in_use()
        if (occupied := _holds_data()) and not force:
            raise Refusal("This site already has data. To replace all of it, add --force.")
        if connection.vendor == "sqlite":
            return _replace_file(backup, migrations, keep_old=occupied)
        _replace_tables(backup, migrations)
        return None


@contextmanager
def _as_backup(path: Path) -> Iterator[Path]:
    """A copy is made into a backup first, so that it too restores on either database."""
    with path.open("rb") as file:
        is_copy = file.read(len(SQLITE_SIGNATURE)) == SQLITE_SIGNATURE
    if not is_copy:
        yield path
        return
    with TemporaryDirectory(dir=settings.DATA_DIR, prefix=".fk-") as folder:
        backup = Path(folder) / "backup"
        try:
            with switched_to_sqlite(f"{path.resolve().as_uri()}?mode=ro"):
                if ask("PRAGMA integrity_check(1)") != "ok":
                    raise Refusal(f"{path} is damaged.")
                if User._meta.db_table not in connection.introspection.table_names():
                    raise Refusal(f"{path} is not a Finders Keepers database.")
                back_up(backup)
        except (DatabaseError, ValueError):
            raise Refusal(f"{path} is damaged.") from None
        yield backup


def _check_not_in_use() -> None:
    if in_use():
        raise Refusal("Something is using this site's database. Stop the server, then restore.")


def _holds_data() -> bool:
    """A site that has only been started, with no account and no campaign, has nothing to lose."""
    try:
        present = connection.introspection.table_names()
        return any(
            m._meta.db_table in present and m._base_manager.exists() for m in (User, Campaign)
        )
    except DatabaseError:
        return True  # Unreadable, which is not the same as empty.


def _replace_file(backup: Path, migrations: list[Migration], *, keep_old: bool) -> Path | None:
    database = copies.database_file()
    with drafting(database) as draft:
        with switched_to_sqlite(str(draft)):
            load(backup, migrations)
        _check_not_in_use()
        old = _set_aside(database) if keep_old else None
        remove_companions(database)  # Or the old file's last writes would be played over the new.
    return old


def _set_aside(database: Path) -> Path:
    with suppress(sqlite3.DatabaseError):
        return copies.take_copy(database, "before-restore")
    wreck = database.with_name(f"damaged-{timezone.localtime():%Y-%m-%d-%H%M%S}.sqlite3")
    for ending in ("", *COMPANIONS):
        with suppress(FileNotFoundError):
            shutil.copy(f"{database}{ending}", f"{wreck}{ending}")
    return wreck


def _replace_tables(backup: Path, migrations: list[Migration]) -> None:
    """PostgreSQL can roll back even the dropping of a table."""
    ours = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    with transaction.atomic():
        for table in connection.introspection.table_names():
            if table.startswith(ours):
                ask(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        load(backup, migrations)
