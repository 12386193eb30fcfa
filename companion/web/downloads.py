"""Answers that a browser saves as files."""

import re
import unicodedata
from urllib.parse import quote

from flask import Response

_LONGEST_STEM = 60


def as_download(response: Response, title: str, ending: str) -> Response:
    """Name the file after a user's title, of which only letters and digits are kept."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title)))[:_LONGEST_STEM] or "table"
    plain = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
    plain = "-".join(re.findall(r"[A-Za-z0-9]+", plain)) or "table"
    names = f"filename=\"{plain}.{ending}\"; filename*=UTF-8''{quote(stem)}.{ending}"
    response.headers["Content-Disposition"] = f"attachment; {names}"
    response.headers["Cache-Control"] = "no-store"
    return response
