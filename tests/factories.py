import factory
from factory.django import DjangoModelFactory, Password

from characters.models import Ailment, Character, Item
from fk_site.models import User

PASSWORD = "a rusty kettle"


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"Person {n}")
    password = Password(PASSWORD)


class CharacterFactory(DjangoModelFactory):
    class Meta:
        model = Character

    campaign = factory.SelfAttribute("seat.campaign")
    name = factory.Sequence(lambda n: f"Character {n}")
    base_hp = 5
    hp = factory.SelfAttribute("base_hp")

    @factory.lazy_attribute
    def stats(self):
        if not self.campaign.more_stats:
            return {"STR": 1, "DEX": 4, "CHA": 2}
        ordinary = dict.fromkeys(("Tough", "Finesse", "Wits", "Weird", "Charm", "Luck"), 0)
        return {"Hit": 5, "Speed": -5, **ordinary}


class ItemFactory(DjangoModelFactory):
    class Meta:
        model = Item

    campaign = factory.SelfAttribute("character.campaign")
    name = factory.Sequence(lambda n: f"Thing {n}")


class AilmentFactory(DjangoModelFactory):
    class Meta:
        model = Ailment

    campaign = factory.SelfAttribute("character.campaign")
    kind = "disease"
    name = "Marsh fever"
