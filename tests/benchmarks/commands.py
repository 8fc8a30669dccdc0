"""The heavy jobs, each done as a person would ask for it."""

import json
from statistics import median

from characters.rules.attacks import read_attacks
from characters.rules.blows import Blow
from characters.rules.odds import blow_odds
from characters.rules.ruleset import Ruleset
from characters.rules.sheet import Sheet
from tests.benchmarks.figures import at_most, timed


def odds(rig):
    """A different blow each time, since odds are cached."""
    rules, target = Ruleset.from_settings({"edition": "2020"}), Sheet("The target", 6, 6)
    mobs = [
        read_attacks(" ".join(["d4 d6 d8 d10"] + ["d12"] * n + ["d8"] * (6 - n))) for n in range(7)
    ]
    ms = median(timed(blow_odds, rules, target, tuple(mob), Blow())[0] for mob in mobs)
    yield at_most("Exact odds for ten attackers with mixed dice", ms, 20, "ms")


def generate(rig):
    count = rig.size(20_000, 200)
    ms, done = timed(rig.site.fk, "generate", "--count", count, "--seed", 1, "--json")
    assert len(json.loads(done.stdout)) == count
    yield at_most(f"`fk generate --count {count}`", ms / 1000, 10, "s")


def import_a_table(rig):
    count, path = rig.size(10_000, 200), rig.folder / "flotsam.csv"
    rows = (f"Flotsam {n},Washed up on tide {n} and still damp.,{n % 5 + 1}" for n in range(count))
    path.write_text("\n".join(["name,text,weight", *rows]))
    entries = "SELECT COUNT(*) FROM tables_entry"
    before = rig.site.one(entries)
    ms, _ = timed(rig.site.fk, "tables", "import", path)
    assert rig.site.one(entries) == before + count
    yield at_most(f"`fk tables import` of {count:,} entries", ms / 1000, 3, "s", "with start-up")
