"""Who is asking. It comes from the connection, never from a tool's arguments."""

from dataclasses import dataclass
from datetime import tzinfo
from typing import Protocol

from mcp.server import ServerRequestContext
from mcp.server.auth.middleware.auth_context import get_access_token

from .refusal import Refusal
from .zones import require_zone

USER_KEY = "usher/user"
BY_ID_KEY = "usher/byId"
ZONE_KEY = "usher/timezone"

Context = ServerRequestContext[None]


@dataclass(frozen=True)
class Caller:
    user: str | None = None
    zone: tzinfo | None = None
    by_id: bool = False  # Then `user` never matches a username.
    must_exist: bool = True  # Otherwise a user that the catalogue lacks is anonymous.


class Identity(Protocol):
    def caller(self, context: Context) -> Caller: ...


@dataclass(frozen=True)
class Launcher:
    """Over stdio, the process that started the server already has the database, so it may name any user."""

    user: str | None = None
    zone: tzinfo | None = None

    def caller(self, context: Context) -> Caller:
        meta = context.meta or {}
        user = meta.get(USER_KEY, self.user)
        if user is not None and not (isinstance(user, str) and user.isprintable()):
            raise Refusal(f'_meta["{USER_KEY}"] must be a user\'s id or username.')
        return Caller(user, _requested_zone(context) or self.zone, by_id=bool(meta.get(BY_ID_KEY)))


class Bearer:
    """Over HTTP, only a verified token names a user."""

    def caller(self, context: Context) -> Caller:
        token = get_access_token()
        return Caller(token.subject if token else None, _requested_zone(context), by_id=True, must_exist=False)


def _requested_zone(context: Context) -> tzinfo | None:
    name = (context.meta or {}).get(ZONE_KEY)
    return None if name is None else require_zone(str(name))
