from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign


class GameNight(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    number = models.PositiveIntegerField()
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="nights_are_numbered")
        ]

    def __str__(self) -> str:
        return f"Game night {self.number}"
