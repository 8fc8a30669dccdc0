"""JSON files: our own shape, Foundry's, and plain arrays of strings."""

from collections.abc import Iterator

from tables.importers.collector import Collector
from tables.importers.foundry import read_foundry
from tables.importers.json_values import Record, as_record, parse_documents, words_in
from tables.importers.numbers import parse_weight
from tables.importers.own_csv import parse_flag, parse_slug
from tables.importers.report import quote
from tables.importers.results import ReadEntry, Unreadable

UNKNOWN_SHAPE = (
    "This JSON holds no table that we know. Expected a Foundry roll table with “results”, "
    "our export with “tables” and “entries”, or a list of strings."
)


def read_json(text: str, out: Collector) -> None:
    for document in list(parse_documents(text, out)):
        tables = as_record(document).get("tables", document)
        if isinstance(tables, list) and any(map(_is_table, tables)):
            for table in tables:
                _read_table(table, out)
        else:
            _read_table(tables, out)


def _is_table(value: object) -> bool:
    return not {"results", "entries"}.isdisjoint(as_record(value))


def _read_table(value: object, out: Collector) -> None:
    table = as_record(value)
    if isinstance(results := table.get("results"), list):
        if all(isinstance(result, str) for result in results):
            _add(table, results, out)
        else:
            read_foundry(table, results, out)
    elif isinstance(entries := table.get("entries"), list):
        _add(table, entries, out)
    elif isinstance(value, list):
        _add({}, value, out)
    elif isinstance(value, dict) and all(isinstance(items, list) for items in value.values()):
        for name, items in value.items():
            _add({"name": name}, items, out)
    else:
        raise Unreadable(UNKNOWN_SHAPE)


def _add(table: Record, items: list[object], out: Collector) -> None:
    name = words_in(table, "name", 0, out)
    out.unit = f"Table {quote(name)}, entry" if name else "Entry"
    slug = parse_slug(words_in(table, "slug", 0, out), 0, out)
    out.add_table(name, _entries(items, out), slug=slug, verbatim="slug" in table)


def _entries(items: list[object], out: Collector) -> Iterator[ReadEntry]:
    for position, item in enumerate(items, 1):
        record = as_record(item) if isinstance(item, dict) else {"name": item}
        name, text, description, weight = (
            words_in(record, key, position, out)
            for key in ("name", "text", "description", "weight")
        )
        yield ReadEntry(
            name,
            text or description,
            parse_weight(weight.strip(), position, out),
            parse_flag(str(record.get("enabled", True)), "enabled", position, out),
            line=position,
        )
