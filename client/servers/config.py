"""Which servers to talk to: Usher's own, a command or URL, or an `mcpServers` file."""

import os
import re
import shlex
import sys
from pathlib import Path
from typing import Self

from pydantic import AliasChoices, BaseModel, Field, ValidationError, model_validator

from ..errors import UsherError, first_problem

_CLIENT_SECRETS = re.compile(r"ANTHROPIC_|USHER_(API_KEY|SERVER_TOKEN|STATE_URL|OWNER_TOKEN|REDIS_URL|.*SECRET)")
_VARIABLE = re.compile(r"\$\{(?:env:)?(\w+)(?::-([^}]*))?\}")


class ServerConfig(BaseModel, coerce_numbers_to_str=True):
    """One entry of an `mcpServers` file."""

    name: str = ""
    command: str | None = None
    args: list[str] = []
    env: dict[str, str] = Field(default={}, repr=False)
    cwd: Path | None = None
    url: str | None = Field(default=None, validation_alias=AliasChoices("url", "serverUrl"))
    headers: dict[str, str] = Field(default={}, repr=False)
    type: str | None = None
    disabled: bool = False

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if (self.command is None) == (self.url is None):
            raise ValueError("give either a command or a url")
        return self


class _ConfigFile(BaseModel):
    servers: dict[str, ServerConfig] = Field(validation_alias=AliasChoices("mcpServers", "servers"))


def own_server() -> ServerConfig:
    # -P: a folder named `usher` in the working directory must not stand in for the package.
    return ServerConfig(name="usher", command=sys.executable, args=["-P", "-m", "usher.server"], env=_shell_env())


def parse_server(command_or_url: str, token: str | None = None) -> ServerConfig:
    """A server as typed after `--server`. A command gets the shell's environment, less the client's secrets."""
    if command_or_url.startswith(("http://", "https://")):
        return ServerConfig(url=command_or_url, headers={"Authorization": f"Bearer {token}"} if token else {})
    try:
        command, *args = shlex.split(command_or_url, posix=os.name == "posix")
    except ValueError:
        raise UsherError(f"{command_or_url!r} is neither a command nor a URL. Check its quotes.") from None
    return ServerConfig(command=command, args=args, env=_shell_env())


def read_config(path: Path) -> list[ServerConfig]:
    """The servers of a Claude Desktop, Claude Code, Cursor or VS Code file."""
    try:
        servers = _ConfigFile.model_validate_json(path.read_text("utf-8-sig")).servers
    except ValidationError as error:
        raise UsherError(f"{path} is not an mcpServers file: {first_problem(error)}.") from None
    except (OSError, UnicodeError) as error:
        raise UsherError(f"Cannot read {path}: {error}.") from None
    enabled = [_expanded(name, server) for name, server in servers.items() if not server.disabled]
    if not enabled:
        raise UsherError(f"{path} has no enabled server.")
    return enabled


def _expanded(name: str, server: ServerConfig) -> ServerConfig:
    def expand(text: str) -> str:
        return _VARIABLE.sub(lambda match: os.environ.get(match[1], match[0] if match[2] is None else match[2]), text)

    return server.model_copy(
        update={
            "name": name,
            "command": server.command and expand(server.command),
            "url": server.url and expand(server.url),
            "args": [expand(argument) for argument in server.args],
            "env": {key: expand(value) for key, value in server.env.items()},
            "headers": {key: expand(value) for key, value in server.headers.items()},
        }
    )


def _shell_env() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not _CLIENT_SECRETS.match(name)}
