"""A Messages API server on loopback that plays a script, and rejects what the real API rejects.

It tests the client's logic. It is no evidence of how any real model behaves.
"""

import asyncio
import hashlib
import json
import re
import socket
import threading
import time
from dataclasses import dataclass, field
from itertools import count

import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

NONSTANDARD_KEYWORD = re.compile(r'"(x-[\w-]+|nullable|discriminator)":')


@dataclass
class Reply:
    """One scripted reply. A call's arguments are an object, or a string that is streamed as it is."""

    text: str = ""
    calls: list = field(default_factory=list)
    stop_reason: str | None = None
    delay: float = 0
    status: int = 200
    breaks: str | None = None  # "end" closes the stream early; "error" sends an error event.

    def __add__(self, other):
        return Reply(self.text + other.text, self.calls + other.calls, other.stop_reason)


def say(text, **options):
    return Reply(text=text, **options)


def call(tool, arguments=None, /, **named):
    return Reply(calls=[(tool, named if arguments is None else arguments)])


class ScriptedModel:
    """`with ScriptedModel(call("searchEvents", query="jazz"), say("Found it.")) as model:` serves at `model.url`.

    Replies are played in order, and the last one repeats. A reply may be a function of the request's body.
    Requests for structured output (the model gate, follow-ups) are answered from `structured`, by field name.
    """

    def __init__(self, *replies, latency=0.0, thinking=True, key=None, record=True):
        self.replies = list(replies) or [say("OK.")]
        self.structured = {}
        self.latency, self.thinking, self.key, self.record = latency, thinking, key, record
        self.requests, self.side_requests, self.keys_seen, self.rejections = [], [], set(), []
        self.cancelled = 0
        self._ids = count(1)

    def play(self, *replies):
        self.replies = list(replies)

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        app = Starlette(routes=[Route("/v1/messages", self._messages, methods=["POST"])])
        config = uvicorn.Config(app, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=0.1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started:
            time.sleep(0.005)
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()

    async def _messages(self, request):
        body = await request.json()
        key = request.headers.get("authorization", "").removeprefix("Bearer ") or request.headers.get("x-api-key")
        self.keys_seen.add(key)
        if self.key and key != self.key:
            return _error(401, "invalid key")
        if problem := _problem(body):
            self.rejections.append(problem)
            return _error(400, problem)

        output = body.get("output_config", {}).get("format")
        if self.record:
            (self.side_requests if output else self.requests).append(body)
        if output:
            reply = self.structured.get(output["schema"]["required"][0], say("{}"))
        else:
            reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(body) if callable(reply) else reply
        if reply.status != 200:
            return _error(reply.status, "scripted failure")
        return StreamingResponse(self._stream(body, reply), media_type="text/event-stream")

    async def _stream(self, body, reply):
        try:
            await asyncio.sleep(self.latency + reply.delay)
        except asyncio.CancelledError:
            self.cancelled += 1
            raise
        usage = {"input_tokens": len(json.dumps(body)) // 4, "output_tokens": 1}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "content": []}
        events = [_event("message_start", message=message | {"usage": usage})]
        for index, (block, deltas) in enumerate(self._blocks(body, reply)):
            events.append(_event("content_block_start", index=index, content_block=block))
            events += [_event("content_block_delta", index=index, delta=delta) for delta in deltas]
            events.append(_event("content_block_stop", index=index))
        if reply.breaks == "error":
            events.append(_event("error", error={"type": "overloaded_error", "message": "Overloaded"}))
        elif not reply.breaks:
            delta = {"stop_reason": reply.stop_reason or ("tool_use" if reply.calls else "end_turn")}
            events += [_event("message_delta", delta=delta, usage={"output_tokens": 20}), _event("message_stop")]
        yield "".join(events)

    def _blocks(self, body, reply):
        if self.thinking:
            signature = {"type": "signature_delta", "signature": _signature(body, len(body["messages"]), "Hm.")}
            thought = {"type": "thinking_delta", "thinking": "Hm."}
            yield {"type": "thinking", "thinking": "", "signature": ""}, [thought, signature]
        if reply.text:
            yield {"type": "text", "text": ""}, [{"type": "text_delta", "text": part} for part in _cut(reply.text)]
        for name, arguments in reply.calls:
            encoded = arguments if isinstance(arguments, str) else json.dumps(arguments)
            block = {"type": "tool_use", "id": f"toolu_{next(self._ids)}", "name": name, "input": {}}
            yield block, [{"type": "input_json_delta", "partial_json": part} for part in _cut(encoded)]


def text_of(value):
    """All the text in a request, or in a part of one."""
    if isinstance(value, dict):
        return text_of([value.get(key) for key in ("system", "messages", "content", "text")])
    return "\n".join(filter(None, map(text_of, value))) if isinstance(value, list) else value or ""


def tools_of(request):
    return [tool["name"] for tool in request.get("tools", [])]


def _problem(body):
    """Why the real API would answer 400, if it would."""
    if unknown := {"temperature", "top_p", "top_k"} & body.keys():
        return f"{unknown.pop()} is not supported"
    if body.get("tool_choice", {}).get("type") in ("any", "tool"):
        return "forced tool_choice is not supported"
    if json.dumps(body).count('"cache_control":') > 4:
        return "at most 4 blocks may have cache_control"
    if len(set(tools_of(body))) < len(tools_of(body)):
        return "tool names must be unique"
    for tool in body.get("tools", []):
        schema = tool["input_schema"]
        if not re.fullmatch(r"[\w-]{1,64}", tool["name"], re.ASCII):
            return f"bad tool name {tool['name']}"
        if schema.get("type") != "object" or {"anyOf", "oneOf", "allOf"} & schema.keys():
            return "input_schema must be a plain object"
        if NONSTANDARD_KEYWORD.search(json.dumps(schema)):
            return "input_schema has a keyword that is not standard"
    messages = body["messages"]
    if not messages or messages[0]["role"] != "user" or messages[-1]["role"] != "user":
        return "messages must start and end with the user"
    return next(filter(None, (_message_problem(body, index) for index in range(len(messages)))), None)


def _message_problem(body, index):
    blocks = _blocks_of(body["messages"][index])
    if not blocks or any(block["type"] == "text" and not block["text"].strip() for block in blocks):
        return f"messages.{index}: content must not be empty"
    asked = [b["id"] for b in _blocks_of(body["messages"][index - 1]) if b["type"] == "tool_use"] if index else []
    answered = [block.get("tool_use_id") for block in blocks]
    if sorted(asked) != sorted(filter(None, answered)) or not all(answered[: len(asked)]):
        return f"messages.{index}: each tool_use needs one tool_result, first in the next message"
    for block in blocks:
        if block["type"] == "tool_use" and not isinstance(block["input"], dict):
            return f"messages.{index}: tool_use input must be an object"
        if block["type"] == "thinking" and block["signature"] != _signature(body, index, block["thinking"]):
            return f"messages.{index}: the thinking block, or what comes before it, has changed"
    return None


def _blocks_of(message):
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _signature(body, index, thinking):
    bound = [body["model"], body.get("system"), body.get("tools"), body["messages"][:index], thinking]
    return hashlib.sha256(json.dumps(bound, sort_keys=True).encode()).hexdigest()


def _cut(text, size=7):
    return [text[start : start + size] for start in range(0, len(text), size)]


def _event(kind, **fields):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"


def _error(status, message):
    kind = {400: "invalid_request_error", 401: "authentication_error", 529: "overloaded_error"}.get(status, "api_error")
    body = {"type": "error", "error": {"type": kind, "message": message}}
    return JSONResponse(body, status, headers={"retry-after-ms": "1"})
