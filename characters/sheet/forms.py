from typing import Any

from django import forms

from campaigns import limits
from campaigns.editing import based_on_field
from campaigns.fields import Chips, Count, Line, Prose, keep_if, offer, tick
from campaigns.models import Seat
from campaigns.wording import signed
from characters.models import Character
from characters.models.character import MOST_HP
from characters.rules import stats
from characters.rules.ruleset import Ruleset
from characters.rules.sheet import AilmentKind, scar_table

MOST_MODIFIER = 99


def target_choices(rules: Ruleset) -> list[tuple[int | str, str]]:
    """The usual target comes first, as no choice at all."""
    usual = rules.edition.usual_target
    others = [(t, f"{rules.number_for(t)}+") for t in rules.targets if t != usual]
    return [("", f"{rules.number_for(usual)}+, as usual" if usual else "Highest reached"), *others]


def target_field(rules: Ruleset) -> forms.Field:
    field = forms.TypedChoiceField(coerce=int, empty_value=None, required=False, widget=Chips)
    field.choices, field.initial = target_choices(rules), ""
    return field


def stat_fields(rules: Ruleset) -> dict[str, forms.Field]:
    def shown(value: int) -> str:
        bonus = signed(stats.bonus(rules, value))
        return f"{value} ({bonus})" if rules.d6_only and not rules.more_stats else bonus

    choices = [(value, shown(value)) for value in stats.possible_values(rules)]
    usual = 0 if rules.more_stats else 1
    return {
        name: forms.TypedChoiceField(label=name, choices=choices, coerce=int, initial=usual)
        for name in stats.names(rules)
    }


def scar_choices(rules: Ruleset) -> list[tuple[str, str]]:
    return [
        (f"{kind}:{row.key}", row.name if kind == AilmentKind.SCAR else f"{row.name} ({kind})")
        for kind in (AilmentKind.SCAR, AilmentKind.AFFLICTION)
        for row in scar_table(rules, kind)
    ]


class _RollForm(forms.Form):
    modifier = Count(-MOST_MODIFIER, MOST_MODIFIER, blank=0)
    reason = Line(required=False)


class CheckForm(_RollForm):
    stat = forms.ChoiceField()

    def __init__(self, *args: Any, rules: Ruleset) -> None:
        super().__init__(*args)
        offer(self, "stat", ((name, name) for name in stats.names(rules)))
        self.fields["target"] = target_field(rules)
        offer(self, "target", [(target, target) for target in rules.targets])


class DamageForm(_RollForm):
    enhanced = tick("Enhanced")
    impaired = tick("Impaired")

    def __init__(self, *args: Any, rules: Ruleset) -> None:
        super().__init__(*args)
        keep_if(self, enhanced=rules.enhanced_and_impaired, impaired=rules.enhanced_and_impaired)


class CorrectionForm(forms.Form):
    hp = Count(0, MOST_HP, label="HP")
    base_hp = Count(1, MOST_HP, label="Base HP")
    coins = Count(0, limits.COINS)

    def __init__(self, *args: Any, character: Character, rules: Ruleset) -> None:
        numbers = {name: getattr(character, name) for name in self.base_fields}
        super().__init__(*args)
        self.initial = numbers | character.stats
        self.fields.update(stat_fields(rules))
        for field in self.fields.values():
            # So that a blow that lands while the form is open is not undone by saving it.
            field.show_hidden_initial = True

    def corrections(self) -> dict[str, int]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class HandOverForm(forms.Form):
    seat_id = forms.TypedChoiceField(label="To", coerce=int, widget=Chips)

    def __init__(self, *args: Any, seats: list[Seat]) -> None:
        super().__init__(*args)
        offer(self, "seat_id", ((seat.pk, seat.name) for seat in seats))


class NotesForm(forms.Form):
    notes = Prose(
        required=False,
        rows=10,
        max_length=limits.PAGE,
        help_text="Everyone at the table can read these. Markdown works.",
    )
    based_on = based_on_field()
