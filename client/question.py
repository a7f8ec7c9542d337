"""What goes into a turn."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from .errors import UsherError
from .events import Exchange, JsonObject

MAX_MESSAGE_CHARS = 4_000
ANONYMOUS = ""


class UserId(str):
    """A user by id alone. A plain name also matches a username, and people choose those themselves."""


@dataclass(frozen=True)
class Question:
    message: str
    user: str | None = None  # None leaves it to the server, which may have been started as somebody.
    timezone: str | None = None
    page: str | None = None
    history: Sequence[Exchange] = ()
    conversation: str | None = None
    # Asked before each call to a tool that is not read-only. Without it, no such tool runs.
    confirm: Callable[[str, JsonObject], Awaitable[bool]] | None = None
    # Asked once, before the turn's first model call. On a no, the turn runs without a model.
    may_use_model: Callable[[], Awaitable[bool]] | None = None

    def __post_init__(self) -> None:
        # Half a surrogate pair, from JSON or a shell, cannot be sent on as UTF-8.
        object.__setattr__(self, "message", self.message.encode(errors="replace").decode().replace("\0", " "))
        if not self.message.strip():
            raise UsherError("The message is empty. Type a question.")
        if len(self.message) > MAX_MESSAGE_CHARS:
            raise UsherError(f"The message has {len(self.message):,} characters. The limit is {MAX_MESSAGE_CHARS:,}.")
