from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from fk_site.accounts.owner import reset_path
from fk_site.models import User
from tables.management.base import DataCommand


class Command(DataCommand):
    help = "Print a password-reset link, for when the site owner is the one locked out."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def run(self, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(options["name"])
        except User.DoesNotExist:
            raise CommandError(f"Nobody is called {options['name']}.") from None
        self.stdout.write(settings.SHARE_URL + reset_path(user))
