"""Declaring. A plan is not game state: it leaves no event, and undoing a round keeps it."""

from collections.abc import Iterable

from campaigns.plain import from_plain, to_plain
from campaigns.refusal import Refusal
from campaigns.writing import Actor, writing
from characters import reading
from characters.models import Character, Fight, Foe
from characters.rules.plans import Plan


def current_fight(campaign_id: int) -> Fight | None:
    return next(iter(reading.fights_going_on(campaign_id)), None)


def plans_of(fight: Fight, fighters: Iterable[Character | Foe]) -> dict[str, Plan]:
    """By key, leaving out any that were made for an earlier fight."""
    return {
        fighter.key: from_plain(Plan, fighter.plan["plan"])
        for fighter in fighters
        if fighter.plan and fighter.plan["fight"] == fight.pk
    }


def declare(by: Actor, *, fighter: Character | Foe, plan: Plan) -> None:
    with writing(by) as write:
        if (fight := current_fight(write.campaign.pk)) is None:
            raise Refusal("The fight is over.")
        row = write.one(type(fighter), fighter.pk)
        row.plan = {"fight": fight.pk, "plan": to_plain(plan)}
        row.save(update_fields=["plan"])
