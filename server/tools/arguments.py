"""Arguments that several tools take."""

from typing import Annotated

from pydantic import Field

Limit = Annotated[int, Field(ge=1, le=20)]
EventRef = Annotated[str, Field(description="The event's id, slug or title")]
