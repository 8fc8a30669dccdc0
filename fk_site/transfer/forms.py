from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns import limits
from campaigns.fields import Line, keep_if, offer
from campaigns.models import Seat
from campaigns.refusal import Refusal
from fk_site.accounts.forms import PASSWORD_LIMIT
from fk_site.transfer import campaign_files, character_files, reading


class JsonFile(forms.FileField):
    """Gives the file's bytes."""

    def __init__(self, label: str, megabytes: int) -> None:
        super().__init__(
            label=label,
            help_text=f"A .json file of up to {megabytes} MB.",
            error_messages={"required": "Choose a file.", "empty": "That file is empty."},
            widget=forms.FileInput({"accept": ".json,application/json"}),
        )
        self.megabytes = megabytes

    def clean(self, data: Any, initial: Any = None) -> bytes:
        upload = super().clean(data, initial)
        try:
            reading.check_size(upload.size, self.megabytes)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        return bytes(upload.read())


def _named(seats: Iterable[Seat]) -> list[tuple[int, str]]:
    return [(seat.pk, seat.name) for seat in seats]


class CampaignFileForm(forms.Form):
    file = JsonFile("The campaign’s file", campaign_files.LARGEST_UPLOAD)


class CharacterFileForm(forms.Form):
    file = JsonFile("The character’s file", character_files.LARGEST_FILE)
    player = forms.TypedChoiceField(label="Played by", coerce=int)

    def __init__(self, *args: Any, seat: Seat) -> None:
        super().__init__(*args)
        keep_if(self, player=seat.is_gm)
        if seat.is_gm:
            offer(
                self,
                "player",
                _named(seat.campaign.seats.filter(left=None).order_by("is_gm", "pk")),
            )


class HandOverForm(forms.Form):
    giver = forms.TypedChoiceField(label="From", coerce=int)
    taker = forms.TypedChoiceField(label="To", coerce=int)

    def __init__(self, *args: Any, seat: Seat) -> None:
        super().__init__(*args)
        seats = list(seat.campaign.seats.order_by("is_gm", "pk"))
        offer(self, "giver", _named(other for other in seats if not other.taken or other == seat))
        present = (other for other in seats if not other.left)
        offer(self, "taker", _named(sorted(present, key=lambda other: not other.taken)))


class DeleteCampaignForm(forms.Form):
    name = Line(
        label="Type the campaign’s name",
        max_length=limits.NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        max_length=PASSWORD_LIMIT,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    warned_of = forms.CharField(required=False, widget=forms.HiddenInput)
