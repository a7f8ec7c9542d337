import pytest

from support.sample import SAMPLE, fill, make_app_database, run


@pytest.fixture(scope="session", params=["sqlite", "postgresql", "app"])
def catalogue_of(request, tmp_path_factory):
    """A coroutine function from rows to a database's URL: Usher's own on each engine, then an app's, read-only."""
    postgres = request.getfixturevalue("postgres") if request.param != "sqlite" else None

    async def make(rows):
        if request.param == "app":
            return (await make_app_database(postgres, rows))[1]
        url = postgres.create_database() if postgres else f"sqlite:///{tmp_path_factory.mktemp('sample') / 'events.db'}"
        await fill(url, rows)
        return url

    return make


@pytest.fixture(scope="session")
def sample_url(catalogue_of):
    return run(catalogue_of(SAMPLE))
