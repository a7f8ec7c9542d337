"""Where a source is: a file or a URL. A feed's URL is often its password, so only its host is ever shown."""

import asyncio
import re
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import httpx2

from ..refusal import Refusal
from .errors import ListingError
from .events import short_hash
from .listing import MEGABYTE

SUFFIXES = {".ics", ".ical", ".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".ndjson", ".jsonld", ".html", ".htm"}
MAX_FILE = 2_000 * MEGABYTE
MAX_DOWNLOAD = 200 * MEGABYTE
MAX_REDIRECTS = 5
SILENCE_SECONDS = 30
DOWNLOAD_SECONDS = 300


@dataclass(frozen=True)
class Origin:
    location: str  # An absolute path, or an http(s) URL.
    in_folder: bool = False  # Found, not named, so it may be no listing at all.

    @classmethod
    def of(cls, argument: str) -> Self:
        scheme = re.match(r"([a-z][a-z0-9+.-]+)://", argument, re.I)
        if scheme is None:
            return cls(_absolute(Path(argument).expanduser()))
        if scheme[1].lower() not in ("http", "https", "webcal", "webcals"):
            raise Refusal(f"Cannot import from {scheme[0]} addresses: give a file, or an http, https or webcal URL.")
        try:
            return cls(str(httpx2.URL(argument.strip()).copy_with(fragment=None)))
        except httpx2.InvalidURL as error:
            raise Refusal(f"One of the {scheme[0]} addresses is not a valid URL.") from error

    @property
    def url(self) -> httpx2.URL | None:
        return None if Path(self.location).is_absolute() else httpx2.URL(self.location)

    @property
    def id(self) -> str:
        """The same for a feed's http, https and webcal addresses, and after its password changes."""
        identity = self.url.copy_with(scheme="https", userinfo=b"") if self.url else self.location
        return f"s{short_hash(str(identity))}"

    @property
    def site(self) -> str:
        url = self.url
        return f"{'http' if url.scheme == 'http' else 'https'}://{url.netloc.decode()}" if url else ""

    def __str__(self) -> str:
        return f"{self.site}/…" if self.url else self.location

    @asynccontextmanager
    async def fetch(self) -> AsyncIterator[Path]:
        """A file that can be read more than once."""
        path = Path(self.location)
        if self.url is None and path.is_file():
            if path.stat().st_size > MAX_FILE:
                raise ListingError(f"it is over the limit of {MAX_FILE // MEGABYTE:,} MB. Split it.")
            yield path
        elif self.url is None:
            raise ListingError("it is not a regular file." if path.exists() else "there is no such file.")
        else:
            with tempfile.TemporaryDirectory(prefix="usher-") as folder:
                path = Path(folder, "download")
                await _download(self.url, path)
                yield path


def origins_in(arguments: list[str]) -> Iterator[Origin]:
    """The arguments, with each folder replaced by the listings in and below it."""
    for origin in map(Origin.of, arguments):
        folder = Path(origin.location)
        if origin.url or not folder.is_dir():
            yield origin
            continue
        files = [
            path
            for path in sorted(folder.rglob("*"))
            if path.suffix.lower() in SUFFIXES
            and path.is_file()
            and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        ]
        if not files:
            raise Refusal(f"The folder {folder} holds no iCalendar, CSV, xlsx, JSON or HTML files.")
        yield from (Origin(_absolute(path), in_folder=True) for path in files)


def _absolute(path: Path) -> str:
    """A link to a file stays a link, as "latest.ics" may be pointed at each new export."""
    return str(path.parent.resolve() / path.name if path.is_symlink() and not path.is_dir() else path.resolve())


async def _download(url: httpx2.URL, path: Path) -> None:
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            if url.scheme != "webcal":
                return await _save(url.copy_with(scheme=url.scheme.replace("webcals", "https")), path)
            try:
                await _save(url.copy_with(scheme="https"), path)
            except httpx2.ConnectError as error:
                # webcal does not say which it is. Plain HTTP is for a server with no TLS, never a bad certificate.
                if "certificate" in str(error).lower():
                    raise
                await _save(url.copy_with(scheme="http"), path)
    except (TimeoutError, httpx2.TimeoutException) as error:
        raise ListingError("the server took too long to send it.") from error
    except httpx2.TooManyRedirects as error:
        raise ListingError(f"it redirects more than {MAX_REDIRECTS} times.") from error
    except httpx2.ConnectError as error:
        raise ListingError(f"cannot connect to its server ({error}).") from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:  # Their messages may quote the URL.
        raise ListingError(f"the download broke off ({type(error).__name__}).") from error


async def _save(url: httpx2.URL, path: Path) -> None:
    client = httpx2.AsyncClient(
        follow_redirects=True, max_redirects=MAX_REDIRECTS, timeout=SILENCE_SECONDS, headers={"user-agent": "usher"}
    )
    too_large = ListingError(f"it is over the {MAX_DOWNLOAD // MEGABYTE} MB limit for a download. Import it as a file.")
    async with client, client.stream("GET", url) as response:
        if response.status_code != httpx2.codes.OK:
            raise ListingError(
                f"the server answered {response.status_code} {httpx2.codes.get_reason_phrase(response.status_code)}."
            )
        if int(response.headers.get("content-length", 0)) > MAX_DOWNLOAD:
            raise too_large
        with path.open("wb") as file:
            async for chunk in response.aiter_bytes():
                if file.tell() + len(chunk) > MAX_DOWNLOAD:
                    raise too_large
                file.write(chunk)
