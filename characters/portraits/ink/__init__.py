"""Ink portraits of shabby adventurers, drawn as SVG from a seed.

`sitter` casts a person from the drawings in `parts`, `pose` bends those drawings to one head,
`pen` inks them, and `portrait` puts the layers in order.

A character stores only its seed. Adding a part, or changing any odds or the order of the rolls,
therefore gives existing characters new faces.
"""

from .portrait import draw_portrait

__all__ = ["draw_portrait"]
