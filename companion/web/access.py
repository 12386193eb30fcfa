"""A table answers only to its tokens.

Every route under `/api/tables/<table_id>` is guarded here, before its view, so that none can be left open.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from hmac import compare_digest
from typing import ParamSpec, TypeVar
from urllib.parse import unquote

from flask import Flask, Response, abort, current_app, g, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from companion.journal.devices import viewer_with_token
from companion.journal.models import Table, db
from companion.journal.permissions import ForbiddenError
from companion.journal.viewers import Viewer

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

OWNER_KEY_HEADER = "Deckhand-Owner-Key"
_COOKIE = "deckhand"
# The longest that browsers keep one.
_COOKIE_LIFE = timedelta(days=400)


class OwnerKeyError(Exception):
    """This server makes tables only for those who have its owner's key."""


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


def gm_only(view: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Refuse everyone but the GM. It goes right under the route's decorator, so that it runs before the schemas."""

    @wraps(view)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        if not seat().viewer.is_gm:
            raise ForbiddenError("Only the GM can do that.")
        return view(*args, **kwargs)

    return guarded


def require_owner_key() -> None:
    """Refuse to make a table, on a server whose owner has set a key, unless the request has it, percent-encoded."""
    key: str | None = current_app.config["OWNER_KEY"]
    given = unquote(request.headers.get(OWNER_KEY_HEADER, ""))
    if key and not compare_digest(given.encode(), key.encode()):
        raise OwnerKeyError("That is not this server’s key." if given else "This server needs its owner’s key.")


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
