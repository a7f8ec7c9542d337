"""Arguments that several tools take."""

from typing import Annotated

from pydantic import BeforeValidator, Field

# As text, true is refused. As it is, it would pass for 1.
Limit = Annotated[int, Field(ge=1, le=20), BeforeValidator(lambda n: str(n).lower() if isinstance(n, bool) else n)]
EventRef = Annotated[str, Field(description="The event's id, slug or title")]
