import pytest

from tests.clients import Table
from tests.servers import site_in


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        site.campaigns = site.demo()
        yield site.start()
        assert "Traceback" not in site.log, site.log


@pytest.fixture(scope="module")
def table(site):
    """The 2019 demo campaign, which has no fight going on and no question open."""
    return Table(site, site.campaigns["2019"])
