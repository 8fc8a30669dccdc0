"""Making items, and using them up."""

from characters.acting.act import Act
from characters.models import Character, Item
from characters.rules import categories
from tables.shelf import Find


def item_from(find: Find, character: Character | None, **fields: object) -> Item:
    category = categories.of_table(find.table)
    item = Item(character=character, name=find.name, text=find.text, category=category, **fields)
    item.set_mechanics(categories.with_defaults(category, find.mechanics))
    item.full_uses = item.uses
    return item


def use_up(act: Act, item: Item) -> None:
    """Spend one use. A finished supply is gone; any other thing stays, spent."""
    if item.uses is not None and item.uses > 1:
        item.uses -= 1
    elif item.quantity > 1:
        item.quantity, item.uses = item.quantity - 1, item.full_uses
    elif item.supply or item.category in ("consumable", "scroll", "potion"):
        act.write.remove(item)
        return
    else:
        item.uses = 0
    act.write.save(item)
