"""A table answers only to its tokens.

Every route under `/api/tables/<table_id>` is guarded here, before its view, so that none can be left open.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import wraps
from hmac import compare_digest
from typing import ParamSpec, TypeVar
from urllib.parse import unquote

from flask import Flask, Response, current_app, g, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from companion.journal.devices import ONLOOKER, seat_with_token
from companion.journal.models import Table
from companion.journal.permissions import ForbiddenError
from companion.journal.viewers import Viewer
from companion.web.guessing import guess

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

OWNER_KEY_HEADER = "Deckhand-Owner-Key"
_COOKIE = "deckhand"
# The longest that browsers keep one.
_COOKIE_LIFE = timedelta(days=400)


class NoSeatError(Exception):
    """The token is for another table, or its device was removed."""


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


def seat_again() -> Seat:
    """The seat as it is now, for a request during which the seats changed."""
    g.seat = _seat_for(seat().table.id, seat().token)
    return seat()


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
    if not key:
        return
    if not given:
        raise OwnerKeyError("This server needs its owner’s key.")
    with guess(OwnerKeyError):
        if not compare_digest(given.encode(), key.encode()):
            raise OwnerKeyError("That is not this server’s key.")


def set_cookie(response: Response, table_id: str, token: str) -> None:
    """Each table has a cookie of its own, never readable by the page, for its own routes and for joining."""
    # At home the same cookie must work over http and https.
    secure = current_app.config["HOSTED"] and request.is_secure
    for name, path in ((_COOKIE, f"/api/tables/{table_id}"), (f"{_COOKIE}-{table_id}", "/api/join")):
        response.set_cookie(name, token, _COOKIE_LIFE, path=path, secure=secure, httponly=True, samesite="Strict")


def already_seated(table_id: str) -> Viewer | None:
    """Who a joining browser is at the table already. The page may not know: Safari clears its storage after a week."""
    found = seat_with_token(table_id, request.cookies.get(f"{_COOKIE}-{table_id}", ""))
    return found[1] if found else None


def _take_seat() -> None:
    if not request.view_args or "table_id" not in request.view_args:
        return
    table_id = request.view_args.pop("table_id")
    authorization = request.authorization
    # A proxy's own Basic authentication may come along with the cookie.
    token = authorization.token if authorization and authorization.type == "bearer" else request.cookies.get(_COOKIE)
    if not token:
        raise Unauthorized(
            "This table needs a token. Join it with a code to get one.", www_authenticate=WWWAuthenticate("bearer")
        )
    g.seat = _seat_for(table_id, token)


def _seat_for(table_id: str, token: str) -> Seat:
    """Any seat may ask `?as=display`, so that the GM's own laptop can drive a screen that shows no secrets."""
    found = seat_with_token(table_id, token) if table_id.isalnum() else None
    if found is None:
        raise NoSeatError
    table, viewer = found
    if request.args.get("as") == "display":
        viewer = replace(ONLOOKER, seating=viewer.seating)
    return Seat(table, viewer, token)
