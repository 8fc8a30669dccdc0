"""The fight as one viewer may see it. A player's board holds nothing of a foe but its name."""

from dataclasses import dataclass

from campaigns.models import Seat
from characters.cards import Card, cards_for
from characters.fights.planning import current_fight, plans_of
from characters.freezing import rules_of
from characters.models import Fight, Foe, Status
from characters.rules import plans
from characters.rules.odds import BlowOdds, blow_odds
from characters.rules.rounds import Intent, Move, blow_against
from characters.rules.ruleset import Ruleset
from characters.rules.sheet import Sheet


@dataclass(frozen=True)
class FoeRow:
    name: str
    down: bool
    boss: bool
    doing: str = ""
    foe: Foe | None = None
    dice: str = ""
    odds: BlowOdds | None = None  # Of the whole blow on its target.


@dataclass(frozen=True)
class Board:
    fight: Fight
    foes: list[FoeRow]
    doing: dict[int, str]  # By character id.
    boss: bool


def board_for(seat: Seat, cards: list[Card] | None = None) -> Board | None:
    fight = current_fight(seat.campaign_id)
    if fight is None:
        return None
    if cards is None:
        cards = cards_for(seat, seat.campaign.characters.filter(status=Status.ALIVE))
    rules, foes = rules_of(seat.campaign), list(fight.foes.all())
    sheets = {s.key: s for s in (*(card.sheet for card in cards), *(foe.frozen() for foe in foes))}
    declared = plans_of(fight, [*(card.character for card in cards), *foes])
    intents = plans.intents(rules, list(sheets.values()), declared)

    def row(foe: Foe) -> FoeRow:
        intent = intents.get(foe.key)
        if not seat.is_gm:
            # A boss announces its attack.
            announced = describe(intent, sheets) if intent and foe.boss else ""
            return FoeRow(foe.name, bool(foe.out), foe.boss, announced)
        dice = " ".join(rules.die_name(t.mechanics.damage) for t in sheets[foe.key].things)
        if intent is None:
            return FoeRow(foe.name, True, foe.boss, foe=foe, dice=dice)
        odds = _odds(rules, sheets[intent.target], intents) if intent.target else None
        return FoeRow(foe.name, False, foe.boss, describe(intent, sheets), foe, dice, odds)

    doing = {
        card.character.pk: describe(intents[key], sheets, rules)
        for card in cards
        if (key := card.character.key) in intents and key in declared
    }
    return Board(fight, list(map(row, foes)), doing, any(f.boss and not f.out for f in foes))


def describe(intent: Intent, sheets: dict[str, Sheet], rules: Ruleset | None = None) -> str:
    """With `rules`, the dice are named too."""
    if intent.move == Move.ATTACK:
        dice = " ".join(a.adjusted().name(rules) for a in intent.attacks) if rules else ""
        parts = [f"Attacks {sheets[intent.target].name}", dice, intent.gambit and "gambit"]
    else:
        named = {Move.DODGE: "Dodges", Move.SET_SHIELD: "Sets a tower shield"}
        parts = [named.get(intent.move, "" if intent.note else "Holds back")]
    parts += [intent.note, "hurrying" if intent.hurries else ""]
    return ", ".join(str(part) for part in parts if part)


def _odds(rules: Ruleset, target: Sheet, intents: dict[str, Intent]) -> BlowOdds:
    aimed = (intent for intent in intents.values() if intent.target == target.key)
    attacks = tuple(attack for intent in aimed for attack in intent.attacks)
    return blow_odds(rules, target, attacks, blow_against(intents[target.key]))
