from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tables.dice import notation
from tables.dice.odds import distinct_throws, distribution, following
from tables.dice.questions import Choice, Draw, Option, Roll


def chances_of(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


@given(st.lists(st.integers(1, 8), min_size=1, max_size=4), st.sampled_from([sum, min, max, len]))
def test_throws_that_read_alike_add_up_to_brute_force(dice, reading):
    every = Counter(map(reading, product(*(range(1, sides + 1) for sides in dice))))
    throws = distinct_throws(Roll("", tuple(dice), reading=reading))
    assert {reading(faces): ways for faces, ways in throws} == every


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d6+1", 2 @ icepool.d6 + 1),
        ("3d6kl1", icepool.d6.lowest(3)),
        ("4d4kh3-d4", icepool.d4.highest(4, 3) - icepool.d4),
        ("d66", 10 * icepool.d6 + icepool.d6),
        ("d%", icepool.d100),
    ],
)
def test_notation_agrees_with_icepool(text, die):
    formula = notation.parse(text)
    assert distribution(lambda source: notation.roll(formula, source).total) == chances_of(die)


def test_later_rolls_may_depend_on_earlier_ones():
    def first(source):
        return sum(source.roll(Roll("", (4,))))

    def second(source, count):
        return sum(source.roll(Roll("", (6,) * count)))

    expected = chances_of(icepool.d4 @ icepool.d6)
    assert distribution(lambda source: second(source, first(source))) == expected
    assert following(distribution(first), second) == expected


def test_the_odds_decline_every_offer_and_draw_nothing():
    offer = Choice("", (Option("yes", "Yes"), Option("no", "No")))
    assert distribution(lambda source: source.choose(offer)) == {"no": Fraction(1)}
    with pytest.raises(TypeError):
        distribution(lambda source: source.draw(Draw("", ["a"])))
