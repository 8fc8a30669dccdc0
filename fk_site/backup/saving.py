"""Backing up: every row of every table at one moment, a few rows in memory at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.db import connection, models
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from campaigns.refusal import Refusal
from fk_site.backup import archive
from fk_site.backup.databases import last_id, one_moment
from fk_site.backup.files import drafting
from fk_site.backup.schema import models_after

ROWS_AT_ONCE = 500


def back_up(path: Path) -> None:
    """Changes nothing, not even to migrate: an older release may still be serving this data."""
    with one_moment(), drafting(path) as draft:
        migrations = sorted(MigrationRecorder(connection).applied_migrations())
        if not migrations:
            raise Refusal("There is no site here to back up. Check FK_DATA_DIR and DATABASE_URL.")
        newer = "That data belongs to a newer Finders Keepers. Upgrade this one first."
        tables = models_after(migrations, if_unknown=newer)
        archive.write(draft, {"made": timezone.now(), "migrations": migrations}, _records(tables))


def _records(tables: list[type[models.Model]]) -> Iterator[Any]:
    for model in tables:
        columns = [field.attname for field in model._meta.concrete_fields]
        yield {"table": model._meta.db_table, "columns": columns, "last_id": last_id(model)}
        yield from model._base_manager.order_by("pk").values_list(*columns).iterator(ROWS_AT_ONCE)
