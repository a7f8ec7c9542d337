"""Streams one reply through the anthropic SDK."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import anthropic
import httpx2
from anthropic.types import ContentBlock, MessageDeltaUsage, OutputConfigParam, RawContentBlockDelta
from anthropic.types import Usage as SdkUsage
from pydantic import JsonValue
from pydantic_core import from_json, to_jsonable_python

from ..events import SentCall
from ..settings import Settings
from .request import ModelUnavailable, Reply, Request
from .tiers import takes_effort


class MessagesApi:
    def __init__(self, settings: Settings) -> None:
        # An explicit key, even a placeholder, stops the SDK from finding the Claude key and sending it elsewhere.
        key = settings.api_key if settings.base_url else settings.anthropic_api_key
        self._key = key.get_secret_value().strip() if key else "no-key"
        self._client = anthropic.AsyncAnthropic(
            api_key=self._key,
            base_url=settings.base_url and settings.base_url.rstrip("/").removesuffix("/v1"),
            max_retries=1,  # The data can answer, which beats a long wait.
        )

    async def close(self) -> None:
        await self._client.close()

    async def stream(self, request: Request, reply: Reply, on_text: Callable[[str], None]) -> None:
        """Fill in `reply`. The raw events are read because the SDK's own helper silently completes cut-off JSON."""
        output = OutputConfigParam()
        if takes_effort(request.model):
            output["effort"] = "low"
        if request.output_schema:
            output["format"] = {"type": "json_schema", "schema": dict(request.output_schema)}
        drafts: dict[int, _Draft] = {}
        try:
            async with await self._client.messages.create(
                model=request.model,
                max_tokens=request.max_tokens,
                system=request.system,
                messages=request.messages,
                tools=request.tools or anthropic.omit,
                output_config=output or anthropic.omit,
                stream=True,
            ) as events:
                async for event in events:
                    if event.type == "message_start":
                        _count(event.message.usage, reply)
                    elif event.type == "content_block_start":
                        drafts[event.index] = _Draft(event.content_block)
                    elif event.type == "content_block_delta" and event.index in drafts:
                        drafts[event.index].add(event.delta)
                        if event.delta.type == "text_delta":
                            on_text(event.delta.text)
                    elif event.type == "message_delta":
                        reply.stop_reason = event.delta.stop_reason
                        _count(event.usage, reply)
        except (anthropic.AnthropicError, httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
            raise ModelUnavailable(_explain(error).replace(self._key, "[key]")) from None
        finally:
            for draft in drafts.values():
                draft.add_to(reply)
        if reply.stop_reason is None:
            raise ModelUnavailable("The model's reply broke off.")


@dataclass
class _Draft:
    """A content block that is still arriving."""

    start: ContentBlock
    pieces: list[str] = field(default_factory=list)
    signature: str = ""

    def add(self, delta: RawContentBlockDelta) -> None:
        if delta.type == "text_delta":
            self.pieces.append(delta.text)
        elif delta.type == "input_json_delta":
            self.pieces.append(delta.partial_json)
        elif delta.type == "thinking_delta":
            self.pieces.append(delta.thinking)
        elif delta.type == "signature_delta":
            self.signature = delta.signature

    def add_to(self, reply: Reply) -> None:
        start, body = self.start, "".join(self.pieces)
        if start.type == "text" and body.strip():
            reply.blocks.append({"type": "text", "text": body})
        elif start.type == "thinking":
            reply.blocks.append({"type": "thinking", "thinking": body, "signature": self.signature or start.signature})
        elif start.type == "redacted_thinking":
            reply.blocks.append({"type": "redacted_thinking", "data": start.data})
        elif start.type == "tool_use":
            arguments: JsonValue = body or to_jsonable_python(start.input)
            with suppress(ValueError):  # What does not parse goes to repair as text.
                arguments = from_json(body)
            call_id = start.id if start.id and start.id not in reply.calls else f"call_{len(reply.calls)}"
            reply.calls[call_id] = SentCall(name=start.name, arguments=arguments)
            echo: dict[str, object] = dict(arguments) if isinstance(arguments, dict) else {}
            reply.blocks.append({"type": "tool_use", "id": call_id, "name": start.name, "input": echo})


def _count(usage: SdkUsage | MessageDeltaUsage | None, reply: Reply) -> None:
    if usage:
        total = reply.usage
        total.input_tokens = usage.input_tokens or total.input_tokens
        total.output_tokens = usage.output_tokens or total.output_tokens
        total.cache_read_tokens = usage.cache_read_input_tokens or total.cache_read_tokens
        total.cache_write_tokens = usage.cache_creation_input_tokens or total.cache_write_tokens


def _explain(error: Exception) -> str:
    match error:
        case anthropic.AuthenticationError() | anthropic.PermissionDeniedError():
            return "The model's server refused the key."
        case anthropic.OverloadedError() | anthropic.RateLimitError():
            return "The model is overloaded."
        case anthropic.APIStatusError(body={"error": {"message": str(message)}}):
            return f"The model's server reported an error ({message[:200].rstrip('.')})."
        case anthropic.APIStatusError():
            return f"The model's server reported an error (HTTP {error.status_code})."
        case ValueError():
            return "The model's server sent a reply that could not be read."
        case _:
            return "The model could not be reached."
