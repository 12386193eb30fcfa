"""The base of the API's blueprints, which reads a request's JSON or files within limits."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import flask_smorest
from flask import Request, abort, request
from marshmallow import EXCLUDE, RAISE, Schema
from webargs.flaskparser import FlaskParser
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from companion.schemas.sent_json import LARGEST_JSON, BadJsonError, read_json

View = TypeVar("View", bound=Callable[..., Any])

# Each part of a form may hold 500 KB in memory.
_MOST_PARTS = 10


def json_body() -> Any:
    """The request's JSON, whatever its Content-Type says."""
    try:
        return read_json(_small_body())
    except BadJsonError as error:
        abort(400, "The body is compressed. Send it as it is." if request.content_encoding else str(error))


def _small_body() -> bytes:
    # A body with no stated length is cut off at the limit without a word, so read one byte more.
    request.max_content_length = LARGEST_JSON + 1
    with suppress(RequestEntityTooLarge):
        if len(body := request.get_data()) <= LARGEST_JSON:
            return body
    raise RequestEntityTooLarge(f"The body is larger than {LARGEST_JSON // 1024} KB.")


def sent_files() -> dict[str, FileStorage]:
    """The files of a multipart form. Any other kind of form is left unread, since it would be held in memory whole."""
    request.max_form_parts = _MOST_PARTS
    try:
        return request.files.to_dict() if request.mimetype == "multipart/form-data" else {}
    except RequestEntityTooLarge:
        megabytes = (request.max_content_length or 0) // 2**20
        abort(413, f"The upload is too large: its files may take {megabytes} MB, and it may have {_MOST_PARTS} parts.")


class _Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar = {"json": RAISE, "query": EXCLUDE, "files": EXCLUDE, "form": EXCLUDE}  # type: ignore[misc]

    def load_json(self, req: Request, schema: Schema) -> Any:
        return json_body()

    def load_files(self, req: Request, schema: Schema) -> Any:
        return sent_files()


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    """flask-smorest's blueprint, with our JSON errors and with types, which it does not ship."""

    ARGUMENTS_PARSER = _Parser()

    if TYPE_CHECKING:

        def get(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def post(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def put(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def patch(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def delete(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def arguments(self, schema: Any, **options: Any) -> Callable[[View], View]: ...
        def response(self, status: int, schema: Any = None, **options: Any) -> Callable[[View], View]: ...
        def alt_response(self, status: int, **options: Any) -> Callable[[View], View]: ...
        def doc(self, **parts: Any) -> Callable[[View], View]: ...
