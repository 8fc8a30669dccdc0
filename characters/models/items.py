from django.db import models

from campaigns.models import Campaign
from characters.models.character import Character
from characters.rules import categories
from characters.rules.sheet import Thing
from tables.mechanics import NAME_LIMIT, TEXT_LIMIT
from tables.models import HasMechanics


class Item(HasMechanics):
    """A thing or an ability. It keeps the words that it was rolled with."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="items")
    # With no character, it is in the party's stash.
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="items"
    )
    name = models.CharField(max_length=NAME_LIMIT)
    text = models.TextField(blank=True, max_length=TEXT_LIMIT)
    category = models.CharField(max_length=20, default="loot")
    position = models.IntegerField(default=0)
    quantity = models.PositiveSmallIntegerField(default=1)
    full_uses = models.PositiveSmallIntegerField(null=True, blank=True)  # Of an unopened one.
    ready = models.BooleanField(default=False)
    broken = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [
            models.CheckConstraint(condition=models.Q(quantity__gte=1), name="at_least_one_of_it")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        return categories.label(self.category)

    @property
    def is_ability(self) -> bool:
        return self.category in categories.ABILITIES

    def frozen(self) -> Thing:
        return Thing(
            self.name,
            self.category,
            self.mechanics,
            self.quantity,
            self.ready,
            self.broken,
            self.pk,
        )
