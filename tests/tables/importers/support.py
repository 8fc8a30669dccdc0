"""Short ways to look at what was read."""

from pathlib import Path

import pytest

from tables.importers import ReadTable, Unreadable, read_tables

SAMPLES = Path(__file__).parent / "samples"

Odds = dict[str, float]


def odds_of(table: ReadTable) -> Odds:
    return {f"{entry.name} {entry.text}".strip(): entry.weight for entry in table.entries}


def odds(data: bytes | str) -> Odds:
    """The words and weights of the file's only table."""
    (table,) = read_tables(data).tables
    return odds_of(table)


def named(data: bytes | str) -> dict[str, Odds]:
    return {table.name: odds_of(table) for table in read_tables(data, fallback_name="?").tables}


def parts(data: bytes | str) -> list[tuple[str, str]]:
    return [(entry.name, entry.text) for entry in read_tables(data).tables[0].entries]


def warnings(data: bytes | str) -> str:
    return "\n".join(read_tables(data).warnings)


def refusal(data: bytes | str) -> str:
    with pytest.raises(Unreadable) as caught:
        read_tables(data)
    return str(caught.value)
