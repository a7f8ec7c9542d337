"""The one place where a listing's bytes become text."""

from functools import lru_cache
from io import TextIOWrapper
from typing import BinaryIO, TextIO

import chardet

from .errors import ListingError

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
SAMPLE_BYTES = 1_000_000


def as_text(file: BinaryIO, errors: str = "strict") -> TextIO:
    encoding = _encoding_of(file.read(SAMPLE_BYTES))
    if encoding is None:
        raise ListingError("it is not iCalendar, CSV, xlsx, JSON or a web page. Save it as one of those.")
    file.seek(0)
    return TextIOWrapper(file, encoding, errors, newline="")


@lru_cache(maxsize=1)  # Readers pass over a file several times.
def _encoding_of(sample: bytes) -> str | None:
    return chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=SAMPLE_BYTES)["encoding"]
