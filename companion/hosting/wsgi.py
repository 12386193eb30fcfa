"""The app for many tables: on PostgreSQL, behind a proxy that speaks https."""

import os

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from companion.web.app import create_app

_NEEDED = {
    "DECKHAND_DATABASE_URL": "a PostgreSQL database, which carries the live stream between workers",
    "DECKHAND_HOSTS": "the server's public name",
}


def hosted_app() -> Flask:
    for variable, meaning in _NEEDED.items():
        if not os.environ.get(variable):
            raise SystemExit(f"deckhand: set {variable} to {meaning}.")
    app = create_app(config={"HOSTED": True})
    proxies = int(os.environ.get("DECKHAND_PROXIES", "1"))
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=min(proxies, 1))  # type: ignore[method-assign]
    return app
