"""The JSON endpoints beside the chat."""

from dataclasses import asdict, dataclass

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ..api import Usher
from ..events import JsonObject
from ..question import MAX_MESSAGE_CHARS
from ..state import StateUnavailable
from ..state.conversations import StoredTurn
from ..state.timeline import timeline
from ..state.traces import TraceFilter
from ..trace import Trace
from .answer import ending_of, summary_of
from .bodies import Decision, read_body

LISTED = 100
TURNS_SHOWN = 200


@dataclass(frozen=True)
class Endpoints:
    usher: Usher

    async def health(self, request: Request) -> Response:
        checks = {"tools": await self.usher.healthy(), "state": True}
        try:
            await self.usher.state.check()
        except StateUnavailable:
            checks["state"] = False
        ready = all(checks.values())
        return JSONResponse({"status": "ok" if ready else "unavailable", **checks}, 200 if ready else 503)

    async def session(self, request: Request) -> Response:
        """What the page needs to draw itself for this person."""
        usher, person = self.usher, request.user
        return JSONResponse(
            {
                "title": usher.title,
                "starters": list(usher.starters),
                "hasModel": usher.has_model,
                "demo": bool(usher.sample_users),
                "maxMessageChars": MAX_MESSAGE_CHARS,
                "role": person.role,
                "user": person.user or None,
                "sampleUsers": list(usher.sample_users) if person.role == "owner" else [],
            }
        )

    async def conversations(self, request: Request) -> Response:
        headings = await self.usher.state.conversations.headings(request.user.key, LISTED)
        return JSONResponse({"conversations": [asdict(heading) for heading in headings]})

    async def conversation(self, request: Request) -> Response:
        """In the shape that `useChat` takes as its `messages`."""
        turns = await self.usher.state.conversations.turns(request.user.key, request.path_params["id"], TURNS_SHOWN)
        if not turns:
            raise HTTPException(404, "You have no such conversation.")
        return JSONResponse({"messages": [message for turn in turns for message in _messages(turn)]})

    async def delete_conversation(self, request: Request) -> Response:
        self.usher.state.conversations.delete(request.user.key, request.path_params["id"])
        await self.usher.state.flush()
        return Response(status_code=204)

    async def decide(self, request: Request) -> Response:
        approved = (await read_body(request, Decision)).approved
        if not await self.usher.state.confirmations.answer(request.user.key, request.path_params["id"], approved):
            raise HTTPException(404, "Nothing of yours is waiting for that answer.")
        return Response(status_code=204)

    async def traces(self, request: Request) -> Response:
        _require_owner(request)
        traces = await self.usher.state.traces.latest(TraceFilter(), LISTED)
        return JSONResponse({"traces": [_heading(trace) for trace in traces]})

    async def trace(self, request: Request) -> Response:
        _require_owner(request)
        trace = await self.usher.state.traces.get(request.path_params["id"])
        if trace is None:
            raise HTTPException(404, "There is no such trace. It may have expired.")
        steps = [step.model_dump(mode="json") for step in timeline(trace)]
        return JSONResponse({**_heading(trace), "steps": steps, "answer": trace.finished.answer})


def _require_owner(request: Request) -> None:
    if request.user.role != "owner":
        raise HTTPException(403, "Only the owner can read traces. Open the link that `usher serve` printed.")


def _messages(turn: StoredTurn) -> list[JsonObject]:
    return [
        {"id": turn.question_id, "role": "user", "parts": [{"type": "text", "text": turn.exchange.message}]},
        {"id": turn.answer_id, "role": "assistant", "parts": list(turn.parts)},
    ]


def _heading(trace: Trace) -> JsonObject:
    asked: JsonObject = {"created": trace.created.timestamp(), "message": trace.finished.exchange.message}
    return asked | {"user": trace.user or None} | summary_of(ending_of(trace))
