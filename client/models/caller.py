"""One turn's access to the models: asks leave once, and records every call."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Literal

from pydantic import JsonValue
from pydantic_core import from_json, to_jsonable_python

from ..events import Event, JsonObject, ModelCalled
from .pool import Models
from .request import ModelUnavailable, Reply, Request
from .tiers import cost

SIDE_CALL_SECONDS = 3

Purpose = Literal["route", "answer", "follow_ups"]


class ModelCaller:
    def __init__(
        self, models: Models, emit: Callable[[Event], None], may_use: Callable[[], Awaitable[bool]] | None = None
    ) -> None:
        self.tiers = models.tiers
        self._models = models
        self._emit = emit
        self._may_use = may_use
        self._allowed = True

    async def allowed(self) -> bool:
        if ask := self._may_use:
            self._may_use = None
            self._allowed = await ask()
        return self._allowed

    async def call(self, purpose: Purpose, request: Request, on_text: Callable[[str], None] = lambda _: None) -> Reply:
        api = await self._models.api()
        reply, started = Reply(), time.perf_counter()
        error: str | None = "The call was cancelled."
        try:
            await api.stream(request, reply, on_text)
            error = None
        except ModelUnavailable as failure:
            error = str(failure)
            raise
        finally:
            sent = {"system": request.system, "tools": [t["name"] for t in request.tools], "messages": request.messages}
            self._emit(
                ModelCalled.model_construct(
                    purpose=purpose,
                    model=request.model,
                    request=to_jsonable_python(sent),
                    reply=to_jsonable_python(reply.blocks),
                    stop_reason=reply.stop_reason,
                    usage=reply.usage,
                    cost=cost(request.model, reply.usage),
                    ms=(time.perf_counter() - started) * 1000,
                    error=error,
                )
            )
        return reply

    async def ask_fast(
        self, purpose: Purpose, instructions: str, text: str, field: str, schema: JsonObject
    ) -> JsonValue:
        """One structured value from the fast tier. None if there is no such tier, or it fails, is slow or babbles."""
        if not self.tiers.fast or not await self.allowed():
            return None
        request = Request(
            self.tiers.fast,
            system=[{"type": "text", "text": instructions, "cache_control": {"type": "ephemeral"}}],
            messages=[{"role": "user", "content": text}],
            output_schema={
                "type": "object",
                "properties": {field: schema},
                "required": [field],
                "additionalProperties": False,
            },
            max_tokens=1_000,
        )
        await self._models.api()  # Importing the SDK is not the model's time.
        try:
            reply = await asyncio.wait_for(self.call(purpose, request), SIDE_CALL_SECONDS)
            value = from_json(reply.text) if reply.stop_reason == "end_turn" else None
        except (TimeoutError, ModelUnavailable, ValueError):
            return None
        return value.get(field) if isinstance(value, dict) else None
