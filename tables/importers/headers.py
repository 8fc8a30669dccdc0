"""What a column's heading says that it holds."""

import re
from collections.abc import Sequence
from enum import Enum

from tables.importers.numbers import parse_key
from tables.importers.odds import FORMULA


class Role(Enum):
    KEY = "roll|rolls|die|dice|die roll|dice roll|range|#|no|nr|number"
    FROM = "from|min|low"
    TO = "to|max|high"
    NAME = "name|title|entry|item|result|results|outcome|entry name|item name"
    TEXT = "text|description|desc|details|detail|effect|effects"
    WEIGHT = "weight|weights|weighting|chance|odds|probability|frequency|likelihood|%"
    TABLE = "table|table name|list"


ROLES = {word: role for role in Role for word in role.value.split("|")}
BRACKETED = re.compile(r" ?\([^()]*\)$")
LONGEST_HEADING = 60


def role_of(heading: str) -> Role | None:
    if len(heading) > LONGEST_HEADING:
        return None
    words = heading.lower().replace("_", " ").strip(" .:*[]")
    if FORMULA.search(words):
        beside = FORMULA.sub("", words).strip(" ():[]")
        if not beside or ROLES.get(beside) is Role.KEY:
            return Role.KEY
    return ROLES.get(BRACKETED.sub("", words))


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row names a column that we know, and holds no numbers."""
    return any(map(role_of, cells)) and not any(map(parse_key, cells))
