"""gzip for text, which the home server has no proxy to do."""

import gzip
import re
from functools import lru_cache

from flask import Response, request

_TEXT_TYPES = frozenset(
    {"application/json", "application/manifest+json", "image/svg+xml", "text/css", "text/html", "text/javascript"}
)
# Below this, gzip saves next to nothing.
_SMALLEST = 250
_OWN_SOURCES = ("/static/js/", "/static/css/")
# Comments that fill their lines. Only these can be told from code without parsing it.
_COMMENT = re.compile(rb"^[ \t]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/\r?)$", re.MULTILINE)


def compress(response: Response) -> Response:
    """Anything of unknown length, such as the live stream, is left as it is."""
    if response.mimetype not in _TEXT_TYPES or response.status_code not in (200, 201) or response.content_encoding:
        return response
    response.vary.add("Accept-Encoding")
    if (response.content_length or 0) < _SMALLEST or not request.accept_encodings["gzip"]:
        return response
    response.direct_passthrough = False
    if request.endpoint in ("static", "pages.runtime"):
        response.set_data(_packed_file(response.get_data(), request.path.startswith(_OWN_SOURCES)))
    else:
        response.set_data(gzip.compress(response.get_data(), 3))
    response.content_encoding = "gzip"
    response.headers.remove("Accept-Ranges")
    if tag := response.get_etag()[0]:
        response.set_etag(tag, weak=True)
    return response


def without_comments(source: bytes) -> bytes:
    """Comments and JSDoc are a quarter of a first load. Their lines stay, so that an error names the right one."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


@lru_cache(maxsize=512)
def _packed_file(content: bytes, is_own_source: bool) -> bytes:
    return gzip.compress(without_comments(content) if is_own_source else content, 9, mtime=0)
