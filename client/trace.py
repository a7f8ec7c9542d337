"""The record of one turn."""

from datetime import datetime

from pydantic import BaseModel

from .events import Event, Finished


class Trace(BaseModel):
    created: datetime  # By the real clock, in UTC.
    user: str | None = None
    conversation: str | None = None
    page: str | None = None
    events: list[Event]  # The steps, without streamed text, sources or progress, which the others imply.
    finished: Finished  # Without its calls and results, which are in `events`.

    @property
    def id(self) -> str:
        return self.finished.trace_id
