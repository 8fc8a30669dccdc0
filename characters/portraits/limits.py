MAX_MEGABYTES = 15
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MEGAPIXELS = 50
MAX_SIDE = 512


class BadPicture(ValueError):
    """An upload that cannot be used. The message is written for the person who sent it."""
