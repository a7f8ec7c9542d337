"""How the user asked for a source to be read. A source remembers these for its next import."""

import shlex

from pydantic import BaseModel


class Options(BaseModel):
    city: str | None = None
    timezone: str | None = None
    day_first: bool | None = None
    columns: dict[str, str] = {}  # A field of ours, and the heading that holds it.

    def over(self, remembered: "Options") -> "Options":
        """These options, with the remembered ones where none was given. An empty value forgets one."""
        columns = {field: heading for field, heading in (remembered.columns | self.columns).items() if heading}
        return remembered.model_copy(update=self.model_dump(exclude_none=True) | {"columns": columns})

    def as_arguments(self) -> list[str]:
        given = [("--city", self.city), ("--timezone", self.timezone)]
        given += [("--column", f"{field}={heading}") for field, heading in self.columns.items()]
        order = [] if self.day_first is None else ["--day-first" if self.day_first else "--month-first"]
        return [f"{option} {shlex.quote(value)}" for option, value in given if value] + order
