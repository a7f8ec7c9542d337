"""The web server's configuration, from `USHER_*` variables or from arguments."""

import secrets
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    Field,
    HttpUrl,
    IPvAnyNetwork,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
)

from ..settings import Separated, Variables


def _origin(url: HttpUrl) -> str:
    """An origin as a browser writes it: in lower case, with no default port and no slash."""
    if url.path != "/" or url.username or "*" in str(url):
        raise ValueError("write each origin in full and with no path, such as https://example.org")
    return f"{url.scheme}://{urlsplit(str(url)).netloc}"


Origin = Annotated[str, AfterValidator(lambda text: _origin(HttpUrl(text)))]
Host = Annotated[str, AfterValidator(str.lower)]


class WebSettings(Variables):
    owner_token: SecretStr = Field(default_factory=lambda: SecretStr(secrets.token_hex(24)), min_length=16)
    jwt_secret: SecretStr | None = Field(default=None, min_length=32)
    jwks_url: HttpUrl | None = None
    jwt_audience: str = "usher"
    jwt_issuer: str | None = None
    confirm_writes: Literal["owner", "users"] = "owner"

    allowed_origins: Separated[list[Origin]] = []
    allowed_hosts: Separated[list[Host]] = []
    trusted_proxies: Separated[list[IPvAnyNetwork]] = []

    user_turns_per_hour: NonNegativeInt = 20
    anonymous_turns_per_hour: NonNegativeInt = 5
    requests_per_minute: PositiveInt = 600
    daily_budget: NonNegativeFloat = 10
    redis_url: SecretStr | None = None

    anonymous_history_days: PositiveFloat = 30
    heartbeat_seconds: PositiveFloat = 15
