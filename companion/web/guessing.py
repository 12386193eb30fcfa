"""A limit on wrong guesses at codes and keys. Nothing else is counted, so no limit ever slows play."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from time import time

from flask import Flask, current_app, request
from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

# Room for everyone behind one address to mistype a few times at once.
_WRONG_GUESSES = parse_many("30 per minute; 200 per hour")


def limit_guessing(app: Flask) -> None:
    app.extensions["guesses"] = MovingWindowRateLimiter(MemoryStorage())


@contextmanager
def guess(wrong: type[Exception]) -> Iterator[None]:
    """Refuse an address that has guessed too often, and count this guess against it if the block raises `wrong`."""
    limiter: MovingWindowRateLimiter = current_app.extensions["guesses"]
    guesser = (wrong.__name__, _network())
    for limit in _WRONG_GUESSES:
        if not limiter.test(limit, *guesser):
            wait = max(1, ceil(limiter.get_window_stats(limit, *guesser).reset_time - time()))
            raise TooManyRequests(f"Too many wrong tries. Try again in {ceil(wait / 60)} min.", retry_after=wait)
    try:
        yield
    except wrong:
        for limit in _WRONG_GUESSES:
            limiter.hit(limit, *guesser)
        raise


def _network() -> str:
    """One IPv6 subscriber has a whole /64 to guess from."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
