"""A file's portraits meet the same standard as an upload."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from io import BytesIO

from PIL import Image

from characters.models import Character, Portrait
from characters.portraits.uploads import MAX_SIDE, BadPicture, clean_picture
from fk_site.transfer.reading import damaged

LARGEST_PORTRAIT = 400_000  # Bytes, which even a picture of pure noise does not reach.


def take_in_portraits(portraits: Iterable[Portrait], characters: Mapping[int, Character]) -> None:
    for portrait in portraits:
        character, picture = characters[portrait.character_id], bytes(portrait.picture)
        try:
            portrait.picture = picture = picture if _is_clean(picture) else clean_picture(picture)
        except BadPicture:
            raise damaged(f"{character}’s portrait is not a picture") from None
        character.portrait_digest = sha256(picture).hexdigest()[:16]


def _is_clean(data: bytes) -> bool:
    """What `clean_picture` makes is kept as it is, since each encoding would blur it further.

    That is a WebP of one chunk, which leaves no room for metadata or for a second frame.
    """
    sizes = int.from_bytes(data[4:8], "little"), int.from_bytes(data[16:20], "little")
    whole = sizes[0] == len(data) - 8 and sizes[1] + sizes[1] % 2 == len(data) - 20
    if not whole or data[8:16] != b"WEBPVP8 " or len(data) > LARGEST_PORTRAIT:
        return False
    try:
        with Image.open(BytesIO(data), formats=["WEBP"]) as picture:
            return picture.width == picture.height <= MAX_SIDE and bool(picture.load())
    except (OSError, Image.DecompressionBombError):
        return False
