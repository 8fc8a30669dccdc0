"""What the GM says has become of a character."""

from django.utils import timezone

from campaigns.refusal import Refusal
from campaigns.story import Happened, Kind, Tone
from characters.acting.act import Act
from characters.acting.actions import action
from characters.models import Character, Status
from characters.rules.sheet import Out


@action
def mark_death(act: Act, *, character_id: int, cause: str, epitaph: str = "") -> None:
    character = act.character(character_id)
    character.cause, character.epitaph = cause, epitaph
    _end(act, character, Status.DEAD)
    act.story.tell(Kind.CHARACTER, character.name, "is", "dead", Tone.BAD)
    act.story.note(Happened.DEATH, f"{character}: {cause}", character=character.pk)
    act.story.say(cause, rule="death")


@action
def retire(act: Act, *, character_id: int) -> None:
    character = act.character(character_id)
    _end(act, character, Status.RETIRED)
    act.story.tell(Kind.CHARACTER, character.name, "retires from play")


def _end(act: Act, character: Character, status: Status) -> None:
    # `out_cause` stays, as the fatal roll.
    character.status, character.ended = status, timezone.now()
    character.out, character.overkill = "", False
    act.write.save(character)


@action
def knock_out(act: Act, *, character_id: int) -> None:
    character = act.character(character_id)
    character.out = Out.UNCONSCIOUS.value
    act.write.save(character)
    act.story.tell(Kind.CHARACTER, character.name, "is", character.out, Tone.BAD)


@action
def revive(act: Act, *, character_id: int) -> None:
    """Back in play, from being out, dead or retired, with the HP that they had."""
    character = act.character(character_id, dead_or_alive=True)
    if character.alive and not character.out:
        raise Refusal(f"{character} is already in play.")
    how = "back on their feet" if character.alive else "back in play"
    character.status, character.ended = Status.ALIVE, None
    character.out = character.out_cause = character.cause = character.epitaph = ""
    act.write.save(character)
    act.story.tell(Kind.CHARACTER, character.name, "is", how, Tone.GOOD)
