"""What all four systems have in common: the server, the catalogue, the clock, the model and the budgets."""

import os
import subprocess
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from usher.client.models.tiers import choose_tiers
from usher.client.servers.config import ServerConfig, own_server
from usher.client.settings import Settings

from .answer_key import NOW, Question
from .scoring import Answer

MAX_STEPS = 4
MAX_TOKENS = 300  # For one reply of a small model. Claude's thinking counts against the cap, so it keeps Usher's own.
TURN_SECONDS = 600  # In effect no deadline, which would measure the machine.

# A system holds one conversation, and gives each question's answer and trace.
Turns = list[tuple[Answer, object]]
Converse = Callable[[Sequence[Question]], Awaitable[Turns]]


@dataclass(frozen=True)
class Setting:
    folder: Path
    settings: Settings
    patience: float | None = None  # Seconds after which a baseline's turn is stopped, and counted as right.

    @property
    def model(self) -> str:
        return model_name(self.settings)

    @property
    def server(self) -> ServerConfig:
        variables = {
            "USHER_DATABASE_URL": f"sqlite:///{self.folder.resolve() / 'catalogue.db'}",
            "USHER_NOW": NOW.isoformat(),
            "USHER_TIMEZONE": str(NOW.tzinfo),
        }
        server = own_server()
        return server.model_copy(update={"env": server.env | variables})

    def catalogue(self) -> Path:
        """Written once and kept beside the results, so that they never depend on later changes to the demo."""
        path, server = self.folder / "catalogue.db", self.server
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(
                [server.command, *server.args, "demo"], env=server.env, check=True, stdout=subprocess.DEVNULL
            )
        return path


def shared_settings(**more: object) -> Settings:
    cap = {"max_tokens": MAX_TOKENS} if os.environ.get("USHER_BASE_URL") else {}
    budgets = {"max_steps": MAX_STEPS, "turn_timeout": TURN_SECONDS, "escalation_model": None, **cap}
    return Settings(**budgets | {"now": NOW, "timezone": str(NOW.tzinfo)} | more)


def model_name(settings: Settings) -> str:
    if tiers := choose_tiers(settings):
        return tiers.quality
    raise SystemExit("Set ANTHROPIC_API_KEY, or USHER_BASE_URL and USHER_MODEL.")
