"""Turn bytes into text, and text into numbered lines."""

import codecs
import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from tables.importers.limits import MAX_LINES, too_many
from tables.importers.report import Report
from tables.importers.results import Unreadable

BYTE_ORDER_MARKS = (  # UTF-32 comes first, because its mark starts with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
OTHER_FILES = (
    (b"%PDF-", "This is a PDF. Copy the table out of it, and paste that."),
    (b"{\\rtf", "This is a rich text file. Copy the table out of it, and paste that."),
    (b"\xd0\xcf\x11\xe0", "This is an old or locked Office file. Save it as .xlsx or CSV."),
)
# What other code pages look like in Windows-1252: runs of accents, or capitals inside a word.
UNLIKE_CP1252 = re.compile(r"[À-ÿ]{4}|[a-z][ŽŠŒŸ‡ˆ‰ƒ¹³]")
# Terminal colours, control characters, and half surrogates, which no database will store.
UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")  # soft hyphens and zero-width spaces
ODD_SPACE = re.compile("[\u00a0\u2007\u202f]")
LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")
FILLED_LINE = re.compile(r'^(?![ \t,;|"]*+$).+', re.MULTILINE)


class Line(NamedTuple):
    number: int
    text: str


def decode(data: bytes, report: Report) -> str:
    """Try byte order marks, then UTF-8, then Windows-1252: guessers corrupt short files."""
    for signature, advice in OTHER_FILES:
        if data.startswith(signature):
            raise Unreadable(advice)
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        raise report.refusal(
            line_at(before, len(before)),
            f"This is not readable as {encoding.upper()} text. Save the file as UTF-8 text, "
            "CSV or .xlsx.",
        ) from error
    if encoding == "windows-1252" and (odd := UNLIKE_CP1252.search(text)):
        report.warn(
            line_at(text, odd.start()),
            "The file was read as Windows-1252. If its letters look wrong, save it as UTF-8.",
        )
    return text


def _encoding_of(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:1000]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    if start[::2].count(0) > len(start) / 4:
        return "utf-16-be"
    # Mostly good UTF-8 is damaged UTF-8: reading it as Windows-1252 would garble the good part.
    attempt = data.decode("utf-8", "replace")
    bad = attempt.count("\ufffd") - data.count("\ufffd".encode())
    good = len(attempt) - len(attempt.encode("ascii", "ignore")) - bad
    return "windows-1252" if bad > good else "utf-8"


def printable(text: str, report: Report) -> str:
    """Remove control characters, and refuse a file that is full of them."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if first := UNPRINTABLE.search(text):
        start = text[:2000]
        stray = sum(len(found) == 1 for found in UNPRINTABLE.findall(start))
        if stray > 4 + len(start) / 20:
            raise Unreadable("This is not a text file or an .xlsx workbook.")
        report.warn(line_at(text, first.start()), "Control characters were removed.")
        return UNPRINTABLE.sub("", text)
    return text


def line_at(text: str, offset: int) -> int:
    return LINE_END.sub("\n", text[:offset]).count("\n") + 1


def normalise(text: str) -> str:
    """Leave one kind of line end and one kind of space."""
    return ODD_SPACE.sub(" ", LINE_END.sub("\n", text))


def filled_lines(text: str) -> list[Line]:
    """The lines that hold more than separators. A jump in their numbers shows a blank line."""
    lines = []
    number, offset = 1, 0
    for match in islice(FILLED_LINE.finditer(text), MAX_LINES + 1):
        number += text.count("\n", offset, match.start())
        offset = match.start()
        lines.append(Line(number, match[0].rstrip()))
    if len(lines) > MAX_LINES:
        raise too_many(MAX_LINES, "lines")
    return [line for line in lines if tidy(line.text)]


def tidy(text: str) -> str:
    """One line with single spaces, composed accents and nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", INVISIBLE.sub("", UNPRINTABLE.sub("", text)))
    return " ".join(text.split())


def tidy_lines(text: str) -> str:
    """Like `tidy`, but keep the line breaks."""
    if text.isprintable():
        return tidy(text)
    return "\n".join(filter(None, map(tidy, text.splitlines())))
