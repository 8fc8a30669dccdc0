"""Writing a file so that it is either whole or absent."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A file beside `path`, readable only by its owner, that takes its place if all goes well."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".fk-", suffix=".part")
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        for ending in ("", "-wal", "-shm", "-journal"):  # SQLite's companions, if it was one.
            Path(f"{draft}{ending}").unlink(missing_ok=True)
