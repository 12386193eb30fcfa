"""The one page of the app, and the files that must be served from the root."""

from flask import Blueprint, Response, current_app, render_template, request
from sqlalchemy import text

from companion.journal.models import db

blueprint = Blueprint("pages", __name__)

_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


@blueprint.get("/")
@blueprint.get("/t/<path:_route>")
def page(_route: str = "") -> str:
    return render_template("index.html")


@blueprint.get("/sw.js")
def service_worker() -> Response:
    """A service worker's scope is the folder that it comes from."""
    return current_app.send_static_file("sw.js")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    return current_app.send_static_file("manifest.webmanifest")


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    db.session.execute(text("SELECT 1"))
    return {"status": "ok"}


@blueprint.after_app_request
def _protect(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if current_app.config["HOSTED"] and request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    response.headers.setdefault("Cache-Control", "no-store" if response.is_json else "no-cache")
    return response
