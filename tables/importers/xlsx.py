"""The cells of an .xlsx file, as their author typed them.

openpyxl builds several objects for every cell, which alone took most of the time allowed for an
import of 10,000 entries. Only text is wanted here, so the XML is streamed straight into rows.
"""

import datetime
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from xml.parsers import expat

from tables.importers.columns import Row
from tables.importers.decoding import UNPRINTABLE
from tables.importers.limits import MAX_CELLS, MAX_TABLES, too_many
from tables.importers.numbers import MONTHS

Attributes = dict[str, str]
MAX_SPAN = 3_000_000  # cells walked, with the empty ones that lie between others
MAX_CHARACTERS = 20_000_000
ESCAPED = re.compile(r"_x(00[0-9A-F]{2})_")
NOT_A_FORMAT_CODE = re.compile(r'"[^"]*"|\[[^\[\]]*\]|[\\_*].')
BUILT_IN_FORMATS = {
    **dict.fromkeys(map(str, (*range(14, 18), 22, *range(27, 32), 36, *range(50, 59))), "d"),
    **dict.fromkeys(map(str, (*range(18, 22), *range(45, 48))), "h"),
}


def sheets_of(parts: Mapping[str, bytes]) -> Iterator[tuple[str, list[Row]]]:
    """Each worksheet's name and rows. `parts` are the archive's files, by path."""
    book = _tags(parts["xl/workbook.xml"])
    links = [link for _, link in _tags(parts["xl/_rels/workbook.xml.rels"]) if link]
    paths = {
        link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
        for link in links
        if "Target" in link
    }
    kinds = {
        link.get("Type", "").rpartition("/")[2]: paths.get(link.get("Id", "")) for link in links
    }
    reader = _Reader(on_a_mac=any(tag.get("date1904") in ("1", "true") for _, tag in book))
    if strings := kinds.get("sharedStrings"):
        reader.read(parts[strings])
    if styles := kinds.get("styles"):
        reader.formats = _formats(_tags(parts[styles]))
    sheets = {
        next(paths[value] for name, value in sheet.items() if name.endswith(":id")): sheet["name"]
        for name, sheet in book
        if name == "sheet"
    }
    if len(sheets) > MAX_TABLES:
        raise too_many(MAX_TABLES, "tables")
    for path, name in sheets.items():
        yield name, reader.read(parts[path])


def _parser(start: Callable[[str, Attributes], None]) -> expat.XMLParserType:
    def refuse(*_: object) -> None:
        raise ValueError("No workbook has a DTD, and one could expand without end.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse
    return parser


def _tags(xml: bytes) -> list[tuple[str, Attributes]]:
    tags: list[tuple[str, Attributes]] = []
    _parser(lambda name, values: tags.append((name.rpartition(":")[2], values))).Parse(xml, True)
    return tags


def _formats(styles: list[tuple[str, Attributes]]) -> dict[str, str]:
    """The number format of each cell style, without its literal text."""
    codes, formats, in_cell_styles = dict(BUILT_IN_FORMATS), list[str](), False
    for name, values in styles:
        if name == "numFmt":
            codes[values["numFmtId"]] = NOT_A_FORMAT_CODE.sub(
                "", values["formatCode"][:255]
            ).lower()
        elif name in ("cellXfs", "cellStyleXfs"):
            in_cell_styles = name == "cellXfs"
        elif name == "xf" and in_cell_styles:
            formats.append(codes.get(values.get("numFmtId", ""), ""))
    return {str(style): code for style, code in enumerate(formats) if code}


class _Reader:
    """Reads the shared strings first, and then each worksheet."""

    def __init__(self, *, on_a_mac: bool) -> None:
        self.epoch = datetime.datetime(1904, 1, 1) if on_a_mac else datetime.datetime(1899, 12, 30)
        self.strings: list[str] = []
        self.formats: dict[str, str] = {}
        self.span = self.characters = 0

    def read(self, xml: bytes) -> list[Row]:
        self.rows: list[Row] = []
        self.cells: list[str] = []
        self.cell: Attributes = {}
        self.pieces: list[str] = []
        self.number, self.phonetic = 0, False
        self.parser = _parser(self._start)
        self.parser.EndElementHandler = self._end
        self.parser.Parse(xml, True)
        return self.rows

    def _start(self, tag: str, values: Attributes) -> None:
        match tag.rpartition(":")[2]:
            case "v" | "t" if not self.phonetic:
                self.parser.CharacterDataHandler = self.pieces.append
            case "c" | "si":
                self.cell, self.pieces = values, []
            case "row":
                self.number, self.cells = int(values.get("r", self.number + 1)), []
            case "rPh":
                self.phonetic = True

    def _end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "v" | "t":
                self.parser.CharacterDataHandler = None
            case "c":
                self._place(self._typed("".join(self.pieces)))
            case "si":
                self.strings.append(_text("".join(self.pieces)))
            case "row" if any(self.cells):
                self.rows.append(Row(self.number, self.cells))
            case "rPh":
                self.phonetic = False

    def _place(self, words: str) -> None:
        column = 0
        for letter in self.cell.get("r", "").rstrip("0123456789")[:3]:
            column = column * 26 + ord(letter) - ord("@")
        gap = max(0, column - 1 - len(self.cells))
        self.span += 1 + gap
        if self.span > MAX_SPAN:
            raise too_many(MAX_CELLS, "cells")
        self.characters += len(words)  # One long shared string may fill any number of cells.
        if self.characters > MAX_CHARACTERS:
            raise too_many(MAX_CHARACTERS, "characters")
        self.cells += [""] * gap + [words]

    def _typed(self, value: str) -> str:
        match self.cell.get("t", "n") if value else "":
            case "s":
                return self.strings[int(value)]
            case "n":
                return self._number(float(value), self.formats.get(self.cell.get("s", ""), ""))
            case "b":
                return str(value == "1")
            case "d":
                return _day(datetime.datetime.fromisoformat(value))
            case _:
                return _text(value)

    def _number(self, number: float, code: str) -> str:
        if code and 0 <= number < 1_000_000:
            moment = self.epoch + datetime.timedelta(seconds=round(number * 86_400))
            if "h" in code and "d" not in code:
                return f"{int(number) * 24 + moment.hour}:{moment.minute:02}"
            if "d" in code or "y" in code:
                return _day(moment)
        return f"{number:.15g}"


def _day(moment: datetime.datetime) -> str:
    """Most often a range such as 1-2, which Excel took for a date."""
    return f"{moment.day}-{MONTHS[moment.month - 1].title()}"


def _text(value: str) -> str:
    return UNPRINTABLE.sub("", ESCAPED.sub(lambda code: chr(int(code[1], 16)), value))
