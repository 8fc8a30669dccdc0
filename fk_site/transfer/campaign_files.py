"""A whole campaign, out to a file and in from one."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from campaigns import log
from campaigns.models import Campaign, Readers, Seat, Standing
from campaigns.plain import to_plain
from characters.models import Character
from fk_site.backup.databases import one_moment
from fk_site.models import User
from fk_site.transfer import reading, sense
from fk_site.transfer.exporting import Numbering, Values, file_text
from fk_site.transfer.formats import CAMPAIGN, JOURNAL
from fk_site.transfer.parts import Contents, Part
from fk_site.transfer.portraits import take_in_portraits

LARGEST_UPLOAD = 50  # Megabytes, as is the next.
LARGEST_FILE = 500
ROWS_AT_ONCE = 1000


def export_campaign(gm: Seat, file: IO[bytes], *, with_private_notes: bool = True) -> None:
    """Whoever imports the file will sit in this GM's seat."""
    with one_moment():
        found = {part.name: _rows(part, gm, with_private_notes) for part in CAMPAIGN.parts}
        renumber = Numbering({n: rows.values_list("pk", flat=True) for n, rows in found.items()})
        rows = {part.name: _values(part, found[part.name], gm) for part in CAMPAIGN.parts}
        for text in file_text(CAMPAIGN, rows, renumber, gm=renumber("seats", gm.pk)):
            file.write(text.encode())


def _rows(part: Part, gm: Seat, with_private_notes: bool) -> QuerySet[Any]:
    rows = part.model._base_manager.filter(**{part.within: gm.campaign_id}).order_by("pk")
    if part is JOURNAL:
        readable = ~Q(readers=Readers.PRIVATE)
        return rows.filter(readable | Q(owner=gm.user_id) if with_private_notes else readable)
    if "character" in part.plain_ids:  # Undo can take a character away, and leave their mentions.
        return rows.filter(character__in=Character.objects.filter(campaign=gm.campaign_id))
    return rows


def _values(part: Part, rows: QuerySet[Any], gm: Seat) -> Iterator[Values]:
    columns = [field.attname for field in part.fields.values()]
    for row in rows.values("id", *columns).iterator(ROWS_AT_ONCE):
        if part is JOURNAL and row["readers"] == Readers.PRIVATE:
            row["seat_id"] = gm.pk  # They may have written it from a seat that was once theirs.
        yield row


def import_campaign(user: User, raw: bytes, *, key: str = "") -> Campaign:
    """All is checked first, and then written in one go. The same `key` again gives the same one."""
    key = f"{user.pk}:{key}"[:64] if key else ""
    document = reading.parse(raw, CAMPAIGN)
    contents = reading.read(document, CAMPAIGN, also=["gm"])
    gm = document.get("gm")
    if type(gm) is not int or gm not in contents["seats"]:
        raise reading.damaged("it does not say which seat is the GM’s")
    del document
    sense.check_campaign(contents, gm)
    take_in_portraits(contents["portraits"].values(), contents["characters"])
    campaign = _fill_in(contents, user, gm)
    campaign.founding_key = key
    try:
        with transaction.atomic():
            _store(campaign, contents)
            campaign.invites.create()
    except IntegrityError:
        if key and (earlier := Campaign.objects.filter(founding_key=key).first()):
            return earlier
        raise reading.damaged("its rows contradict one another") from None
    return campaign


def _fill_in(contents: Contents, user: User, gm: int) -> Campaign:
    """What the file leaves out, because it is this site's business or follows from the rest."""
    campaign: Campaign
    (campaign,) = contents["campaign"].values()
    ended = (night.number for night in contents["nights"].values() if night.ended)
    campaign.nights_played = max(ended, default=0)
    campaign.claims_waiting = sum(
        d.standing == Standing.CLAIMED for d in contents["deeds"].values()
    )
    contents["seats"][gm].user, contents["seats"][gm].is_gm = user, True
    for page in contents["journal"].values():
        page.owner = user if page.readers == Readers.PRIVATE else None
    for event in contents["events"].values():
        event.lines, event.badge = to_plain(event.lines), to_plain(event.badge)
        log.index_words(event)
    return campaign


def _store(campaign: Campaign, contents: Contents) -> None:
    def renumber(part: str, number: int) -> int | None:
        row = contents[part].get(number)
        return row and row.pk

    # What points at rows still to come is left empty at first, and filled in at the end.
    postponed: dict[tuple[Part, str], list[tuple[Any, Any]]] = defaultdict(list)
    stored: set[str] = set()

    def translated(part: Part, name: str, value: Any) -> Any:
        if shape := part.shapes.get(name):
            return to_plain(shape.renumbered(value, renumber))
        return value and renumber(targets[part][name], value)

    targets = {part: CAMPAIGN.references(part) for part in CAMPAIGN.parts}
    for part in CAMPAIGN.parts:
        rows = list(contents[part.name].values())
        for name in (*targets[part], *part.shapes):
            column = part.fields[name].attname
            ahead = name == "plan" or (name in targets[part] and targets[part][name] not in stored)
            for row in rows:
                value = getattr(row, column)
                if ahead and value:
                    postponed[part, name].append((row, value))
                setattr(row, column, None if ahead else translated(part, name, value))
        if part.within == "campaign":
            for row in rows:
                row.campaign_id = campaign.pk
        part.model._base_manager.bulk_create(rows, ROWS_AT_ONCE)
        stored.add(part.name)
    for (part, name), waiting in postponed.items():
        for row, value in waiting:
            setattr(row, part.fields[name].attname, translated(part, name, value))
            row.save(update_fields=[name])
