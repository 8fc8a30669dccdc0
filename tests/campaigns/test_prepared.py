from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.models import Count

from campaigns.models import Seat
from campaigns.prepared import prepared
from characters.models import Character
from tests.cast import Cast

SHAPES = {
    "rows": lambda rows: rows,
    "with their seats": lambda rows: rows.select_related("seat"),
    "dictionaries": lambda rows: rows.values("name", "stats", "created"),
    "flat": lambda rows: rows.values_list("name", flat=True)[:1],
    "counted": lambda rows: rows.values_list("hp").annotate(Count("pk")).order_by("hp"),
}


def characters(campaign_id, *seat_ids, shape):
    return SHAPES[shape](Character.objects.filter(seat__in=seat_ids, campaign=campaign_id))


@pytest.mark.parametrize("shape", SHAPES)
def test_it_gives_what_the_plain_query_gives_whatever_the_ids(cast, shape):
    other, quick = Cast(), prepared(characters)
    for table in (cast, other):
        owner, teammate = table.owner.seat.pk, table.teammate.seat.pk
        for ids in ((owner,), (teammate,), (teammate, owner), (table.gm.seat.pk,)):
            for campaign in (cast.campaign.pk, other.campaign.pk):
                plain = list(characters(campaign, *ids, shape=shape))
                assert quick(campaign, *ids, shape=shape) == plain


def test_the_sql_is_built_once_and_the_rows_are_always_fresh(cast, django_assert_num_queries):
    built = []

    @prepared
    def seats(*ids):
        built.append(ids)
        return Seat.objects.filter(pk__in=ids).select_related("campaign")

    [first] = seats(cast.owner.seat.pk)
    Seat.objects.update(name="Renamed")
    with django_assert_num_queries(1):
        [again] = seats(cast.owner.seat.pk)
        assert (again.name, again.campaign.name) == ("Renamed", "The Test")
    assert first.name != again.name
    assert (seats(), len(built)) == ([], 1)


def test_each_thread_runs_it_on_its_own_connection(db):
    @prepared
    def seats(campaign_id):
        return Seat.objects.filter(campaign=campaign_id)

    def asked(campaign_id):
        parameters = []

        def record(execute, sql, given, many, context):
            parameters.extend(given)
            return execute("SELECT 1 WHERE 1 = 0", (), many, context)

        with connection.execute_wrapper(record):
            seats(campaign_id)
        connection.close()
        return parameters

    seats(0)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(asked, range(1, 9))) == [[n] for n in range(1, 9)]


def test_an_id_given_as_text_is_a_loud_mistake(cast):
    with pytest.raises(TypeError, match="characters was given a string"):
        prepared(characters)(str(cast.campaign.pk), cast.owner.seat.pk, shape="rows")
