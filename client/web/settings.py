"""The web server's configuration, from `USHER_*` variables or from arguments."""

import secrets
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    IPvAnyNetwork,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _split(items: object) -> object:
    return items.replace(",", " ").split() if isinstance(items, str) else items


def _origin(url: HttpUrl) -> str:
    """An origin as a browser writes it: in lower case, with no default port and no slash."""
    if url.path != "/" or url.username or "*" in str(url):
        raise ValueError("write each origin in full and with no path, such as https://example.org")
    return f"{url.scheme}://{urlsplit(str(url)).netloc}"


Origin = Annotated[str, AfterValidator(lambda text: _origin(HttpUrl(text)))]
Host = Annotated[str, AfterValidator(str.lower)]


class WebSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="USHER_", env_ignore_empty=True, hide_input_in_errors=True)

    owner_token: SecretStr = Field(default_factory=lambda: SecretStr(secrets.token_hex(24)), min_length=16)
    jwt_secret: SecretStr | None = Field(default=None, min_length=32)
    jwks_url: HttpUrl | None = None
    jwt_audience: str = "usher"
    jwt_issuer: str | None = None
    confirm_writes: Literal["owner", "users"] = "owner"

    allowed_origins: Annotated[list[Origin], NoDecode, BeforeValidator(_split)] = []
    allowed_hosts: Annotated[list[Host], NoDecode, BeforeValidator(_split)] = []
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_split)] = []

    user_turns_per_hour: NonNegativeInt = 20
    anonymous_turns_per_hour: NonNegativeInt = 5
    requests_per_minute: PositiveInt = 600
    daily_budget: NonNegativeFloat = 10
    redis_url: SecretStr | None = None

    anonymous_history_days: PositiveFloat = 30
    heartbeat_seconds: PositiveFloat = 15
