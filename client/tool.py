"""A tool as the model is told of it."""

from dataclasses import dataclass, field

from .events import JsonObject


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str = ""
    schema: JsonObject = field(default_factory=dict)
    read_only: bool = True
    server: str = ""
