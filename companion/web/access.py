"""Tokens, cookies and the owner's key."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from hmac import compare_digest
from urllib.parse import unquote

from flask import Response, current_app, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from companion.journal.devices import NoSeatError, seat_with_token
from companion.journal.viewers import ONLOOKER, Seat
from companion.storage.sql.database import current_store
from companion.web.guessing import guess

OWNER_KEY_HEADER = "Deckhand-Owner-Key"
_COOKIE = "deckhand"
# The longest that browsers keep one.
_COOKIE_LIFE = timedelta(days=400)
# Browsers keep about 180 for a site.
_MOST_COOKIES = 200


class OwnerKeyError(Exception):
    """This server makes tables only for those who have its owner's key."""


def sent_token() -> str:
    authorization = request.authorization
    # A proxy's own Basic authentication may come along with the cookie.
    token = authorization.token if authorization and authorization.type == "bearer" else request.cookies.get(_COOKIE)
    if not token:
        message = "This table needs a token. Join it with a code to get one."
        raise Unauthorized(message, www_authenticate=WWWAuthenticate("bearer"))
    return token


def take_seat(table_id: str) -> Seat:
    """Any seat may ask `?as=display`, so that the GM's own laptop can drive a screen that shows no secrets."""
    seat = seat_with_token(current_store(), table_id, sent_token())
    if request.args.get("as") == "display":
        return replace(seat, viewer=replace(ONLOOKER, seating=seat.viewer.seating))
    return seat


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


def set_cookie(response: Response, table_id: str, token: str) -> Response:
    """Each table has a cookie of its own, never readable by the page, for its own routes and for joining."""
    # At home the same cookie must work over http and https.
    secure = current_app.config["HOSTED"] and request.is_secure
    for name, path in ((_COOKIE, f"/api/tables/{table_id}"), (f"{_COOKIE}-{table_id}", "/api/join")):
        response.set_cookie(name, token, _COOKIE_LIFE, path=path, secure=secure, httponly=True, samesite="Strict")
    return response


def cookie_seat(table_id: str) -> Seat | None:
    """This browser's seat at a table, on a route under `/api/join`."""
    with suppress(NoSeatError):
        return seat_with_token(current_store(), table_id, request.cookies.get(f"{_COOKIE}-{table_id}", ""))
    return None


def cookie_seats() -> list[Seat]:
    """All of them. A cookie that opens nothing here is kept, since it may be for a server on another port."""
    tables = [name.removeprefix(f"{_COOKIE}-") for name in request.cookies if name.startswith(f"{_COOKIE}-")]
    return [seat for table_id in tables[:_MOST_COOKIES] if (seat := cookie_seat(table_id))]
