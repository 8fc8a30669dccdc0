import secrets
from dataclasses import asdict, astuple, fields
from functools import lru_cache

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from campaigns.models import Campaign
from tables.mechanics import NAME_LIMIT, TABLE_NAME_LIMIT, TEXT_LIMIT, Mechanics

MECHANICS = tuple(field.name for field in fields(Mechanics))
_DEFAULTS = astuple(Mechanics())
_mechanics = lru_cache(maxsize=1024)(Mechanics)  # Most things have one of a few dozen.
MAX_WEIGHT = 1e9


def new_key() -> str:
    """For an entry that no shipped file names. Short, because permalinks carry keys."""
    return secrets.token_urlsafe(6)


class HasMechanics(models.Model):
    """The columns of `Mechanics` that entries and the items made from them have in common."""

    damage = models.PositiveSmallIntegerField(
        "damage die", default=0, choices=[(0, "None"), *((n, f"d{n}") for n in (4, 6, 8, 10, 12))]
    )
    ranged = models.BooleanField(default=False)
    armour = models.PositiveSmallIntegerField(
        default=0,
        validators=[MaxValueValidator(9)],
        help_text="1 is light and 2 is heavy. On a foe, the points that come off each blow.",
    )
    shield = models.CharField(
        max_length=7,
        blank=True,
        choices=[("shield", "Shield"), ("buckler", "Buckler"), ("tower", "Tower shield")],
    )
    metal = models.BooleanField(default=False, help_text="A metal shield can be repaired.")
    uses = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MaxValueValidator(999)],
        help_text="Empty if it never runs out.",
    )
    supply = models.BooleanField("healing supply", default=False)
    magical = models.BooleanField(default=False)
    hat = models.BooleanField("notable hat", default=False)
    bulk = models.CharField(
        max_length=7, blank=True, choices=[("small", "Small supply"), ("trinket", "Trinket")]
    )

    class Meta:
        abstract = True

    @property
    def mechanics(self) -> Mechanics:
        return _mechanics(*map(vars(self).get, MECHANICS, _DEFAULTS))

    def set_mechanics(self, mechanics: Mechanics) -> None:
        for name, value in asdict(mechanics).items():
            if name in vars(self):
                setattr(self, name, value)


class Table(models.Model):
    """Shared by the whole site, or a campaign's own, which hides the shared one of its slug."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, null=True, blank=True, related_name="tables"
    )
    slug = models.SlugField(max_length=TABLE_NAME_LIMIT, allow_unicode=True)
    name = models.CharField(max_length=TABLE_NAME_LIMIT)
    about = models.CharField(max_length=500, blank=True)
    secret = models.BooleanField(default=False, help_text="Only GMs see it or roll on it.")

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "slug"], name="one_slug_in_a_campaign"),
            models.UniqueConstraint(
                fields=["slug"], condition=models.Q(campaign=None), name="one_shared_slug"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class Entry(HasMechanics):
    table = models.ForeignKey(Table, models.CASCADE, related_name="entries")
    key = models.CharField(max_length=100, editable=False)  # Stays the same through edits.
    name = models.CharField(max_length=NAME_LIMIT)
    text = models.TextField(blank=True, max_length=TEXT_LIMIT)
    weight = models.FloatField(
        default=1, validators=[MinValueValidator(0), MaxValueValidator(MAX_WEIGHT)]
    )
    enabled = models.BooleanField("on", default=True)

    hp = models.PositiveSmallIntegerField("HP", default=0, validators=[MaxValueValidator(999)])
    attacks = models.CharField(
        max_length=30,
        blank=True,
        validators=[RegexValidator(r"^d(4|6|8|10|12)( d(4|6|8|10|12)){0,5}\Z", "Like: d8 d6")],
        help_text="A foe's dice, such as: d8 d6",
    )
    hardy = models.BooleanField(default=False, help_text="Makes death rolls at 0 HP.")

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="one_key_in_a_table"),
            models.CheckConstraint(
                condition=models.Q(weight__gte=0), name="weight_is_not_negative"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class Shipment(models.Model):
    """What a shipped table's file last held, so that a newer one can tell what people changed."""

    slug = models.SlugField(max_length=TABLE_NAME_LIMIT, unique=True)
    digest = models.CharField(max_length=64)
    contents = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.slug
