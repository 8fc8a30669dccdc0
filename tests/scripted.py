"""Dice that show what a test says, and complain if the rules ask for anything else."""

from contextlib import contextmanager

from characters.acting.actions import rolling_with
from tables.dice.sources import Chance


class Scripted(Chance):
    """Numbers are faces; strings answer choices, or are words. Draws are seeded."""

    def __init__(self, *script):
        super().__init__(seed=1)
        self.script = list(script)
        self.asked = []

    def _next(self, question, kind):
        assert self.script, f"The script ran out at: {question.label}"
        assert isinstance(self.script[0], kind), f"{self.script[0]!r} is no answer to {question}"
        return self.script.pop(0)

    def roll(self, question):
        self.asked.append(question)
        faces = tuple(self._next(question, int) for _ in question.dice)
        assert all(1 <= f <= sides for f, sides in zip(faces, question.dice, strict=True)), question
        return faces

    def choose(self, question):
        self.asked.append(question)
        key = self._next(question, str)
        assert key in [option.key for option in question.options], question
        return key

    def write(self, question):
        self.asked.append(question)
        return tuple(self._next(question, str) for _ in question.prompts)


@contextmanager
def dice(*faces):
    """The actions inside roll exactly these faces."""
    source = Scripted(*faces)
    with rolling_with(source):
        yield source
    assert not source.script, f"Never rolled: {source.script}"
