from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns import limits
from campaigns.models.campaign import Campaign
from campaigns.models.seats import Seat


class GameNight(models.Model):
    """An evening of play. Its recap is not stored: it is read from its events."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=limits.NAME, blank=True)
    notes = models.TextField(blank=True, max_length=limits.PAGE)
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="nights_are_numbered")
        ]

    def __str__(self) -> str:
        return f"Game night {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.campaign_id, self.number])

    @property
    def heading(self) -> str:
        return f"{self}: {self.title}" if self.title else str(self)


class Attendance(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    night = models.ForeignKey(GameNight, models.CASCADE, related_name="attendances")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="attendances")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["night", "seat"], name="came_once")]

    def __str__(self) -> str:
        return f"{self.seat} at {self.night}"
