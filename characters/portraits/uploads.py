"""Turn an uploaded picture into a small square WebP that holds nothing but pixels.

Pillow is imported only when a picture arrives, since it slows the server's start.
"""

from characters.portraits.limits import MAX_BYTES, MAX_MEGABYTES, BadPicture

LARGEST_CLEAN = 400_000  # Bytes, which even a picture of pure noise does not reach.
_EMPTY = "That file is empty. Choose a JPEG, PNG or WebP picture."
_TOO_HEAVY = f"That file is larger than {MAX_MEGABYTES} MB. Choose a smaller copy."


def clean_picture(data: bytes) -> bytes:
    """Return the middle of a picture as an upright, square WebP with no metadata.

    An animation gives its first frame. Raises `BadPicture` for anything but a sound JPEG, PNG or
    WebP within the limits.
    """
    if not data:
        raise BadPicture(_EMPTY)
    if len(data) > MAX_BYTES:
        raise BadPicture(_TOO_HEAVY)
    from characters.portraits.redrawing import redraw

    return redraw(data)


def is_clean(data: bytes) -> bool:
    """Whether `clean_picture` could have made this, so that it need not be blurred again.

    That is a WebP of one chunk, which leaves no room for metadata or for a second frame.
    """
    sizes = int.from_bytes(data[4:8], "little"), int.from_bytes(data[16:20], "little")
    whole = sizes[0] == len(data) - 8 and sizes[1] + sizes[1] % 2 == len(data) - 20
    if not whole or data[8:16] != b"WEBPVP8 " or len(data) > LARGEST_CLEAN:
        return False
    from characters.portraits.redrawing import is_small_square

    return is_small_square(data)
