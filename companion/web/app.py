"""The app factory."""

import mimetypes
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import Flask
from platformdirs import user_data_path
from sqlalchemy import URL

from companion.site.folders import STATIC, TEMPLATES
from companion.storage.sql.database import open_database
from companion.web import pages
from companion.web.api import serve_api
from companion.web.compression import compress
from companion.web.guessing import limit_guessing
from companion.web.origins import guard_origins, host_names

DATABASE_FILE = "deckhand.sqlite"

_LARGEST_BODY = 64 * 1024 * 1024
# A server sets this from its number of threads.
_MOST_STREAMS = 64
# Windows takes these from its registry, where they are often wrong, and a browser then refuses the file.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def data_folder(chosen: Path | None = None) -> Path:
    return (chosen or user_data_path("deckhand", appauthor=False)).expanduser().resolve()


def create_app(data: Path | None = None, config: Mapping[str, Any] | None = None) -> Flask:
    """The app, on the database that `DECKHAND_DATABASE_URL` names, or else on SQLite in the `data` folder."""
    for ending, media in _MEDIA_TYPES.items():
        mimetypes.add_type(media, ending)
    # A request waits this long for the interpreter after each query, while another thread is in a long fold.
    sys.setswitchinterval(0.001)
    app = Flask(__name__, static_folder=STATIC, template_folder=TEMPLATES)
    app.config.update(
        DATA_FOLDER=data_folder(data),
        HOME=None,
        HOSTED=False,
        HOSTS=host_names(os.environ.get("DECKHAND_HOSTS", "")),
        MOST_STREAMS=_MOST_STREAMS,
        MAX_CONTENT_LENGTH=_LARGEST_BODY,
        OWNER_KEY=os.environ.get("DECKHAND_OWNER_KEY"),
        # Many hosts hand out the short scheme, which SQLAlchemy does not know.
        SQLALCHEMY_DATABASE_URI=re.sub("^postgres:", "postgresql:", os.environ.get("DECKHAND_DATABASE_URL", "")),
    )
    app.config.update(config or {})
    if not app.config["SQLALCHEMY_DATABASE_URI"]:
        app.config["DATA_FOLDER"].mkdir(parents=True, exist_ok=True)
        app.config["SQLALCHEMY_DATABASE_URI"] = _sqlite_url(app.config["DATA_FOLDER"] / DATABASE_FILE)
    open_database(app)
    guard_origins(app)
    limit_guessing(app)
    app.after_request(compress)
    app.register_blueprint(pages.blueprint)
    serve_api(app)
    return app


def _sqlite_url(file: Path) -> str:
    """Built from parts, since a folder's name may hold `?` or `%`."""
    return URL.create("sqlite", database=str(file)).render_as_string()
