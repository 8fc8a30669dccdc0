"""Queries whose SQL is built once. Building it takes several times as long as running it.

    @prepared
    def _scars(character_id: int, *, cured: bool) -> QuerySet[Ailment]:
        return Ailment.objects.filter(character=character_id, cured=cured)

    _scars(7, cured=False)  # a list

This is only for the few queries that every tap and every live update makes. Positional arguments
are ids or keys, which the function may do nothing with but filter. Keyword arguments can be
anything hashable, and each set of them gets SQL of its own.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
_Build = Callable[..., QuerySet[Any, Any]]

STATEMENTS_KEPT = 128  # For each connection.
_FIRST_STAND_IN = 2_123_456_000  # Fits any integer column, and is no constant of ours.


class _Statement:
    """A queryset whose compiler has done its work. Django still runs it, and makes the rows."""

    def __init__(self, build: _Build, kinds: tuple[type, ...], /, **shape: Any) -> None:
        self._stand_ins = [kind(_FIRST_STAND_IN + n) for n, kind in enumerate(kinds)]
        rows: Any = build(*self._stand_ins, **shape)
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self._rows, self._compiler = rows, compiler
        self._sql, self._parameters = compiler.as_sql()
        if any(isinstance(key, str) and key not in self._parameters for key in self._stand_ins):
            raise TypeError(f"{build.__name__} was given a string where it filters by a number.")
        converters = compiler.get_converters([column[0] for column in compiler.select])
        compiler.get_converters = lambda _: converters
        rows.query.get_compiler = lambda *_, **__: compiler

    def run(self, ids: tuple[Any, ...]) -> list[Any]:
        real = dict(zip(self._stand_ins, ids, strict=True))
        parameters = [real.get(value, value) for value in self._parameters]
        self._compiler.as_sql = lambda: (self._sql, parameters)
        return list(self._rows._iterable_class(self._rows))


def _statements() -> Callable[..., _Statement]:
    """They belong to a connection, and so to one thread."""
    connection: Any = connections[DEFAULT_DB_ALIAS]
    if not hasattr(connection, "prepared"):
        connection.prepared = lru_cache(STATEMENTS_KEPT)(_Statement)
    statements: Callable[..., _Statement] = connection.prepared
    return statements


def prepared(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    @wraps(build)
    def run(*ids: Arguments.args, **shape: Arguments.kwargs) -> list[Row]:
        if not ids:
            return []  # As with `pk__in=()`.
        kinds = tuple(str if isinstance(value, str) else int for value in ids)
        return _statements()(build, kinds, **shape).run(ids)

    return run
