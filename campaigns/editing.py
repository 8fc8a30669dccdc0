"""Two people editing one text: the second is told, and keeps what they typed."""

from hashlib import sha256
from typing import Any

from django import forms

from campaigns.refusal import Refusal


def version_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def based_on_field() -> forms.CharField:
    """Goes in the form as `based_on`, holding the version of the text that it opened with."""
    return forms.CharField(widget=forms.HiddenInput, required=False)


class Conflict(Refusal):
    def __init__(self, theirs: str) -> None:
        super().__init__(
            "Someone else changed this while you were typing, so nothing is saved yet. Their "
            "version follows. Take what you want from it, and save again to replace it."
        )
        self.theirs = theirs

    def show_in(self, form: Any) -> None:
        form.theirs = self.theirs or "(They left it empty.)"
        form.data = form.data.copy()
        form.data["based_on"] = version_of(self.theirs)


def check_unchanged(stored: str, *, based_on: str, typed: str) -> None:
    """Call this under the campaign's lock."""
    if stored != typed and version_of(stored) != based_on:
        raise Conflict(stored)
