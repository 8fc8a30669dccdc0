"""One portrait, drawn from the back to the front."""

from .chance import Chance
from .pen import Pen
from .sitter import cast_sitter


def draw_portrait(seed: int) -> str:
    """Return a square, standalone SVG, composed to be cropped to a circle.

    It has no ids, styles or scripts, so a page under a strict content security policy can inline
    it any number of times.
    """
    chance = Chance(seed)
    sitter = cast_sitter(chance)
    face, hair, hat, odd = sitter.face, sitter.hair, sitter.hat, sitter.oddments
    head, body = sitter.pose.head, sitter.pose.body

    pen = Pen(chance, sitter.washes)
    pen.draw(sitter.wall, lambda x, y: (x, y))
    pen.draw(odd.baggage, body)
    pen.draw(hair.pile + hair.fall, head)
    pen.draw(sitter.outfit, body)
    pen.draw(hat.back + sitter.ears + face.head + face.lines + odd.scar, head)
    pen.draw(face.beard + face.mouth + odd.habit + face.moustache, head)
    pen.draw(face.eyes + face.eyewear + face.nose, head)
    pen.draw(hair.top + face.brows + odd.earring + hat.front + odd.trinket, head)
    pen.draw(odd.companion, body)
    return pen.svg()
