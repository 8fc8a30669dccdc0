"""Queries whose SQL is built once. Building it takes several times as long as running it.

    @prepared
    def _scars(character_id: int, *, cured: bool) -> QuerySet[Ailment]:
        return Ailment.objects.filter(character=character_id, cured=cured)

    _scars(7, cured=False)  # a list

This is only for the few queries that every tap and every live update makes. Positional arguments
are ids, which the function may do nothing with but filter. Keyword arguments can be anything
hashable, and each set of them gets SQL of its own.
"""

from collections.abc import Callable
from copy import copy
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")

SHAPES_KEPT = 64
_FIRST_STAND_IN = 2_123_456_000  # Fits any integer column, and is no constant of ours.


class _Statement:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], ids: int, **shape: Any) -> None:
        self._stand_ins = range(_FIRST_STAND_IN, _FIRST_STAND_IN + ids)
        self._rows = build(*self._stand_ins, **shape)
        self._compiler = self._rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = self._compiler.as_sql()

    def run(self, *ids: Any) -> list[Any]:
        """Django does the running and makes the rows, with copies that keep threads apart."""
        real = dict(zip(self._stand_ins, ids, strict=True))
        parameters = [real.get(value, value) for value in self._parameters]
        compiler: Any = copy(self._compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (self._sql, parameters)
        query: Any = copy(self._rows.query)
        query.get_compiler = lambda *_, **__: compiler
        make_rows: Any = self._rows._iterable_class
        return list(make_rows(QuerySet(self._rows.model, query)))


def prepared(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    statement: Callable[..., _Statement] = lru_cache(SHAPES_KEPT)(_Statement)

    @wraps(build)
    def run(*ids: Arguments.args, **shape: Arguments.kwargs) -> list[Row]:
        # Asked for the rows of no ids at all, as with `pk__in=()`.
        return statement(build, len(ids), **shape).run(*ids) if ids else []

    return run
