"""Excel workbooks: each worksheet is read as a grid of its own."""

import io
import re
import zipfile

from tables.importers.collector import Collector
from tables.importers.grids import PREAMBLE_ROWS, read_grid
from tables.importers.limits import (
    MAX_CELLS,
    MAX_ENTRIES,
    MAX_TABLES,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    too_many,
)
from tables.importers.own_csv import is_own_header, read_own
from tables.importers.report import Report, quote
from tables.importers.results import Unreadable
from tables.importers.xlsx import sheets_of

ZIP_SIGNATURE = b"PK\x03\x04"
DEFAULT_SHEET_NAME = re.compile(r"(?:Sheet|Table|Tabelle|Feuil|Hoja|Blad) ?\d*", re.IGNORECASE)
EMPTY_ROWS = re.compile(rb'(?:<row r="\d++"[^<>]*+(?:(?<=/)>|>(?:<c [^<>]*+(?<=/)>)*+</row>))++')
UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*+><f[^<>]*+>[^<>]*+</f>(?:<v ?/>|<v></v>)?</c>'
)
MAX_ROWS = MAX_ENTRIES + 2 * MAX_TABLES  # each table may have a title and a header
MAX_TAGS = 4 * MAX_CELLS


def read_workbook(data: bytes, out: Collector) -> None:
    try:
        sheets = list(sheets_of(_parts(data, out)))
    except Unreadable:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and a bad cell each have their own
        raise Unreadable("The workbook is damaged. Save it again, as .xlsx or CSV.") from error
    for name, rows in sheets:
        out.unit = f"Sheet {quote(name)}, row"
        if any(map(is_own_header, rows[:PREAMBLE_ROWS])):
            read_own(rows, out)
        else:
            read_grid(rows, out, "" if DEFAULT_SHEET_NAME.fullmatch(name) else name)


def _parts(data: bytes, report: Report) -> dict[str, bytes]:
    """Check the limits, and cut out empty rows: parsing a million would take seconds."""
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as source:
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
            parts[name] = xml
    return parts
