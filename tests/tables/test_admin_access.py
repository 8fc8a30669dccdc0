"""Who gets into the admin, and what they find there."""

import pytest
from django.contrib.contenttypes.models import ContentType

from tests.cast import Cast, fresh
from tests.tables.support import Editor, admin_url, make_table, names, shared, site_owner


@pytest.fixture
def theirs(db):
    return make_table(Cast().campaign, "Their plots", "Their arson")


def test_the_way_in_is_the_sites_own_login(client, cast):
    response = client.get("/admin/", follow=True)
    assert response.redirect_chain[-1][0] == "/accounts/login/?next=/admin/"
    assert client.post("/admin/login/", {"username": "x", "password": "y"}).status_code == 405
    assert cast.owner.client.get("/admin/", follow=True).status_code == 403
    assert "Tables of The Test" in cast.gm.client.get("/admin/", follow=True).text


def test_another_campaigns_tables_are_out_of_reach_even_for_the_site_owner(cast, theirs):
    of_a_table = [admin_url(route, theirs) for route in ("change", "history", "delete")]
    routes = ("changelist", "add", "import")
    of_a_campaign = [admin_url(route, campaign=theirs.campaign) for route in routes]
    for client in (cast.gm.client, site_owner().client):
        for url in of_a_table + of_a_campaign:
            assert client.get(url).status_code == 404
            assert client.post(url, {"post": "yes", "text": "Fog"}).status_code == 404
        assert client.get(admin_url("export", campaign=theirs.campaign)).status_code == 404
        assert client.post(admin_url("copy", theirs, campaign=cast.campaign)).status_code == 404
        copy_there = admin_url("copy", shared("odd"), campaign=theirs.campaign)
        assert client.post(copy_there).status_code == 404
        assert all("Their plots" not in client.get(admin_url(r)).text for r in (*routes, "export"))


def test_a_gm_cannot_change_the_shared_tables(cast):
    urls = [admin_url(route, shared("odd")) for route in ("change", "history", "delete")]
    urls += [admin_url(route) + "?campaign=shared" for route in ("changelist", "add", "import")]
    assert {cast.gm.client.post(url, {"post": "yes"}).status_code for url in urls} == {404}


def test_a_row_of_another_table_cannot_be_named_in_the_form(cast, theirs):
    ours, entry = make_table(cast.campaign, "Sky", "Fog"), theirs.entries.get()
    Editor(cast.gm, admin_url("change", ours)).row(0, id=entry.pk, name="Mine").save()
    Editor(cast.gm, admin_url("change", ours)).row(0, id=entry.pk, DELETE="on").save()
    assert names(theirs) == ["Their arson"]


def test_there_is_nothing_else_in_the_admin(cast):
    kind = ContentType.objects.get_for_model(cast.campaign).pk
    for path in ("auth/group/", "autocomplete/", f"r/{kind}/{cast.campaign.pk}/", "tables/entry/"):
        assert cast.gm.client.get(f"/admin/{path}").status_code == 404


def test_an_archived_campaigns_tables_are_closed(cast):
    sky = make_table(cast.campaign, "Sky", "Fog")
    cast.campaign.archived = True
    cast.campaign.save()
    assert cast.gm.client.post(admin_url("delete", sky), {"post": "yes"}).status_code == 404
    assert names(fresh(sky)) == ["Fog"]
    assert "/admin/" not in cast.gm.see("campaign-tables")
