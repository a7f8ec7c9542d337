"""The USHER_* variables that only the HTTP server reads."""

from pydantic import AnyHttpUrl, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class HttpSettings(BaseSettings):
    # An issuer is compared letter for letter, so it must not gain a slash.
    model_config = SettingsConfigDict(env_prefix="USHER_", env_ignore_empty=True, url_preserve_empty_path=True)

    server_url: AnyHttpUrl | None = Field(None, description="this server's public URL, such as https://example.org/mcp")
    server_origins: str = ""
    jwt_secret: SecretStr | None = Field(None, min_length=32, description="at least 32 characters long")
    jwks_url: AnyHttpUrl | None = Field(None, description="the http(s) URL of a JSON Web Key Set")
    jwt_issuer: AnyHttpUrl | None = Field(None, description="the URL of the server that issues tokens")
    require_token: bool = Field(False, description="true or false")

    @property
    def origins(self) -> list[str]:
        return [origin.rstrip("/").lower() for origin in self.server_origins.replace(",", " ").split()]
