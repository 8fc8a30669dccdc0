from typing import Any

from characters.rules.ruleset import Ruleset


def figures(rules: Ruleset) -> dict[str, Any]:
    return {"rules": rules, "edition": rules.edition}
