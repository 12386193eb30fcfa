"""The base of the API's blueprints, and the one place where a request's JSON is read."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import flask_smorest
from flask import Request, abort, request
from marshmallow import EXCLUDE, RAISE, Schema
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import RequestEntityTooLarge

View = TypeVar("View", bound=Callable[..., Any])
LARGEST_JSON = 256 * 1024


def json_body() -> Any:
    """The request's JSON, whatever its Content-Type says, in UTF-8, -16 or -32."""
    request.max_content_length = LARGEST_JSON
    try:
        return json.loads(request.get_data(), parse_constant=_not_a_number)
    except RequestEntityTooLarge:
        abort(413, f"The body is larger than {LARGEST_JSON // 1024} KB.")
    except RecursionError:
        abort(400, "The JSON is nested too deeply.")
    except ValueError as error:
        abort(400, f"The body is not valid JSON: {error}.")


def _not_a_number(word: str) -> None:
    raise ValueError(f"{word} is not a number")


class _Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar = {"json": RAISE, "query": EXCLUDE, "files": EXCLUDE, "form": EXCLUDE}  # type: ignore[misc]

    def load_json(self, req: Request, schema: Schema) -> Any:
        return json_body()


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
