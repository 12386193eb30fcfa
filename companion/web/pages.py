"""The one page of the app, and the files that must be served from the root."""

from pathlib import Path

from flask import Blueprint, Response, abort, current_app, render_template, request

from companion.journal.models import Table
from companion.site.bundles import bundled_files, licences
from companion.site.release import POLICY, Release, games_file, release_of, service_worker
from companion.storage.sql.database import current_store

blueprint = Blueprint("pages", __name__)

_POLICY = f"{POLICY}; frame-ancestors 'none'"


@blueprint.get("/")
@blueprint.get("/t/<path:_route>")
def page(_route: str = "") -> str:
    return render_template("index.html")


@blueprint.get("/release.json")
def release() -> Release:
    return release_of(page(), Path(current_app.static_folder or ""))


@blueprint.get("/games.json")
def games() -> Response:
    return Response(games_file(), mimetype="application/json")


@blueprint.get("/sw.js")
def worker() -> Response:
    """Served from the root, which makes that its scope."""
    return Response(service_worker(release(), Path(current_app.static_folder or "")), mimetype="text/javascript")


@blueprint.get("/runtime/<path:_name>")
def runtime(_name: str) -> Response:
    if licence := licences().get(request.path):
        return Response(licence.read_bytes(), mimetype="text/plain")
    content = next((file.content for file in bundled_files() if file.path == request.path), None)
    if content is None:
        abort(404, "This release has no such file. Reload the page.")
    media = "text/javascript" if request.path.endswith(".js") else "application/octet-stream"
    return Response(content, mimetype=media, headers={"Cache-Control": "max-age=31536000, immutable"})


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
