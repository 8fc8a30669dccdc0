from typing import Any

from django import forms

from characters.generator.strangers import BODY, NAME, Generator
from characters.rules.editions import EDITIONS, LATEST, Method
from characters.rules.ruleset import Ruleset
from tables.dice.questions import Source
from tables.mechanics import NAME_LIMIT
from tables.shelf import Shelf

METHODS = {Method.TABLE: "From the table", Method.RANDOM: "At random", Method.BUY: "Let me buy"}
LARGEST_BATCH = 12
USUAL_BATCH = 4
MOST_THINGS = 20
LINES = [(line, line) for line in (NAME, BODY, *map(str, range(MOST_THINGS)))]


class OptionsForm(forms.Form):
    """All that is left out is as a new campaign would have it."""

    edition = forms.ChoiceField(choices=[(name, name) for name in EDITIONS], required=False)
    method = forms.ChoiceField(choices=list(METHODS.items()), required=False)
    d6_only = forms.BooleanField(required=False)
    more_stats = forms.BooleanField(required=False)

    def generator(self, shelf: Shelf, source: Source) -> Generator:
        data = self.cleaned_data
        switches = {name: data[name] for name in ("d6_only", "more_stats")}
        rules = Ruleset.from_settings({"edition": data["edition"] or LATEST, **switches})
        method = Method(data["method"] or rules.edition.usual_method)
        return Generator(rules, method, shelf, source)


class RollForm(OptionsForm):
    """The character on show, and the button that was pressed. With none, it rolls another."""

    last = forms.CharField(required=False, max_length=8000)
    keep = forms.MultipleChoiceField(choices=LINES, required=False)
    reroll = forms.CharField(required=False, max_length=10)
    put_back = forms.CharField(required=False, max_length=10)
    browse = forms.CharField(required=False, max_length=NAME_LIMIT)
    buy = forms.CharField(required=False, max_length=NAME_LIMIT)  # A category, or "category:key".


class BatchForm(OptionsForm):
    count = forms.IntegerField(
        label="How many", min_value=1, max_value=LARGEST_BATCH, required=False
    )

    def clean_count(self) -> Any:
        return self.cleaned_data["count"] or USUAL_BATCH

    def clean_method(self) -> Any:
        """Paper cannot go shopping."""
        return Method.RANDOM if (method := self.cleaned_data["method"]) == Method.BUY else method
