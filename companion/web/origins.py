"""Refusing what another site's page makes a browser send."""

import re
import socket
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, abort, current_app, request


def guard_origins(app: Flask) -> None:
    app.before_request(_check_host)
    app.before_request(_check_origin)


def host_names(setting: str) -> list[str]:
    """The names in `DECKHAND_HOSTS`, apart by commas or spaces, with any scheme or port left off."""
    words = re.findall(r"[^\s,;]+", setting.lower())
    return [re.split("[:/]", word.rpartition("://")[2])[0] for word in words]


@cache
def machine_names() -> tuple[str, ...]:
    """This machine's name, alone and as phones find it on a home network."""
    name = socket.gethostname().lower()
    return tuple(dict.fromkeys((name, f"{name.partition('.')[0]}.local")))


def requested_host() -> str:
    """The name or address in the request's Host, without its port."""
    try:
        return (urlsplit(f"//{request.host}").hostname or "").removesuffix(".")
    except ValueError:
        return ""


def is_loopback(host: str) -> bool:
    return f".{host}".endswith(".localhost") or (_is_address(host) and ip_address(host).is_loopback)


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _check_host() -> None:
    """Another site can point its own name at this server, but not an address."""
    host = requested_host()
    if not (_is_address(host) or is_loopback(host) or host in (*machine_names(), *current_app.config["HOSTS"])):
        abort(400, f'This server does not answer to the name "{host}". Its owner can add that to DECKHAND_HOSTS.')


def _check_origin() -> None:
    """SameSite is not enough: to a cookie, every port of a machine is the same site."""
    if request.method in ("GET", "HEAD", "OPTIONS") or request.origin is None:
        return
    if request.origin.lower().partition("://")[2] != request.host.lower():
        abort(403, "This request came from another site’s page.")
