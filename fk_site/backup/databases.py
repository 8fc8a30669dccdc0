"""The few things that SQLite and PostgreSQL must be asked differently."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.utils import ConnectionHandler

from fk_site.backup.copies import database_file


def ask(sql: str, *values: Any) -> Any:
    """The first column of the first row, if there is one."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        row = cursor.fetchone() if cursor.description else None
    return row[0] if row else None


@contextmanager
def one_moment() -> Iterator[None]:
    """Every read inside sees the same moment, and no writer waits for it."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic():
            ask("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        ask("BEGIN DEFERRED")  # Not `atomic`, which here takes the write lock.
        try:
            yield
        finally:
            connection.rollback()


@contextmanager
def switched_to_sqlite(name: str) -> Iterator[None]:
    """Another file stands in as the default database, which is the one that migrations use."""
    usual = connections[DEFAULT_DB_ALIAS]
    config = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": name}}
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler(config).create_connection(DEFAULT_DB_ALIAS)
    try:
        yield
    finally:
        connection.close()
        connections[DEFAULT_DB_ALIAS] = usual


def last_id(model: type[models.Model]) -> int | None:
    """The highest id ever given out. Undo brings deleted rows back, so none may be used twice."""
    if not isinstance(model._meta.pk, models.AutoField):
        return None
    if connection.vendor == "postgresql":
        sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s)::regclass)"
        last: int | None = ask(sql, model._meta.db_table, model._meta.pk.column)
        return last
    return ask("SELECT seq FROM sqlite_sequence WHERE name = %s", model._meta.db_table) or None


def set_last_id(model: type[models.Model], last: int) -> None:
    table = model._meta.db_table
    if connection.vendor == "postgresql":
        ask("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", table, model._meta.pk.column, last)
    else:
        ask("DELETE FROM sqlite_sequence WHERE name = %s", table)
        ask("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", table, last)


def reserve_ids(model: type[models.Model], count: int) -> Sequence[int]:
    """Rising ids that nothing else will be given."""
    if connection.vendor == "postgresql":
        sql = (
            "SELECT array(SELECT nextval(pg_get_serial_sequence(%s, %s))"
            " FROM generate_series(1, %s))"
        )
        return sorted(ask(sql, model._meta.db_table, model._meta.pk.column, count))
    with transaction.atomic():
        last = last_id(model) or 0
        set_last_id(model, last + count)
    return range(last + 1, last + count + 1)


def as_stored(fields: Sequence[Any], rows: Iterable[Iterable[Any]]) -> list[list[Any]]:
    """Each value as the database takes it. Where a column cannot be empty, None is JSON's null."""
    database = connections[DEFAULT_DB_ALIAS]
    steps = [field.get_db_prep_save if field.null else field.get_db_prep_value for field in fields]
    return [[step(value, database) for step, value in zip(steps, row, strict=True)] for row in rows]


def insert(model: type[models.Model], fields: Sequence[Any], stored: list[list[Any]]) -> None:
    """Not `bulk_create`, which is slower, and stamps today's date on fields that set their own."""
    quote = connection.ops.quote_name
    names, blanks = ", ".join(quote(f.column) for f in fields), ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        sql = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})"
        cursor.executemany(sql, stored)


def in_use() -> bool:
    """Whether any other program has the database open, as a running server always does."""
    if connection.vendor == "postgresql":
        others = (
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND usename IS NOT NULL AND pid <> pg_backend_pid()"
        )
        return bool(ask(others))
    connection.close()
    try:
        with closing(sqlite3.connect(database_file(), timeout=0.5)) as probe:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False
