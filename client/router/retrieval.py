"""Ranks tools for a message, when no skill names them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import JsonValue

from .embedding import Embedder


@dataclass(frozen=True)
class ToolText:
    name: str
    description: str
    schema: Mapping[str, JsonValue]


class ToolIndex:
    def __init__(self, tools: Sequence[ToolText], embedder: Embedder | None, cache: Path) -> None:
        self._names = [tool.name for tool in tools]
        self._embedder = embedder
        texts = [f"{tool.name} {tool.description}" for tool in tools]
        self._words = [_words(text) for text in texts]
        self._vectors = embedder.embed(texts) if embedder else None

    def rank(self, message: str, limit: int) -> list[str]:
        if self._embedder and self._vectors is not None and self._names:
            scores = self._vectors @ self._embedder.embed([message])[0]
        else:
            scores = np.array([len(words & _words(message)) for words in self._words])
        return [self._names[index] for index in np.argsort(-scores, kind="stable")[:limit]]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))
