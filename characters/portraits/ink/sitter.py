"""Casting: which parts make up one person, and which of them go together."""

from dataclasses import dataclass

from .chance import Chance
from .marks import Drawing
from .palette import mix_washes
from .parts import clothes, eyes, faces, hair, hats, oddments, whiskers
from .parts.eyes import Eyewear
from .parts.hair import Hair
from .parts.hats import Hat
from .pose import Pose, strike_pose

_NO_HAT = Hat(front=())


@dataclass(frozen=True)
class Face:
    head: Drawing
    lines: Drawing
    beard: Drawing
    mouth: Drawing
    moustache: Drawing
    eyes: Drawing
    eyewear: Drawing
    brows: Drawing
    nose: Drawing


@dataclass(frozen=True)
class Oddments:
    scar: Drawing = ()
    habit: Drawing = ()
    earring: Drawing = ()
    trinket: Drawing = ()
    companion: Drawing = ()
    baggage: Drawing = ()


@dataclass(frozen=True)
class Sitter:
    washes: dict[str, str]
    pose: Pose
    wall: Drawing
    outfit: Drawing
    ears: Drawing
    face: Face
    hair: Hair
    hat: Hat
    oddments: Oddments


def cast_sitter(chance: Chance) -> Sitter:
    old = chance.happens(0.26)
    rugged = chance.happens(0.5)
    hat = chance.maybe(0.56, hats.HATS, _NO_HAT)
    hairdo = _cast_hair(chance, hat, old=old, rugged=rugged)
    odd = _cast_oddments(chance, hat, hairdo)
    return Sitter(
        washes=mix_washes(chance, grey=old),
        pose=strike_pose(chance, headroom=bool(hat.front or odd.trinket or hairdo.tall)),
        wall=chance.pick(oddments.WALLS),
        outfit=chance.pick(clothes.OUTFITS),
        ears=() if hat.snug else chance.maybe(0.88, faces.EARS, faces.POINTED_EARS),
        face=_cast_face(chance, old=old, rugged=rugged, chewing=bool(odd.habit)),
        hair=hairdo,
        hat=hat,
        oddments=odd,
    )


def _cast_hair(chance: Chance, hat: Hat, *, old: bool, rugged: bool) -> Hair:
    if rugged and chance.happens(0.55 if old else 0.12):
        bald = chance.pick(hair.BALD_HEADS)
        top = () if hat.front else bald.top + faces.FURROWS
        return Hair(top, () if hat.snug else bald.fall)
    hairdo = chance.pick(
        hair.SHORT_HAIR if chance.happens(0.85 if rugged else 0.15) else hair.LONG_HAIR
    )
    if hat.front:
        return Hair(hair.WISPS, () if hat.snug else hairdo.fall)
    return hairdo


def _cast_face(chance: Chance, *, old: bool, rugged: bool, chewing: bool) -> Face:
    lines = chance.pick(faces.WRINKLES if old else faces.CHEEKS)
    eyewear = chance.maybe(0.3 if old else 0.14, eyes.EYEWEAR, Eyewear())
    gaze = chance.pick(eyes.EYES if rugged or chance.happens(0.35) else eyes.LASHED_EYES)
    beard: Drawing = ()
    moustache: Drawing = ()
    if not rugged:
        head = chance.pick(faces.HEADS if old else faces.SOFT_HEADS)
    elif chance.happens(0.38):
        head = chance.pick(faces.SLIM_HEADS)
        beard = chance.pick(whiskers.FULL_BEARDS)
        moustache = chance.maybe(0.7, whiskers.MOUSTACHES, ())
        lines = ()
    else:
        head = chance.pick(faces.HEADS)
        beard = chance.maybe(0.5, whiskers.SMALL_BEARDS, ())
        moustache = chance.maybe(0.4, whiskers.MOUSTACHES, ())
    if beard in whiskers.FULL_BEARDS or moustache or chewing:
        mouth = chance.pick(faces.QUIET_MOUTHS)
    else:
        mouth = chance.pick(
            faces.PAINTED_MOUTHS if not rugged and chance.happens(0.25) else faces.MOUTHS
        )
    return Face(
        head=head,
        lines=lines,
        beard=beard,
        mouth=mouth,
        moustache=moustache,
        eyes=eyewear.eyes or gaze,
        eyewear=eyewear.marks,
        brows=chance.pick(eyes.BUSHY_BROWS if rugged and old else eyes.BROWS),
        nose=chance.pick(faces.NOSES if rugged or old else faces.SMALL_NOSES),
    )


def _cast_oddments(chance: Chance, hat: Hat, hairdo: Hair) -> Oddments:
    """At most one large oddity each: more is a muddle at 40 px, and swells the file."""
    scar = chance.maybe(0.3, oddments.SCARS, ())
    if not hat.front and not hairdo.tall and chance.happens(0.25):
        return Oddments(scar, trinket=chance.pick(hats.TRINKETS))
    if chance.happens(0.14):
        return Oddments(scar, habit=chance.pick(oddments.HABITS))
    if not hairdo.fall and not hat.back and chance.happens(0.3):
        return Oddments(scar, companion=chance.pick(oddments.COMPANIONS))
    if not hat.back and chance.happens(0.2):
        return Oddments(scar, baggage=chance.pick(oddments.BAGGAGE))
    return Oddments(scar, earring=() if hat.snug else chance.maybe(0.4, oddments.EARRINGS, ()))
