"""The streaming transform between the model and the user."""

import re
from collections.abc import Collection


class Cleaner:
    def __init__(self, source_ids: Collection[str], tool_names: Collection[str]) -> None:
        self.cited: list[str] = []
        self._sources = source_ids
        self._text = ""

    def feed(self, chunk: str) -> str:
        self._text += chunk
        return chunk

    def finish(self) -> str:
        self.cited = [i for i in dict.fromkeys(re.findall(r"\[#([^\]]+)\]", self._text)) if i in self._sources]
        return ""
