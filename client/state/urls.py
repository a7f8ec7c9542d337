"""USHER_STATE_URL, as people write it."""

from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from ..errors import UsherError
from ..settings import Settings
from .database import Database
from .sqlite import Sqlite

_EXPECTED = "USHER_STATE_URL must look like sqlite:///state.db or postgresql://user:password@host/database."
# asyncpg sends any other parameter, such as Prisma's `connection_limit`, to the server, which rejects it.
_LIBPQ_PARAMETERS = ("host", "port", "user", "pass", "dbname", "ssl", "application_name", "options", "target_session")


def find_database(settings: Settings) -> Database:
    if settings.state_url is None:
        return Sqlite(settings.home.expanduser() / "state.db")
    try:
        url = urlsplit(settings.state_url.get_secret_value().strip())
        engine, _port = url.scheme.partition("+")[0], url.port
    except ValueError:
        raise UsherError(_EXPECTED) from None
    if engine == "sqlite" and not url.netloc and url.path not in ("", "/", "/:memory:"):
        return Sqlite(Path(unquote(url.path.removeprefix("/"))).expanduser())
    if engine not in ("postgres", "postgresql"):
        raise UsherError(_EXPECTED)
    from .postgres import Postgres

    query = dict(parse_qsl(url.query))
    kept = {name: value for name, value in query.items() if name.startswith(_LIBPQ_PARAMETERS)}
    return Postgres(f"postgresql://{url.netloc}{url.path}?{urlencode(kept)}", query.get("schema"))
