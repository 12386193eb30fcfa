"""Serving the API's routes, and its errors, through Flask."""

from collections.abc import Callable, Iterator
from functools import partial

from flask import Flask, Response, current_app, jsonify, request, stream_with_context
from werkzeug.exceptions import HTTPException

from companion import service
from companion.journal.store import StoreError
from companion.schemas.fields import shortened
from companion.service.errors import STATUSES, Refusal, refusal_of
from companion.service.files import File
from companion.service.routing import Route, as_json
from companion.web import views
from companion.web.access import OwnerKeyError, take_seat
from companion.web.bodies import json_body, sent_export, sent_form
from companion.web.openapi import openapi_document

ROUTES = [*service.ROUTES, *views.ROUTES]


def serve_api(app: Flask) -> None:
    for route in ROUTES:
        app.add_url_rule(route.rule, f"{route.method} {route.rule}", partial(_answer, route), methods=[route.method])
    app.add_url_rule("/api/openapi.json", "openapi", partial(openapi_document, tuple(ROUTES)))
    for kind in STATUSES:
        app.register_error_handler(kind, _refuse)
    app.register_error_handler(OwnerKeyError, lambda error: (Refusal(message=str(error), needs_key=True), 403))
    app.register_error_handler(HTTPException, _http_error)


def _answer(route: Route, **arguments: str) -> Response:
    """Every route that is about a table takes its seat here, so none can be left open."""
    seat = take_seat(arguments["table_id"]) if "table_id" in arguments else None
    # An export is read only once the owner's key has been checked.
    sent: dict[str, Callable[[], object]] = {
        "query": request.args.to_dict,
        "body": json_body,
        "form": sent_form,
        "file": lambda: sent_export,
    }
    status, body = route.call(seat, arguments, sent)
    if isinstance(body, Response):
        return body
    if isinstance(body, File):
        content = stream_with_context(body.content) if isinstance(body.content, Iterator) else body.content
        return Response(content, status, body.headers, body.media)
    return Response(None if body is None else as_json(body), status, mimetype="application/json")


def _refuse(error: Exception) -> tuple[Response, int]:
    if isinstance(error, StoreError):
        current_app.logger.error("%s (%s)", error, getattr(error.__cause__, "orig", error.__cause__))
    status, refusal = refusal_of(error)
    # Unlike msgspec, this can write a message that quotes half of a surrogate pair.
    return jsonify(refusal), status


def _http_error(error: HTTPException) -> tuple[Response, int, list[tuple[str, str]]]:
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return jsonify(message=shortened(error.description or error.name)), error.code or 500, headers
