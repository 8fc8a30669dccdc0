"""Some loot for a demo campaign, and a little magic where the rules allow it."""

from campaigns.editing import version_of
from characters.inventory.coins import change_coins, share_coins
from characters.inventory.finding import add_thing, draw_thing
from characters.inventory.handling import ready_thing, stow_thing
from characters.inventory.licking import lick_thing
from characters.inventory.moving import move_thing
from characters.magic import potions, words
from characters.models import Item, Showing, Status
from fk_site.demo.group import Group, Player

TEAPOT = {
    "name": "Dented teapot",
    "text": "Always slightly warm.",
    "category": "odd",
    "magical": True,
    "secret": "Pours whatever was last poured anywhere in the building.",
}


def rummage(group: Group) -> None:
    """Every player needs a living character."""
    group.campaign.refresh_from_db()
    finder, speller, brewer = group.players[-3:]
    change_coins(group.gm, holder_id=None, amount=140, reason="Behind the skirting board")
    share_coins(finder.by, amount=100)
    for table in ("useful", "memento", "consumable"):
        draw_thing(group.gm, holder_id=None, table=table)
    add_thing(group.gm, holder_id=None, values=TEAPOT)
    lick_thing(finder.by, licker_id=finder.character.pk, item_id=_newest(group).pk)
    if group.campaign.hats:
        # One wearer, and always the same: a hat asks a question after a failed check.
        for worn in group.campaign.items.filter(
            hat=True, ready=True, character__status=Status.ALIVE
        ):
            stow_thing(group.gm, item_id=worn.pk)
        draw_thing(group.gm, holder_id=None, table="hats")
        hat = _newest(group)
        move_thing(finder.by, item_id=hat.pk, from_id=None, to_id=finder.character.pk)
        ready_thing(finder.by, item_id=hat.pk)
    if group.campaign.magic_words:
        _spell(group, speller)
    if group.campaign.alchemy:
        _brew(group, brewer)


def _newest(group: Group) -> Item:
    return group.campaign.items.latest("pk")


def _spell(group: Group, player: Player) -> None:
    character = player.character
    draw_thing(group.gm, holder_id=character.pk, table="artefact")
    named = ("Hollow", "Lantern", "Unravel", "Door")
    words.break_down(group.gm, item_id=_newest(group).pk, named=named)
    hollow, lantern, unravel, _ = character.words.values_list("pk", flat=True)
    words.string_words(
        player.by, character_id=character.pk, word_ids=[hollow, lantern], into="scroll", amount=2
    )
    words.record_effect(
        group.gm,
        combination_id=group.campaign.combinations.get().pk,
        effect="A light that shows only the insides of things.",
        based_on=version_of(""),
    )
    words.etch_word(player.by, character_id=character.pk, word_id=unravel)


def _brew(group: Group, player: Player) -> None:
    character = player.character
    draw_thing(group.gm, holder_id=character.pk, table="ingredients")
    potions.brew(
        player.by,
        character_id=character.pk,
        item_ids=[_newest(group).pk],
        others=["gutter water"],
        technique="simmered",
    )
    recipe = group.campaign.recipes.get()
    potions.rule_on_recipe(group.gm, recipe_id=recipe.pk, values={"shows": Showing.DRINKER})
    notes = "The spoon has not been the same since."
    potions.write_recipe_notes(player.by, recipe_id=recipe.pk, notes=notes, based_on=version_of(""))
