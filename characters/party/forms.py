from typing import Any

from django import forms

from campaigns.fields import Chips, Count, Line, Ticks, offer, tick
from characters.cards import Card
from characters.models import Character
from characters.party.clock import MOST_DAYS, STEPS
from characters.rules import healing, stats
from characters.rules.ruleset import Ruleset
from characters.sheet.forms import target_field
from tables.dice.notation import EXAMPLES


class DiceForm(forms.Form):
    text = Line(
        label="Dice, and what for",
        required=False,
        widget=forms.TextInput({"list": "tables-to-roll", "autocomplete": "off"}),
    )
    die = Line(required=False)
    table = Line(required=False)
    hidden = tick("In secret")

    def __init__(self, *args: Any, rules: Ruleset) -> None:
        super().__init__(*args)
        examples = "Try 2d6, 3d6+2, d66 or 4d6kh3." if rules.d6_only else EXAMPLES
        self.fields["text"].help_text = f"{examples} A table’s name works too."

    def clean(self) -> None:
        """With a tapped die, what was typed is its modifier or its label."""
        data = self.cleaned_data
        data["text"] = f"{data.pop('die', '')} {data.get('text', '')}".strip()
        if not (data["text"] or data.get("table") or self.errors):
            self.add_error("text", "Type some dice first.")


class CallForm(forms.Form):
    stat = forms.ChoiceField(widget=Chips)
    character_ids = forms.TypedMultipleChoiceField(label="From", coerce=int, widget=Ticks)
    reason = Line(required=False)

    def __init__(self, *args: Any, rules: Ruleset, characters: list[Character]) -> None:
        names = stats.names(rules)
        everyone = [character.pk for character in characters if not character.out]
        super().__init__(*args)
        self.initial = {"stat": names[0], "character_ids": everyone}
        offer(self, "stat", ((name, name) for name in names))
        offer(self, "character_ids", ((character.pk, character.name) for character in characters))
        self.fields["target"] = target_field(rules)
        self.order_fields(["stat", "target"])


class RestForm(forms.Form):
    """A field for each character, named by their id."""

    def __init__(self, *args: Any, cards: list[Card]) -> None:
        super().__init__(*args)
        for card in cards:
            blocked = healing.why_no_healing(card.rules, card.sheet)
            unhurt = card.sheet.hp == card.max_hp
            supplies = [] if blocked else filter(healing.is_supply, card.sheet.things)
            parts = [("rest", "Rests"), ("watch", "On watch"), ("away", "Elsewhere")]
            self.fields[str(card.character.pk)] = forms.ChoiceField(
                label=f"{card.sheet.name}, {card.sheet.hp} / {card.max_hp} HP",
                choices=[*parts, *((thing.id, f"Uses {thing.name}") for thing in supplies)],
                initial="away" if card.sheet.out else "watch" if unhurt else "rest",
                help_text="" if unhurt else blocked,
                required=False,
                widget=Chips,
            )

    def parts(self) -> dict[str, Any]:
        chosen = [(int(pk), part) for pk, part in self.cleaned_data.items()]
        return {
            "resting": [pk for pk, part in chosen if part == "rest"],
            "watching": [pk for pk, part in chosen if part == "watch"],
            "supplies": [(pk, int(part)) for pk, part in chosen if part.isdigit()],
        }


class ClockForm(forms.Form):
    step = forms.ChoiceField(choices=list(STEPS.items()), required=False)
    days = Count(1, MOST_DAYS, blank=1, initial=1)
