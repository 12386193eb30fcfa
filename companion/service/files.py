"""Answers that are not JSON: pictures, and files that a browser saves."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

_LONGEST_STEM = 60


@dataclass(frozen=True)
class File:
    content: str | bytes | Iterator[bytes]
    media: str
    headers: Mapping[str, str] = field(default_factory=dict)


def download(content: str | Iterator[bytes], media: str, title: str, ending: str) -> File:
    """A file named after a user's title, of which only letters and digits are kept."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title)))[:_LONGEST_STEM] or "table"
    plain = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
    plain = "-".join(re.findall(r"[A-Za-z0-9]+", plain)) or "table"
    names = f"filename=\"{plain}.{ending}\"; filename*=UTF-8''{quote(stem)}.{ending}"
    return File(content, media, {"Content-Disposition": f"attachment; {names}", "Cache-Control": "no-store"})
