"""A table answers only to its tokens.

Every route under `/api/tables/<table_id>` is guarded here, before its view, so that none can be left open.
"""

from dataclasses import dataclass
from datetime import timedelta

from flask import Flask, Response, abort, g, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from companion.journal.devices import viewer_with_token
from companion.journal.models import Table, db
from companion.journal.viewers import Viewer

_COOKIE = "deckhand"
# The longest that browsers keep one.
_COOKIE_LIFE = timedelta(days=400)


@dataclass(frozen=True)
class Seat:
    """The table that a request is about, and who is asking."""

    table: Table
    viewer: Viewer
    token: str


def guard_tables(app: Flask) -> None:
    app.before_request(_take_seat)


def seat() -> Seat:
    taken: Seat = g.seat
    return taken


def set_cookie(response: Response, table_id: str, token: str) -> None:
    """Each table has a cookie of its own, sent only to its routes and never readable by the page."""
    path = f"/api/tables/{table_id}"
    response.set_cookie(_COOKIE, token, max_age=_COOKIE_LIFE, path=path, httponly=True, samesite="Strict")


def _take_seat() -> None:
    if not request.view_args or "table_id" not in request.view_args:
        return
    table_id = request.view_args.pop("table_id")
    authorization = request.authorization
    token = authorization.token if authorization else request.cookies.get(_COOKIE)
    if not token:
        raise Unauthorized("This table needs its token.", www_authenticate=WWWAuthenticate("bearer"))
    viewer = viewer_with_token(table_id, token)
    if viewer is None:
        abort(403, "This token is not for this table.")
    g.seat = Seat(db.session.get_one(Table, table_id), viewer, token)
