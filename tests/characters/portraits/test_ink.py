import hashlib
import random
import re
from xml.etree import ElementTree

import pytest

from characters.portraits.ink import draw_portrait
from characters.portraits.ink.chance import Chance
from characters.portraits.ink.marks import line
from characters.portraits.ink.parts import clothes, eyes, faces, hats
from characters.portraits.ink.paths import parse, whole
from characters.portraits.ink.pen import Pen
from characters.portraits.ink.sitter import Sitter, cast_sitter

SVG = "{http://www.w3.org/2000/svg}"
PRESENTATION = {"fill", "opacity", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}
POINTS_TAKEN = {"m": 1, "l": 1, "q": 2, "c": 3, "z": 0}


@pytest.fixture(scope="module")
def portraits() -> list[str]:
    return [draw_portrait(seed) for seed in range(200)]


@pytest.fixture(scope="module")
def elements(portraits: list[str]) -> list[ElementTree.Element]:
    return [element for svg in portraits for element in ElementTree.fromstring(svg).iter()]


@pytest.fixture(scope="module")
def sitters() -> list[Sitter]:
    return [cast_sitter(Chance(seed)) for seed in range(1000)]


def test_seeds_keep_their_faces(portraits: list[str]) -> None:
    """Characters store only a seed: a new digest here means that their portraits have changed."""
    assert hashlib.sha256("".join(portraits).encode()).hexdigest()[:16] == "1e5eb26ad4ef3a69"


def test_drawing_leaves_the_shared_random_generator_alone() -> None:
    before = random.getstate()
    assert draw_portrait(7) == draw_portrait(7)
    assert random.getstate() == before


@pytest.mark.parametrize("seed", [0, -1, 2**31, 10**30])
def test_any_seed_gives_a_square_standalone_svg(seed: int) -> None:
    root = ElementTree.fromstring(draw_portrait(seed))
    _, _, width, height = root.attrib["viewBox"].split()
    assert root.tag == f"{SVG}svg"
    assert width == height


def test_portraits_are_small(portraits: list[str]) -> None:
    assert max(len(svg.encode()) for svg in portraits) < 5000


def test_can_be_inlined_under_a_strict_policy(elements: list[ElementTree.Element]) -> None:
    assert {element.tag for element in elements} == {f"{SVG}svg", f"{SVG}g", f"{SVG}path"}
    attributes = {name for element in elements for name in element.attrib}
    assert attributes <= PRESENTATION | {"viewBox", "transform", "d"}


def test_every_stand_in_colour_is_filled_in(elements: list[ElementTree.Element]) -> None:
    paints = {element.get(name, "none") for element in elements for name in ("fill", "stroke")}
    assert [paint for paint in paints if not re.fullmatch("none|#[0-9a-f]{6}", paint)] == []


def test_every_path_is_well_formed(portraits: list[str]) -> None:
    # A browser silently drops the rest of a path after its first mistake.
    step = "|".join(rf"{command}(?: ?-?\d++){{{2 * n}}}" for command, n in POINTS_TAKEN.items())
    well_formed = re.compile(f"(?=m)(?:{step})+")
    for svg in portraits:
        _paper, *paths = re.findall(r' d="([^"]*)"', svg)
        assert [path for path in paths if not well_formed.fullmatch(path)] == []


def test_a_roomful_of_sitters_differ_in_more_than_detail(sitters: list[Sitter]) -> None:
    looks = {(each.hat, each.hair, *each.washes.values()) for each in sitters[:50]}
    assert len(looks) == 50


def test_every_main_part_turns_up(sitters: list[Sitter]) -> None:
    assert {sitter.hat for sitter in sitters} >= set(hats.HATS)
    assert {sitter.outfit for sitter in sitters} == set(clothes.OUTFITS)
    assert {sitter.face.head for sitter in sitters} == set(faces.HEADS)
    assert {sitter.face.eyes for sitter in sitters} >= {*eyes.EYES, *eyes.LASHED_EYES}


def test_nothing_pokes_through_a_hat(sitters: list[Sitter]) -> None:
    for sitter in sitters:
        if sitter.hat.front:
            assert not (sitter.hair.pile or sitter.oddments.trinket)
        if sitter.hat.snug:
            assert not (sitter.ears or sitter.hair.fall or sitter.oddments.earring)


def test_half_an_outline_is_completed_by_its_mirror_image() -> None:
    expected = "M0 0 Q4 1 5 5 C6 7 3 9 0 9 C-3 9 -6 7 -5 5 Q-4 1 0 0 Z"
    assert parse(whole("M0 0 Q4 1 5 5 C6 7 3 9 0 9")) == parse(expected)


def test_the_pen_steps_on_from_the_start_of_a_closed_path() -> None:
    pen = Pen(Chance(1), {})
    pen.draw([line("M10 10 L50 10 L50 50 Z M10 10")], lambda x, y: (x, y))
    (step,) = re.findall(r'zm(-?\d+) ?(-?\d+)"', pen.svg())
    assert [int(distance) for distance in step] == pytest.approx([0, 0], abs=3)
