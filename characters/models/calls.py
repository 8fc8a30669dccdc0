from django.db import models

from campaigns import limits
from campaigns.models import Campaign
from characters.models.character import Character


class Call(models.Model):
    """The GM's call for a check from several characters."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="calls")
    stat = models.CharField(max_length=10)
    target = models.PositiveSmallIntegerField(null=True, blank=True)
    reason = models.CharField(max_length=limits.PHRASE, blank=True)
    closed = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.stat} check"


class CalledCheck(models.Model):
    """One character's part in a call. `passed` is unknown until they roll."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    call = models.ForeignKey(Call, models.CASCADE, related_name="checks")
    roller = models.ForeignKey(Character, models.CASCADE, related_name="+")
    passed = models.BooleanField(null=True, blank=True)
    result = models.CharField(max_length=40, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["call", "roller"], name="called_once")]

    def __str__(self) -> str:
        return self.result or "Not yet rolled"

    @property
    def key(self) -> str:
        return f"called-check-{self.pk}"
