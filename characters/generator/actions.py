from campaigns.refusal import Refusal
from characters.acting.act import Act
from characters.acting.actions import action
from characters.creation.actions import welcome
from characters.models import Character
from characters.rules.creation import Newcomer
from characters.rules.ruleset import Ruleset


def why_not_welcome(rules: Ruleset, edition: str, more_stats: bool) -> str:
    """A character moves only between tables that agree on these two."""
    if rules.edition.name != edition:
        return f"plays the {rules.edition.name} edition"
    if rules.more_stats != more_stats:
        return f"plays {'with' if rules.more_stats else 'without'} More Stats"
    return ""


@action
def bring_in_stranger(
    act: Act, *, seat_id: int, newcomer: Newcomer, face: int, edition: str, more_stats: bool
) -> Character:
    if reason := why_not_welcome(act.rules, edition, more_stats):
        raise Refusal(f"{act.campaign} {reason}, so {newcomer.name} cannot join it.")
    act.story.say("From the public generator, where any line can be rerolled. Not rolled here.")
    character = welcome(act, act.campaign.seats.get(pk=seat_id), newcomer)
    character.portrait_seed = face
    character.save(update_fields=["portrait_seed"])  # A face is not game state.
    return character
