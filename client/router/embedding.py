"""Sentence vectors from a small ONNX encoder, fetched from Hugging Face or read from a folder."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
MAX_TOKENS = 128

Vectors = NDArray[np.float32]


class EmbeddingUnavailable(Exception):
    """The model cannot be had. The message is one sentence for the user."""


class Embedder:
    """Turns text into unit vectors."""

    def __init__(self, tokenizer: Path, network: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._network = onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        self.fingerprint = hashlib.sha256(network.read_bytes()).hexdigest()

    @classmethod
    def load(cls, name_or_folder: str | None = None) -> Self:
        name = name_or_folder or DEFAULT_MODEL
        try:
            return cls(*(_fetch(name, file) for file in FILES))
        except Exception as error:
            raise EmbeddingUnavailable(f"The embedding model {name} could not be loaded.") from error

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array([self._embed(text) for text in texts], dtype=np.float32)

    def _embed(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text, padding=None, truncation=Truncation(MAX_TOKENS)).ids])
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Vectors = self._network.run(None, feed)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)


def _fetch(name: str, file: str) -> Path:
    if Path(name).is_dir():
        return Path(name, file)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(name, file)
    return Path(cached if isinstance(cached, str) else hf_hub_download(name, file))
