"""The local gate: picks a skill from its examples, and says when it is not sure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from .embedding import Embedder, Vectors


@dataclass(frozen=True)
class Guess:
    skill: str
    confidence: float
    sure: bool


@dataclass(frozen=True)
class Classifier:
    embedder: Embedder
    skills: list[str]
    centres: Vectors

    @classmethod
    def train(cls, embedder: Embedder, examples: Mapping[str, Sequence[str]], cache: Path) -> Self:
        centres = np.array([embedder.embed([skill, *texts]).mean(axis=0) for skill, texts in examples.items()])
        return cls(embedder, list(examples), centres / np.linalg.norm(centres, axis=1, keepdims=True))

    def classify(self, message: str) -> Guess:
        scores = self.centres @ self.embedder.embed([message])[0]
        return Guess(self.skills[scores.argmax()], float(scores.max()), bool(scores.max() > 0.5))
