"""The key that a browser sends with a change, so that sending it again acts once."""

import re


def scoped_key(sender_id: int, sent: str) -> str:
    """Safe to store, and unlike anyone else's. Nothing, if none was sent."""
    return f"{sender_id}:{re.sub('[^A-Za-z0-9-]', '', sent)}"[:64] if sent else ""
