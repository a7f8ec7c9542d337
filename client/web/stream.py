"""The AI SDK's UI message stream over server-sent events, with heartbeats and a sure ending."""

import asyncio
from collections.abc import Callable, Coroutine

from pydantic_core import to_json
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ..events import JsonObject

Write = Callable[[JsonObject], None]

_HEADERS = {"Content-Type": "text/event-stream", "X-Vercel-AI-UI-Message-Stream": "v1", "X-Accel-Buffering": "no"}


class MessageStream(Response):
    """Runs `produce` as a task, which is cancelled if the browser leaves or the server must stop.

    Chunks that are ready together go out in one write.
    """

    def __init__(self, produce: Callable[[Write], Coroutine[None, None, None]], heartbeat_seconds: float) -> None:
        self.init_headers(_HEADERS)
        self._produce = produce
        self._heartbeat_seconds = heartbeat_seconds
        self._unsent = bytearray()
        self._ready = asyncio.Event()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        producer = asyncio.create_task(self._produce(self._write))
        producer.add_done_callback(lambda _: self._ready.set())
        disconnected = asyncio.ensure_future(receive())  # The body has been read, so nothing else can arrive.
        disconnected.add_done_callback(lambda _: producer.cancel())
        try:
            while body := await self._next(producer):
                await send({"type": "http.response.body", "body": body, "more_body": True})
        except asyncio.CancelledError:
            pass  # The server is stopping, and waits for the ending below.
        finally:
            disconnected.cancel()
            await asyncio.wait([producer])
        await send({"type": "http.response.body", "body": self._take() + b"data: [DONE]\n\n"})

    async def _next(self, producer: asyncio.Task[None]) -> bytes | None:
        try:
            async with asyncio.timeout(self._heartbeat_seconds):
                await self._ready.wait()
        except TimeoutError:
            return b": heartbeat\n\n"
        return None if producer.done() else self._take()

    def _write(self, chunk: JsonObject) -> None:
        self._unsent += b"data: %b\n\n" % to_json(chunk)
        self._ready.set()

    def _take(self) -> bytes:
        body = bytes(self._unsent)
        self._unsent.clear()
        self._ready.clear()
        return body
