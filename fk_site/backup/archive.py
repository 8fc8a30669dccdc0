"""A backup file: gzipped lines of JSON, from a heading to the checksum of every line above it."""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Any

from campaigns.refusal import Refusal

FORMAT = "finders-keepers-backup"
VERSION = 1
LONGEST_LINE = 64 * 1024 * 1024
TOO_NEW = "That backup was made by a newer Finders Keepers. Upgrade this one, then restore it."


def write(path: Path, heading: dict[str, Any], records: Iterable[Any]) -> None:
    checksum, encode = sha256(), json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    with path.open("wb") as raw, gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw) as file:
        for group in ([{"format": FORMAT, "version": VERSION, **heading}], records):
            for record in group:
                line = f"{encode(record)}\n".encode()
                checksum.update(line)
                file.write(line)
        file.write(_last_line(checksum.hexdigest()))


def checked_heading(path: Path) -> dict[str, Any]:
    """Reads the whole file, and refuses one that is not a sound backup in a known version."""
    lines = _lines(path)
    try:
        heading = json.loads(last := next(lines, b""))
    except (ValueError, RecursionError):
        heading = None
    if not isinstance(heading, dict) or heading.get("format") != FORMAT:
        raise _not_a_backup(path)
    if heading.get("version") != VERSION:
        raise Refusal(TOO_NEW)
    checksum = sha256()
    for line in lines:
        checksum.update(last)
        last = line
    if last != _last_line(checksum.hexdigest()):
        raise Refusal(f"{path} is damaged: its checksum does not match.")
    return heading


def records(path: Path) -> Iterator[Any]:
    """Everything between the heading and the checksum."""
    lines = _lines(path)
    next(lines)
    last = next(lines)
    for line in lines:
        yield json.loads(last)
        last = line


def _lines(path: Path) -> Iterator[bytes]:
    with path.open("rb") as raw:
        if raw.read(2) != b"\x1f\x8b":
            raise _not_a_backup(path)
    try:
        with gzip.open(path) as file:
            while line := file.readline(LONGEST_LINE):
                yield line
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise Refusal(f"{path} is damaged or cut short.") from None


def _not_a_backup(path: Path) -> Refusal:
    return Refusal(f"{path} is not a backup made by `fk backup`, or is damaged at its start.")


def _last_line(checksum: str) -> bytes:
    return f'{{"sha256":"{checksum}"}}\n'.encode()


def _as_text(value: Any) -> str:
    """As each field's `to_python` reads it back."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else str(value)
