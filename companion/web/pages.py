"""The one page of the app, and the files that must be served from the root."""

import json
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, current_app, render_template, request

from companion.journal.models import Table
from companion.storage.sql.database import current_store

blueprint = Blueprint("pages", __name__)

_KEPT_OFFLINE = frozenset({".css", ".js", ".png", ".svg", ".webmanifest"})
_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


@blueprint.get("/")
@blueprint.get("/t/<path:_route>")
def page(_route: str = "") -> str:
    return render_template("index.html")


@blueprint.get("/release.json")
def release() -> dict[str, object]:
    """The app's files, and a version that changes when any of them does."""
    folder = Path(current_app.static_folder or "")
    files = sorted(file for file in folder.rglob("*") if file.suffix in _KEPT_OFFLINE and file.is_file())
    paths = [f"/static/{file.relative_to(folder).as_posix()}" for file in files]
    version = sha256(b"".join([page().encode(), *(file.read_bytes() for file in files)])).hexdigest()[:16]
    return {"version": version, "files": ["/", "/manifest.webmanifest", *paths]}


@blueprint.get("/sw.js")
def service_worker() -> Response:
    """Served from the root, which makes that its scope. With the release in it, a browser replaces it on any change."""
    script = Path(current_app.static_folder or "", "sw.js").read_text(encoding="utf-8")
    return Response(f"const RELEASE = {json.dumps(release())};\n{script}", mimetype="text/javascript")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    return current_app.send_static_file("manifest.webmanifest")


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    current_store().find(Table, id="")
    return {"status": "ok"}


@blueprint.after_app_request
def _protect(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.endpoint == "static" and response.mimetype in ("text/css", "text/javascript"):
        # A page loads a hundred of these, so headers weigh. Only its own policies count, and the ETag is enough.
        response.headers.remove("Content-Disposition")
        response.headers.remove("Last-Modified")
    else:
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        response.headers["Referrer-Policy"] = "same-origin"
    if current_app.config["HOSTED"] and request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    response.headers.setdefault("Cache-Control", "no-store" if response.is_json else "no-cache")
    if response.status_code == 204:
        # Clients would try to parse nothing as JSON.
        response.headers.remove("Content-Type")
    return response
