from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from usher.client.events import Exchange, Finished
from usher.client.trace import Trace


@pytest.fixture
def make_trace():
    def make_trace(message="hello", *events, days_ago=0, user=None, skill="search", **finished):
        defaults = {"trace_id": uuid4().hex, "outcome": "answered", "gate": "local"}
        return Trace(
            created=datetime.now(UTC) - timedelta(days=days_ago),
            user=user,
            events=events,
            finished=Finished(exchange=Exchange(message=message, answer="Hi.", skill=skill), **defaults | finished),
        )

    return make_trace
