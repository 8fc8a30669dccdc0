"""Filling an empty database: the tables of the backup's day, its rows, then today's tables."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor

from campaigns.refusal import Refusal
from fk_site.backup import archive
from fk_site.backup.databases import as_stored, insert, set_last_id
from fk_site.backup.saving import ROWS_AT_ONCE
from fk_site.backup.schema import Migration, models_after

MISMATCH = "That backup's tables are not the ones that this Finders Keepers knows."


def load(path: Path, migrations: list[Migration]) -> None:
    tables = {m._meta.db_table: m for m in models_after(migrations, if_unknown=archive.TOO_NEW)}
    _migrate_to(migrations)
    with transaction.atomic():
        # A migration may have made rows, which the backup holds too.
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), list(tables)))
        for heading, rows in _by_table(archive.records(path)):
            if heading["table"] not in tables:
                raise Refusal(MISMATCH)
            model = tables.pop(heading["table"])
            _insert(model, heading["columns"], rows)
            if heading["last_id"]:
                set_last_id(model, heading["last_id"])
        if tables:
            raise Refusal(MISMATCH)
        connection.check_constraints()
    executor = MigrationExecutor(connection, _after_a_step)
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def _after_a_step(action: str, *_: Any) -> None:
    """Inside PostgreSQL's one transaction, leave foreign keys as a commit would have left them."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def _migrate_to(migrations: list[Migration]) -> None:
    executor = MigrationExecutor(connection, _after_a_step)
    # Only the latest, since Django takes any other target as a wish to go back to it.
    nodes = executor.loader.graph.node_map
    earlier = {parent.key for key in migrations for parent in nodes[key].parents}
    executor.migrate([key for key in migrations if key not in earlier])


def _by_table(records: Iterable[Any]) -> Iterator[tuple[dict[str, Any], Iterator[Any]]]:
    heading: dict[str, Any] = {}

    def latest_heading(record: Any) -> dict[str, Any]:
        nonlocal heading
        heading = record if isinstance(record, dict) else heading
        return heading

    for table, group in groupby(records, latest_heading):
        yield table, islice(group, 1, None)


def _insert(model: type[models.Model], columns: list[str], rows: Iterator[Any]) -> None:
    known = {field.attname: field for field in model._meta.concrete_fields}
    if sorted(columns) != sorted(known):
        raise Refusal(MISMATCH)
    fields = [known[name] for name in columns]
    parsed = ([f.to_python(value) for f, value in zip(fields, row, strict=True)] for row in rows)
    while batch := as_stored(fields, islice(parsed, ROWS_AT_ONCE)):
        insert(model, fields, batch)
