"""A turn's events as one assistant message of the AI SDK: streamed in chunks, and kept as parts."""

import secrets
from collections.abc import Iterable

from ..events import (
    Event,
    Failed,
    Finished,
    FollowUps,
    JsonObject,
    Progress,
    Report,
    Source,
    SourcesFound,
    Started,
    Text,
    ToolCalled,
)
from ..trace import Trace
from .cards import Cards, downloads_of
from .stream import Write

_TEXT_ID = "text"


class Answer:
    def __init__(self, write: Write, cards: Cards) -> None:
        # Only the asker learns this id, so it can prove that an anonymous conversation is theirs.
        self.id = secrets.token_hex(16)
        self.trace_id: str | None = None
        self.finished: Finished | None = None
        self._write = write
        self._cards = cards
        self._sources: set[str] = set()
        self._text: list[str] = []
        self._data: dict[tuple[str, str], JsonObject] = {}
        self._error: str | None = None
        write({"type": "start", "messageId": self.id})

    @property
    def text(self) -> str:
        return "".join(self._text)

    @property
    def parts(self) -> list[JsonObject]:
        """The message so far, to show again later."""
        return [{"type": "text", "text": self.text}, *self._data.values()]

    def add(self, event: Event) -> None:
        match event:
            case Started():
                self.trace_id = event.trace_id
            case Progress():
                progress = event.model_dump(include={"phase", "status", "percent"})
                self._write({"type": "data-progress", "data": progress, "transient": True})
            case SourcesFound():
                self._add_sources(event.sources)
            case Text():
                self._add_text(event.text)
            case Report():
                self.put("report", {"markdown": event.markdown, "downloads": downloads_of(event.downloads)})
                self._add_text(("\n\n" if self._text else "") + event.markdown)  # For pages that know only text.
            case FollowUps():
                self.put("follow-ups", {"questions": list(event.questions)})
            case Failed(fatal=True):
                self.fail(event.message)
            case Finished():
                self.finished = event
                self._add_sources(source for source in event.shown if source.id not in self._sources)
                self.put("summary", summary_of(event))

    def put(self, kind: str, data: JsonObject, key: str | None = None) -> None:
        """Add a typed part, or replace the one of that kind and key."""
        part: JsonObject = {"type": f"data-{kind}", "id": key or kind, "data": data}
        self._data[kind, key or kind] = part
        self._write(part)

    def fail(self, message: str) -> None:
        self._error = message
        self.put("error", {"message": message})

    def end(self) -> None:
        if self._text:
            self._write({"type": "text-end", "id": _TEXT_ID})
        if self._error:  # Last, because `useChat` reads no further.
            self._write({"type": "error", "errorText": self._error})
        self._write({"type": "finish", "finishReason": "error" if self._error else "stop"})

    def _add_text(self, text: str) -> None:
        if not self._text:
            self._write({"type": "text-start", "id": _TEXT_ID})
        self._text.append(text)
        self._write({"type": "text-delta", "id": _TEXT_ID, "delta": text})

    def _add_sources(self, sources: Iterable[Source]) -> None:
        for source in sources:
            card = self._cards.of(source)
            if card["link"] and source.id not in self._sources:
                self._write({"type": "source-url", "sourceId": source.id, "url": card["link"], "title": card["title"]})
            self._sources.add(source.id)
            self.put("source", card, source.id)


def ending_of(trace: Trace) -> Finished:
    """A trace keeps its calls among its steps, with the look-ups that `Finished` leaves out."""
    calls = [event for event in trace.events if isinstance(event, ToolCalled) and event.origin != "lookup"]
    return trace.finished.model_copy(update={"calls": calls})


def summary_of(turn: Finished) -> JsonObject:
    return {
        "traceId": turn.trace_id,
        "outcome": turn.outcome,
        "gate": turn.gate,
        "skill": turn.skill,
        "tools": [call.name for call in turn.calls],
        "modelCalls": turn.model_calls,
        "ms": round(turn.at_ms),
        "cost": turn.cost,
        "shown": [source.id for source in turn.shown],
    }
