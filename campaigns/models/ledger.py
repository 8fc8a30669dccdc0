from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models.campaign import Campaign
from campaigns.models.seats import Seat


class XpEntry(models.Model):
    """An award, a correction or a purchase. A bank is the sum of those not struck out."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ledger")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="ledger")
    amount = models.IntegerField()
    reason = models.CharField(max_length=limits.PHRASE, blank=True)
    spent = models.BooleanField(default=False)  # On a character. Other debits are corrections.
    struck = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(condition=~models.Q(amount=0), name="xp_is_not_zero")]

    def __str__(self) -> str:
        return f"{self.amount:+} XP"
