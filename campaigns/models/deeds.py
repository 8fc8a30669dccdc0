from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models.campaign import Campaign
from campaigns.models.seats import Seat


class DeedKind(models.TextChoices):
    OATH = "oath"
    ACHIEVEMENT = "achievement"
    PORTRAIT = "portrait"


class Standing(models.TextChoices):
    SWORN = "sworn"
    CLAIMED = "claimed"
    GRANTED = "granted"
    DECLINED = "declined"
    FORSWORN = "forsworn"


class Deed(models.Model):
    """Something that may earn XP. An oath starts as sworn, and anything else as claimed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="deeds")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="deeds")
    kind = models.CharField(max_length=11, choices=DeedKind.choices)
    text = models.CharField(max_length=limits.PHRASE)
    standing = models.CharField(max_length=8, choices=Standing.choices)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
