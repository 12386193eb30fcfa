"""What the pages need to know of the server that they run on."""

from typing import Annotated, Protocol, TypedDict

from flask import abort, current_app, request

from companion.service.files import File
from companion.service.routing import Routes
from companion.web.origins import is_loopback, requested_host

routes = Routes()

_CERTIFICATE = "application/x-x509-ca-cert"


class Home(Protocol):
    """A home server puts itself in the app's config as `HOME`. It speaks https on the same port as http."""

    def phone_urls(self) -> list[str]: ...

    def authority(self) -> bytes: ...


class About(TypedDict):
    home: Annotated[bool, "It has its own certificate authority, and https on this port."]
    needs_key: Annotated[bool, "Making or importing a table takes `Deckhand-Owner-Key`."]


def urls_for_phones() -> list[str]:
    """Where to send another device, the likeliest first. At home that is plain http, which needs no warning."""
    home: Home | None = current_app.config["HOME"]
    if home is None:
        return [request.host_url.rstrip("/")]
    here, others = f"http://{request.host}", home.phone_urls()
    return list(dict.fromkeys(others if others and is_loopback(requested_host()) else [here, *others]))


@routes.add("GET", "/api/server")
def about() -> About:
    """How this server is set up."""
    return {"home": current_app.config["HOME"] is not None, "needs_key": bool(current_app.config["OWNER_KEY"])}


@routes.add("GET", "/api/server/deckhand.crt", media=[_CERTIFICATE])
def authority() -> File:
    """A home server's certificate authority, which a phone must trust before it can install the app."""
    home: Home = current_app.config["HOME"] or abort(404, "This server has no certificate authority of its own.")
    return File(home.authority(), _CERTIFICATE)
