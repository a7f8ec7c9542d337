"""Adding Usher to a host's mcpServers file."""

import json
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_config_path, user_data_path

from .database.urls import sqlite_path
from .refusal import Refusal
from .settings import Settings
from .tools.schemas import JsonObject
from .zones import require_zone

_FILE = "claude_desktop_config.json"


def claude_desktop_config() -> Path:
    # Installed as a Windows package, the app reads its own copy of the roaming folder.
    packaged = user_data_path("Packages", appauthor=False).glob(f"Claude_*/LocalCache/Roaming/Claude/{_FILE}")
    return next(packaged, user_config_path("Claude", appauthor=False, roaming=True) / _FILE)


def launch_entry(settings: Settings, user: str | None, timezone: str | None) -> JsonObject:
    """A desktop app has no shell: no PATH, no variables and no known working folder."""
    if timezone:
        require_zone(timezone)
    environment: JsonObject = {
        "USHER_HOME": str(settings.home),
        "USHER_TIMEZONE": timezone or str(settings.default_zone),
    }
    if url := settings.database_url:
        environment["USHER_DATABASE_URL"] = f"sqlite:///{path}" if (path := sqlite_path(url)) else url
    if settings.event_url:
        environment["USHER_EVENT_URL"] = settings.event_url
    return {
        "command": sys.executable,
        "args": ["-P", "-m", "usher.server", *(["--user", user] if user else [])],
        "env": environment,
    }


def add_to_host(path: Path, entry: JsonObject) -> None:
    """Set the "usher" entry and keep everything else. The file is replaced in one step, readable only by its owner."""
    path = path.expanduser().resolve()  # Write through a link, as dotfile managers make them.
    try:
        config = json.loads((path.read_bytes().strip() if path.exists() else None) or "{}")
        servers = config.setdefault("mcpServers", {}) if isinstance(config, dict) else None
        if not isinstance(servers, dict):
            raise ValueError("it should hold an object with an mcpServers object")
        servers["usher"] = entry
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
            draft.write(json.dumps(config, indent=2, ensure_ascii=False) + "\n")
        Path(draft.name).replace(path)
    except (OSError, ValueError) as error:
        raise Refusal(f"{path} was left as it is, because it cannot be updated: {error}.") from None
