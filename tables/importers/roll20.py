"""The chat commands that Roll20's TableExport script writes."""

import re
from collections.abc import Sequence

from tables.importers.collector import Collector
from tables.importers.decoding import Line, tidy
from tables.importers.markup import from_html
from tables.importers.numbers import WEIGHT, parse_weight
from tables.importers.report import quote
from tables.importers.results import ReadEntry

COMMAND = re.compile(r"\s*!import-table(-item)?\s", re.IGNORECASE)
ARGUMENT = re.compile(r" (?:--|[–—](?! ))")  # word processors turn -- into a dash
ESCAPE = re.compile(r"<%%(\d{1,5})%%>")
TABLE_ROLL = re.compile(r"\[\[ ?(\d?)t\[([^\[\]]+)\] ?\]\]")


def is_roll20(lines: Sequence[Line]) -> bool:
    return any(COMMAND.match(line.text) for line in lines)


def read_roll20(lines: Sequence[Line], out: Collector) -> None:
    tables: dict[str, list[ReadEntry]] = {}
    for number, text in lines:
        command = COMMAND.match(text)
        if not command:
            out.warn(number, f"{quote(text)} is not an !import-table command, and was left out.")
            continue
        arguments = [argument.strip() for argument in ARGUMENT.split(tidy(text))[1:]]
        if len(arguments) < (2 if command[1] else 1):
            raise out.refusal(number, "The command lacks its --Table name or its --Entry.")
        entries = tables.setdefault(_plain(arguments[0]), [])
        if command[1]:
            entries.append(_entry(arguments[1:], number, out))
    for name, entries in tables.items():
        out.add_table(name, entries)


def _entry(arguments: list[str], line: int, out: Collector) -> ReadEntry:
    """The words, a weight and a picture. Count from the right, as the words may hold " --"."""
    if len(arguments) > 2 and not WEIGHT.fullmatch(arguments[-1]):
        arguments = arguments[:-1]
    *words, weight = arguments if len(arguments) > 1 else [*arguments, ""]
    return ReadEntry(_plain(" -- ".join(words)), weight=parse_weight(weight, line, out), line=line)


def _plain(text: str) -> str:
    text = from_html(ESCAPE.sub(r"&#\1;", text))
    return TABLE_ROLL.sub(lambda roll: ", ".join([f"[[{roll[2]}]]"] * int(roll[1] or 1)), text)
