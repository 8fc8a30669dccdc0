"""How one sitter's build and attitude bend the standard drawings."""

from dataclasses import dataclass

from .chance import Chance
from .paths import Point

_FACE_WIDTH = 40
_FACE_HEIGHT = 75
_NAPE = 45  # The height that the head tilts about.


@dataclass(frozen=True)
class Pose:
    width: float
    jaw: float  # Above zero a pear, below it a turnip.
    length: float
    turn: float  # How far the middle of the face swings to the side.
    tilt: float  # In radians.
    facing: int  # Parts are drawn facing right; -1 flips them.
    zoom: float
    lift: float

    def head(self, x: float, y: float) -> Point:
        """Where a point on the head, or on anything that it wears, lands on the page."""
        # The face is a ball: its middle moves most as it turns, and its outline hardly at all.
        bulge = 1 - x * x / _FACE_WIDTH**2 - y * y / _FACE_HEIGHT**2
        if bulge > 0:
            x += self.turn * bulge
        x *= self.width + self.jaw * y / _NAPE
        above_nape = (y - _NAPE) * self.length
        return self.body(x - above_nape * self.tilt, _NAPE + above_nape + x * self.tilt)

    def body(self, x: float, y: float) -> Point:
        return x * self.zoom * self.facing, y * self.zoom - self.lift


def strike_pose(chance: Chance, *, headroom: bool) -> Pose:
    """Choose a pose. With no hat to leave room for, the face can fill more of the frame."""
    stoutness = chance.between(-1, 1)
    return Pose(
        width=1.02 + 0.12 * stoutness,
        jaw=chance.between(-0.09, 0.11),
        length=1 - 0.06 * stoutness,
        turn=chance.between(2, 8),
        tilt=chance.between(-0.11, 0.11),
        facing=chance.pick((-1, 1)),
        zoom=1 if headroom else 1.08,
        lift=-1 if headroom else 6,
    )
