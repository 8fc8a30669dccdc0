from dataclasses import fields

from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models import Campaign
from characters.models.character import Character
from characters.rules import sheet


class Ailment(models.Model):
    """A scar, an affliction, a curse, a disease, an injury or a lack. See `rules.sheet.Ailment`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="ailments")
    kind = models.CharField(max_length=11, choices=[(k.value, k.value) for k in sheet.AilmentKind])
    name = models.CharField(max_length=limits.NAME)
    key = models.CharField(max_length=30, blank=True)
    text = models.TextField(blank=True, max_length=limits.PARAGRAPH)
    detail = models.CharField(max_length=limits.PHRASE, blank=True)
    stat = models.CharField(max_length=3, default="STR", choices=[("STR", "STR"), ("CHA", "CHA")])
    cured = models.BooleanField(default=False)
    worsened = models.BooleanField(default=False)
    deadly_since = models.PositiveBigIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def frozen(self) -> sheet.Ailment:
        return sheet.Ailment(**{f.name: getattr(self, f.name) for f in fields(sheet.Ailment)})


class Attempt(models.Model):
    """One try at getting better."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    ailment = models.ForeignKey(Ailment, models.CASCADE, related_name="attempts")
    method = models.CharField(max_length=limits.PHRASE)
    account = models.CharField(max_length=limits.PHRASE)
    passed = models.BooleanField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.method
