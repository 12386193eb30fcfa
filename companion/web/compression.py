"""gzip for text, which the home server has no proxy to do."""

import gzip
from functools import lru_cache

from flask import Response, request

_TEXT_TYPES = frozenset(
    {"application/json", "application/manifest+json", "image/svg+xml", "text/css", "text/html", "text/javascript"}
)
# Below this, gzip saves next to nothing.
_SMALLEST = 250


def compress(response: Response) -> Response:
    """Anything of unknown length, such as the live stream, is left as it is."""
    if response.mimetype not in _TEXT_TYPES or response.status_code not in (200, 201) or response.content_encoding:
        return response
    response.vary.add("Accept-Encoding")
    if (response.content_length or 0) < _SMALLEST or not request.accept_encodings["gzip"]:
        return response
    is_static = request.endpoint in ("static", "pages.runtime")
    response.direct_passthrough = False
    response.set_data(_packed_file(response.get_data()) if is_static else gzip.compress(response.get_data(), 3))
    response.content_encoding = "gzip"
    response.headers.remove("Accept-Ranges")
    if tag := response.get_etag()[0]:
        response.set_etag(tag, weak=True)
    return response


@lru_cache(maxsize=512)
def _packed_file(content: bytes) -> bytes:
    return gzip.compress(content, 9, mtime=0)
