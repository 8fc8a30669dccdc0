import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from campaigns.wording import signed
from characters.rules import categories
from characters.rules.creation import Newcomer, roll_newcomer
from characters.rules.editions import EDITIONS, Method
from characters.rules.referee import Referee
from characters.rules.ruleset import Ruleset
from tables.dice.sources import Chance
from tables.management.base import DataCommand
from tables.reach import shelf_for

MOST = 100_000


class Command(DataCommand):
    help = "Print characters rolled on the shared tables."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--edition", choices=list(EDITIONS), default="2020")
        parser.add_argument("--method", choices=["table", "random"], help="default: the edition's")
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", help="the same seed and tables give the same characters")
        parser.add_argument("--d6-only", action="store_true")
        parser.add_argument("--more-stats", action="store_true")
        parser.add_argument("--json", action="store_true")

    def run(self, **options: Any) -> None:
        if not 1 <= options["count"] <= MOST:
            raise CommandError(f"--count takes a number from 1 to {MOST:,}.")
        rules = Ruleset.from_settings({k: options[k] for k in ("edition", "d6_only", "more_stats")})
        method = Method(options["method"] or rules.edition.usual_method)
        shelf, chance = shelf_for(None), Chance(options["seed"])
        characters = [
            _as_json(rules, roll_newcomer(Referee(rules, chance), shelf, method))
            for _ in range(options["count"])
        ]
        text = json.dumps(characters) if options["json"] else "\n\n".join(map(_as_text, characters))
        self.stdout.write(text)


def _as_json(rules: Ruleset, newcomer: Newcomer) -> dict[str, Any]:
    sheet = newcomer.sheet(rules)
    return {
        "name": sheet.name,
        "stats": {name: sheet.bonus(rules, name) for name, _ in sheet.stats},
        "base_hp": sheet.base_hp,
        "max_hp": sheet.hp,
        "armour": sheet.armour(rules),
        "items": [{"name": f.name, "category": f.table, "text": f.text} for f in newcomer.finds],
    }


def _as_text(character: dict[str, Any]) -> str:
    numbers = [f"{name} {signed(bonus)}" for name, bonus in character["stats"].items()]
    numbers.append(f"{character['max_hp']} HP")
    if character["armour"]:
        numbers.append(f"armour {character['armour']}")
    items = (
        f"- {item['name']} ({categories.label(item['category'])}). {item['text']}".strip()
        for item in character["items"]
    )
    return "\n".join([character["name"], ", ".join(numbers), *items])
