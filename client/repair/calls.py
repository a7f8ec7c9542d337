"""What repair takes and gives."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import JsonValue


@dataclass(frozen=True)
class ToolSpec:
    name: str
    schema: dict[str, JsonValue]
    read_only: bool


@dataclass(frozen=True)
class Call:
    """A call that fits its tool's schema. `repairs` says what was changed to make it fit."""

    name: str
    arguments: dict[str, JsonValue]
    repairs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Correction:
    """Nothing runs: `message` tells the model its mistake and the valid choices."""

    message: str
