"""What the pages need to know of the server that they run on."""

from typing import Protocol

from flask import Response, abort, current_app, request
from marshmallow import Schema, fields

from companion.rules.effects import Json
from companion.web.blueprints import Blueprint
from companion.web.origins import is_loopback, requested_host

blueprint = Blueprint("home", __name__, url_prefix="/api/server", description="This server")


class Home(Protocol):
    """A home server puts itself in the app's config as `HOME`. It speaks https on the same port as http."""

    def phone_urls(self) -> list[str]: ...

    def authority(self) -> bytes: ...


class About(Schema):
    home = fields.Boolean(metadata={"description": "It has its own certificate authority, and https on this port."})
    needs_key = fields.Boolean(metadata={"description": "Making or importing a table takes `Deckhand-Owner-Key`."})


def urls_for_phones() -> list[str]:
    """Where to send another device, the likeliest first. At home that is plain http, which needs no warning."""
    home: Home | None = current_app.config["HOME"]
    if home is None:
        return [request.host_url.rstrip("/")]
    here, others = f"http://{request.host}", home.phone_urls()
    return list(dict.fromkeys(others if others and is_loopback(requested_host()) else [here, *others]))


@blueprint.get("")
@blueprint.doc(security=[])
@blueprint.response(200, About)
def about() -> Json:
    """How this server is set up."""
    return {"home": current_app.config["HOME"] is not None, "needs_key": bool(current_app.config["OWNER_KEY"])}


@blueprint.get("/deckhand.crt")
@blueprint.doc(security=[])
@blueprint.response(200, content_type="application/x-x509-ca-cert", schema={"type": "string", "format": "binary"})
def authority() -> Response:
    """A home server's certificate authority, which a phone must trust before it can install the app."""
    home: Home = current_app.config["HOME"] or abort(404, "This server has no certificate authority of its own.")
    return Response(home.authority(), mimetype="application/x-x509-ca-cert")
