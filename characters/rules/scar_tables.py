"""The scars and afflictions of each edition. A row's fields are its mechanics."""

from dataclasses import dataclass
from functools import cached_property

LIMBS = ("left arm", "right arm", "left leg", "right leg")


@dataclass(frozen=True)
class Scar:
    name: str
    text: str
    places: tuple[str, ...] = ()
    remedy: str = ""  # Said as it would be ticked off: "Stitched".
    reroll: int = 0  # How many d6 reroll HP: after the remedy or the death roll, or else at once.
    blocks_healing: bool = False
    hurts_each_morning: bool = False
    rerolls_charm: bool = False
    shadows_death_roll: bool = False
    spoils_rest: bool = False
    doubles_when_relived: bool = False
    second_time: str = ""  # What a repeat does instead of bringing an affliction.
    after_next_affliction: str = ""
    next_affliction_kills: bool = False
    second_kills: bool = False

    @cached_property
    def key(self) -> str:
        return self.name.lower().replace(" ", "-")


SCARS_2019 = (
    Scar(
        "Battlescars",
        "A mark that strangers will ask about.",
        places=("eye", "cheek", "neck", "chest", "stomach", "hand"),
        reroll=1,
    ),
    Scar(
        "Shaken Nerves",
        "You stammer and tremble until you take something to calm you.",
        remedy="Calmed",
        reroll=1,
    ),
    Scar("Hobbled", "You limp until someone fixes the leg.", remedy="Fixed"),
    Scar("Smashed Mouth", "Teeth are missing, and your looks went with them."),
    Scar(
        "Bloody Mess",
        "You cannot heal until you are stitched up.",
        remedy="Stitched",
        reroll=2,
        blocks_healing=True,
    ),
    Scar(
        "Punctured Organ",
        "Until it is treated you cannot heal, and you take d6 damage every morning.",
        remedy="Treated",
        reroll=2,
        blocks_healing=True,
        hurts_each_morning=True,
    ),
    Scar(
        "Maimed",
        "A piece of you stays behind.",
        places=("nose", "ear", "finger", "thumb", "eye", "part of the scalp"),
    ),
    Scar("Torn Limb", "The limb is gone, or will have to go.", places=LIMBS),
    Scar(
        "Splintered Mind",
        "You cannot heal until you come to terms with what happened.",
        remedy="Came to terms",
        blocks_healing=True,
    ),
    Scar(
        "Shattered Ego",
        "You were humiliated, and only revenge will do.",
        remedy="Took revenge",
        reroll=3,
    ),
    Scar(
        "Fractured Skull",
        "You are not quite who you were: your charm is rolled anew, for better or worse.",
        rerolls_charm=True,
    ),
    Scar(
        "Shadow of Death",
        "You have nightmares, and your next death roll is far more dangerous.",
        reroll=3,
        shadows_death_roll=True,
    ),
)

SCARS_2020 = (
    Scar(
        "Shattered Hand",
        "One hand is useless until it is rested and treated, and gnarled ever after.",
        remedy="Rested and treated",
    ),
    Scar("Shaken Nerves", "You stammer or twitch unless you have something to calm you."),
    Scar("Lasting Pain", "The wound closes, but pressing on it is agony."),
    Scar(
        "Battle Scars",
        "Part of you has no feeling. A second time, it will stop moving too.",
        places=(*LIMBS, "left side of the face", "right side of the face"),
        second_time="paralysed",
    ),
    Scar(
        "Gouged Face",
        "Part of your face no longer does its job well.",
        places=("left eye", "right eye", "ears", "nose", "teeth", "jaw"),
    ),
    Scar("Busted Lung", "You breathe loudly, and cannot hold your breath for long."),
    Scar("Extremity Loss", "You are short of a finger, an ear or some such."),
    Scar(
        "Afflicted",
        "You turn abusive, paranoid, irrational or hopeless. Those who rest near you recover "
        "1 HP less.",
        spoils_rest=True,
    ),
)

AFFLICTIONS_2020 = (
    Scar(
        "Organ Damage",
        "Something inside is barely holding. Any further affliction kills you.",
        next_affliction_kills=True,
    ),
    Scar(
        "Fading Senses",
        "One sense is dulled. Your next affliction takes it entirely.",
        after_next_affliction="the sense is lost",
    ),
    Scar("Disfigurement", "Your face is ruined."),
    Scar(
        "Splintered Mind",
        "Forced to relive the injury, you stop to panic or take double damage.",
        doubles_when_relived=True,
    ),
    Scar("Lost Limb", "The limb is gone, or might as well be.", places=LIMBS),
    Scar(
        "Fractured Skull",
        "Speech and expression come hard. A second fracture kills you.",
        second_kills=True,
    ),
    Scar("Broken Body", "Without a crutch or a cane you can only hobble."),
    Scar(
        "Shadow of Death",
        "You have nightmares, and your next death roll is far more dangerous.",
        shadows_death_roll=True,
    ),
)
