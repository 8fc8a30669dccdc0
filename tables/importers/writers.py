"""Write tables as JSON, as Markdown and for Foundry VTT. Our CSV is in `own_csv`."""

import html
import json
import re
from collections.abc import Iterable
from typing import Any

from tables.importers.markup import LINK
from tables.importers.numbers import Key, plain_number
from tables.importers.odds import Keyed
from tables.importers.ranges import ranges
from tables.importers.results import ReadEntry, ReadTable

MARKDOWN_SPECIAL = re.compile(r"\[\[[^\[\]|<>\n]+\]\]|([\\`*_\[\]<>|&~])")
DICE = re.compile(r"(?:\d*d[\d%]+(?:[kd][hl]?\d*|!)?|[\d\s+*/()-])++", re.IGNORECASE)


def to_json(tables: Iterable[ReadTable], warnings: Iterable[str] = ()) -> dict[str, Any]:
    return {
        "tables": [
            {"slug": table.slug, "name": table.name, "entries": list(map(_record, table.entries))}
            for table in tables
        ],
        "warnings": list(warnings),
    }


def _record(entry: ReadEntry) -> dict[str, object]:
    record = {"name": entry.name, "text": entry.text, "weight": plain_number(entry.weight)}
    return record if entry.enabled else record | {"enabled": False}


def to_markdown(tables: Iterable[ReadTable]) -> str:
    """Tables to roll on by hand, so without the entries that are switched off."""
    return "\n".join(map(_markdown_table, tables))


def _markdown_table(table: ReadTable) -> str:
    rows = _with_ranges(table)
    lines = [f"## {_markdown(table.name)}"]
    if rows:
        lines += ["", f"| d{rows[-1][0].high} | Name | Text |", "|---:|---|---|"]
        lines += [f"| {key} | {_markdown(e.name)} | {_markdown(e.text)} |" for key, e in rows]
    return "\n".join(lines) + "\n"


def _markdown(text: str) -> str:
    escaped = MARKDOWN_SPECIAL.sub(lambda found: f"\\{found[1]}" if found[1] else found[0], text)
    return "<br>".join(escaped.splitlines())


def to_foundry(table: ReadTable) -> str:
    """A roll table for Foundry's "Import Data", without the entries that are switched off."""
    rows = _with_ranges(table)
    document = {
        "name": table.name,
        "formula": f"1d{rows[-1][0].high if rows else 1}",
        "replacement": True,
        "displayRoll": True,
        "results": [_foundry_result(key, entry) for key, entry in rows],
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def _foundry_result(key: Key, entry: ReadEntry) -> dict[str, object]:
    name, text = _foundry_html(entry.name), _foundry_html(entry.text)
    words = f"<strong>{name}</strong> {text}" if text else name
    # Version 13 renamed "text" to "description". There is no "type", because its spelling
    # changed in version 12, and a text result is the default.
    return {
        "text": words,
        "description": words,
        "weight": key.high - key.low + 1,
        "range": [key.low, key.high],
        "drawn": False,
    }


def _foundry_html(text: str) -> str:
    """Foundry writes dice as we do, but would take [[Spells]] for dice too."""
    text = LINK.sub(
        lambda link: link[0] if DICE.fullmatch(link[1]) else f"@RollTable[{link[1]}]", text
    )
    return "<br>".join(html.escape(text, quote=False).splitlines())


def _with_ranges(table: ReadTable) -> list[Keyed]:
    entries = [entry for entry in table.entries if entry.enabled and entry.weight > 0]
    return list(zip(ranges([entry.weight for entry in entries]), entries, strict=True))
