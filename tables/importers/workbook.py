"""Excel workbooks: each worksheet is read as a grid of its own."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator

from tables.importers.collector import Collector
from tables.importers.columns import Row
from tables.importers.decoding import UNPRINTABLE
from tables.importers.grids import PREAMBLE_ROWS, read_grid
from tables.importers.limits import (
    MAX_CELLS,
    MAX_ENTRIES,
    MAX_TABLES,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    too_many,
)
from tables.importers.numbers import MONTHS
from tables.importers.own_csv import is_own_header, read_own
from tables.importers.report import Report, quote
from tables.importers.results import Unreadable

ZIP_SIGNATURE = b"PK\x03\x04"
DEFAULT_SHEET_NAME = re.compile(r"(?:Sheet|Tabelle|Feuil|Hoja|Blad) ?\d*", re.IGNORECASE)
EMPTY_ROWS = re.compile(rb'(?:<row r="\d++"[^<>]*+(?:(?<=/)>|>(?:<c [^<>]*+(?<=/)>)*+</row>))++')
UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*+><f[^<>]*+>[^<>]*+</f>(?:<v ?/>|<v></v>)?</c>'
)
MAX_ROWS = MAX_ENTRIES + 2 * MAX_TABLES  # each table may have a title and a header
MAX_TAGS = 4 * MAX_CELLS
MAX_SPAN = 3_000_000  # cells walked, with the empty ones that lie between others


def read_workbook(data: bytes, out: Collector) -> None:
    try:
        sheets = list(_sheets(_slimmed(data, out)))
    except Unreadable:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have their own
        raise Unreadable("The workbook is damaged. Save it again, as .xlsx or CSV.") from error
    for name, rows in sheets:
        out.unit = f"Sheet {quote(name)}, row"
        if any(map(is_own_header, rows[:PREAMBLE_ROWS])):
            read_own(rows, out)
        else:
            read_grid(rows, out, "" if DEFAULT_SHEET_NAME.fullmatch(name) else name)


def _slimmed(data: bytes, report: Report) -> io.BytesIO:
    """Check the limits, and cut out empty rows: openpyxl spends many seconds on a million."""
    slim = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(slim, "w") as target:
        # zipfile stops at the size that a part declares, so a false one gains nothing.
        if sum(part.file_size for part in source.infolist()) > MAX_UNPACKED_BYTES:
            raise Unreadable(
                f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB. "
                "Copy the tables into a new workbook, or save them as CSV."
            )
        names = dict.fromkeys(source.namelist())
        if not any(name.startswith("xl/") for name in names):
            raise Unreadable("This is not an .xlsx workbook. Save it as .xlsx, CSV or text.")
        rows = tags = 0
        for name in (name for name in names if name.endswith((".xml", ".rels"))):
            with source.open(name) as part:
                xml = EMPTY_ROWS.sub(b"", part.read(MAX_UNPACKED_BYTES))
            rows, tags = rows + xml.count(b"</row>"), tags + xml.count(b"<")
            if rows > MAX_ROWS:
                raise too_many(MAX_ENTRIES, "entries")
            if tags > MAX_TAGS:
                raise too_many(MAX_CELLS, "cells")
            for formula in UNCALCULATED.finditer(xml):
                report.warn(
                    0,
                    f"Cell {formula[1].decode()} has a formula with no saved result, and was read "
                    "as empty. Open the workbook and save it again.",
                )
            target.writestr(name, xml)
    return slim


def _sheets(file: io.BytesIO) -> Iterator[tuple[str, list[Row]]]:
    # Imported here because it is slow to load and large, and most servers never see a workbook.
    import openpyxl

    workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    span = 0
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # the stored ones are often wrong
        rows = []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            span += 1 + len(values)
            if span > MAX_SPAN:
                raise too_many(MAX_CELLS, "cells")
            if any(value is not None for value in values):
                rows.append(Row(number, [_as_typed(value) for value in values]))
        yield sheet.title, rows


def _as_typed(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"
        case datetime.date():  # most often a range such as 1-2, which Excel took for a date
            return f"{value.day}-{MONTHS[value.month - 1].title()}"
        case _:
            return UNPRINTABLE.sub("", str(value))
