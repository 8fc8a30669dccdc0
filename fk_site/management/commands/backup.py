from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from fk_site.backup.commands import check_is_not_the_database, in_plain_words
from fk_site.backup.saving import back_up


class Command(BaseCommand):
    help = "Save the whole site in one file. The server can keep running."
    requires_system_checks: Any = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        with in_plain_words(f"Cannot back up to {path}"):
            check_is_not_the_database(path)
            back_up(path)
        self.stdout.write(f"Backed up to {path} ({path.stat().st_size / 1e6:.1f} MB).")
