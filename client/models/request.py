"""A request to a model and its reply, free of the SDK, which is slow to import."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..errors import UsherError
from ..events import JsonObject, SentCall, Usage

if TYPE_CHECKING:
    from anthropic.types import ContentBlockParam, MessageParam, TextBlockParam, ToolParam


class ModelUnavailable(UsherError):
    pass


@dataclass
class Request:
    model: str
    system: list["TextBlockParam"]
    messages: list["MessageParam"]
    max_tokens: int
    tools: list["ToolParam"] = field(default_factory=list)
    output_schema: JsonObject | None = None


@dataclass
class Reply:
    blocks: list["ContentBlockParam"] = field(default_factory=list)  # To be sent back unchanged.
    calls: dict[str, SentCall] = field(default_factory=dict)  # By the id of their block.
    stop_reason: str | None = None
    usage: Usage = field(default_factory=Usage)

    @property
    def text(self) -> str:
        return "".join(block["text"] for block in self.blocks if isinstance(block, dict) and block["type"] == "text")
