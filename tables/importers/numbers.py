"""Roll keys ("01-40", "12+") and weights ("1,5", "25%"), as people write them."""

import re
from itertools import pairwise
from typing import NamedTuple

from tables.importers.limits import MAX_WEIGHT
from tables.importers.report import Report, quote

_NUMBER = r"\d{1,6}"
_THROUGH = r" ?(?:[-‐‑‒–—−~]{1,2}|to|\.\.\.?|…) ?"
KEY_PATTERN = (
    rf"(?:(?P<up_to>≤ ?|<= ?)?(?P<low>{_NUMBER})"
    rf"(?:{_THROUGH}(?P<high>{_NUMBER})|(?:, ?|/| or | & )(?P<next>{_NUMBER})"
    r"|(?P<or_more>\+| or (?:more|higher|above))|(?P<or_less> or (?:less|lower|below)))?)"
)
KEY_CELL = re.compile(rf"[(\[#']?{KEY_PATTERN}[.):\]%]?", re.IGNORECASE)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
DATE_CELL = re.compile(r"(\d\d?)[- ]([a-z]{3})|([a-z]{3})[- ](\d\d?)", re.IGNORECASE)

WEIGHT = re.compile(
    r"[x×+]? ?(\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})(e[-+]?\d{1,3})?"
    r"(?: ?(?:/|in) ?([1-9]\d{0,9}))? ?[x×%]?",
    re.IGNORECASE,
)
THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")


class Key(NamedTuple):
    """The rolls that give an entry. An open end reaches as far as the die does."""

    low: int
    high: int
    open_below: bool = False
    open_above: bool = False

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    def follows(self, earlier: "Key") -> bool:
        if self.low == 0:  # the 0 of a d10, or the 00 of a d100
            return earlier.high % 10 == 9
        next_ten = earlier.high > 10 and earlier.high % 10 == 6  # on a d66, 21 follows 16
        return self.low == earlier.high + 1 or (next_ten and self.low == earlier.high + 5)


def key_from(match: re.Match[str]) -> Key | None:
    """Read a match of a pattern that holds `KEY_PATTERN`."""
    low = int(match["low"])
    high = int(match["high"] or match["next"] or low)
    if high == 0 and low > 0:
        high = power_of_ten_above(low)  # 77-00 ends at 100
    if match["next"] and high != low + 1:
        return None  # "1,000" and "1/4" are amounts
    open_below = bool(match["up_to"] or match["or_less"])
    return Key(min(low, high), max(low, high), open_below, bool(match["or_more"]))


def power_of_ten_above(number: int) -> int:
    return int("1" + "0" * len(str(abs(number))))


def parse_key(cell: str) -> Key | None:
    match = KEY_CELL.fullmatch(cell)
    return key_from(match) if match else key_behind_date(cell)


def key_behind_date(cell: str) -> Key | None:
    """Spreadsheets turn a typed 1-2 into 2 January or 1 February. Either gives the range back."""
    match = DATE_CELL.fullmatch(cell)
    if not match or (month := (match[2] or match[3]).lower()) not in MONTHS:
        return None
    low, high = sorted((int(match[1] or match[4]), MONTHS.index(month) + 1))
    return Key(low, high)


def count_steps(keys: list[Key]) -> int:
    """How many of the keys carry on from the one before."""
    return sum(later.follows(earlier) for earlier, later in pairwise(keys))


def parse_weight(cell: str, line: int, report: Report) -> float:
    """An empty cell weighs 1."""
    if not cell:
        return 1
    match = WEIGHT.fullmatch(cell)
    if not match:
        raise report.refusal(
            line, f"The weight {quote(cell)} is not a number of 0 or more, such as 3 or 1.5."
        )
    if THOUSANDS_OR_DECIMAL.fullmatch(match[1]):
        whole, decimal = match[1].replace(",", ""), match[1].replace(",", ".")
        raise report.refusal(
            line, f"The weight {quote(cell)} could be {whole} or {decimal}. Write one of those."
        )
    weight = float(match[1].replace(",", ".") + (match[2] or "")) / int(match[3] or 1)
    if weight > MAX_WEIGHT:
        raise report.refusal(line, f"The weight {quote(cell)} is over {MAX_WEIGHT:,}.")
    return plain_number(weight)


def plain_number(number: float) -> float:
    """3 rather than 3.0."""
    return int(number) if number == int(number) else number
