import json
from argparse import ArgumentParser
from typing import Any

from django.db import transaction

from characters.acting.actions import rolling_with
from fk_site.demo.campaigns import play_demo
from fk_site.models import Site
from tables.dice.sources import Chance
from tables.management.base import DataCommand

SEED = 3  # The same dice each time, so that no freak roll can derail the plot.


class Command(DataCommand):
    help = "Make two lived-in campaigns, one for each edition, and print their logins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true")

    def run(self, **options: Any) -> None:
        self.stderr.write("Playing the demo campaigns…")
        with transaction.atomic(), rolling_with(Chance(SEED)):
            campaigns = play_demo()
            Site.objects.update_or_create(pk=1, defaults={"has_demo": True})
        if options["json"]:
            self.stdout.write(json.dumps({"campaigns": campaigns}, indent=1))
            return
        for campaign in campaigns:
            self.stdout.write(f"{campaign['name']} ({campaign['edition']}). Log in as:")
            for login in (campaign["gm"], *campaign["players"]):
                role = login.get("character", "the GM")
                self.stdout.write(f"  {login['username']:<12} {login['password']}  {role}")
