from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models.campaign import Campaign
from campaigns.models.seats import Seat


class XpEntry(models.Model):
    """An award (above 0) or a purchase (below). A bank is the sum of those not struck out."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ledger")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="ledger")
    amount = models.IntegerField()
    reason = models.CharField(max_length=limits.PHRASE, blank=True)
    struck = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(condition=~models.Q(amount=0), name="xp_is_not_zero")]

    def __str__(self) -> str:
        return f"{self.amount:+} XP"
