"""The camera's routes: reading a photo, and the cards that a table has taught."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from flask import Response, abort
from flask_smorest.fields import Upload
from marshmallow import Schema, ValidationError, fields
from sqlalchemy import delete

from companion.journal.database import locked
from companion.journal.models import db
from companion.journal.permissions import refuse_displays
from companion.journal.taught import TaughtCard, taught_cards, teach
from companion.rules.card_parser import parse_card
from companion.rules.effects import Json
from companion.schemas.fields import Name
from companion.web.access import gm_only, seat
from companion.web.blueprints import Blueprint
from companion.web.scanning import in_turn

blueprint = Blueprint("camera", __name__, url_prefix="/api/tables/<table_id>", description="Photos and taught cards")

_OUTLINE = "Four [x, y] corners, clockwise from the card's top left, as fractions of the picture's width and height."


class _TypedOutline(fields.String):
    """An outline as JSON in a form's field. Corners may lie a little outside the picture."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> Any:
        try:
            corners = tuple((float(x), float(y)) for x, y in json.loads(value[:400]))
        except (TypeError, ValueError, OverflowError):
            corners = ()
        if len(corners) != 4 or not all(-1 <= number <= 2 for corner in corners for number in corner):
            raise ValidationError(_OUTLINE)
        return corners


class Photo(Schema):
    photo = Upload(required=True, error_messages={"required": "Send the picture as a file, in a multipart form."})


class ScanOptions(Schema):
    quick = fields.Boolean(load_default=False, metadata={"description": "For video: faster, but may miss small cards."})


class Teaching(Schema):
    card = Name(required=True, metadata={"description": "Written any way that cards are typed."})
    outline = _TypedOutline(load_default=None, metadata={"description": f"{_OUTLINE} By default, the largest card."})


def _outline() -> fields.List[Any]:
    return fields.List(fields.List(fields.Float()), required=True, metadata={"description": _OUTLINE})


class FoundCard(Schema):
    card = fields.String(required=True)
    confidence = fields.Float(required=True)
    sure = fields.Boolean(required=True, metadata={"description": "False where the player should check the card."})
    outline = _outline()
    choices = fields.List(fields.String(), required=True, metadata={"description": "Other readings, best first."})
    index = fields.List(fields.Float(), required=True, metadata={"description": "Where its corner index lies."})


class Scan(Schema):
    cards = fields.List(fields.Nested(FoundCard), required=True, metadata={"description": "In the order laid."})
    unread = fields.List(_outline(), required=True, metadata={"description": "Face-up cards that were not named."})
    advice = fields.List(fields.String(), required=True, metadata={"description": "Any of dark, blurred and far."})


class Taught(Schema):
    id = fields.String(required=True)
    card = fields.String(required=True)
    at = fields.String(required=True)


class TaughtList(Schema):
    cards = fields.List(fields.Nested(Taught), required=True)


@blueprint.before_request  # type: ignore[untyped-decorator]
def _let_go_of_the_database() -> None:
    """A photo may take seconds to arrive."""
    db.session.close()


@blueprint.post("/scan")
@blueprint.arguments(Photo, location="files")
@blueprint.arguments(ScanOptions, location="query")
@blueprint.response(200, Scan)
@blueprint.alt_response(503, description="Too many pictures are waiting")
def scan(files: Json, options: Json) -> Json:
    """Read the cards in a photo. Nothing is recorded, and the photo is not kept."""
    table_id, photo, quick = seat().table.id, files["photo"].stream, options["quick"]
    return asdict(in_turn(lambda scanner: scanner.scan(table_id, photo, quick=quick), is_video=quick))


@blueprint.get("/taught")
@blueprint.response(200, TaughtList)
def listed() -> Json:
    """The cards that this table has taught, oldest first."""
    return {"cards": taught_cards(seat().table.id)}


@blueprint.post("/taught")
@blueprint.arguments(Photo, location="files")
@blueprint.arguments(Teaching, location="form")
@blueprint.response(201, Taught)
def learn(files: Json, teaching: Json) -> TaughtCard:
    """Teach a card from a picture. Only the card is kept, cut out and small."""
    refuse_displays(seat().viewer)
    card = parse_card(teaching["card"])
    picture = in_turn(lambda scanner: scanner.picture_of_card(files["photo"].stream, teaching["outline"]))
    with locked(seat().table.id) as table:
        return teach(table.id, card, picture)


@blueprint.get("/taught/<picture_id>")
@blueprint.response(200, content_type="image/jpeg")
def picture(picture_id: str) -> Response:
    """A taught card's picture."""
    headers = {"Cache-Control": "private, max-age=86400"}
    return Response(_taught(picture_id).picture, mimetype="image/jpeg", headers=headers)


@blueprint.delete("/taught/<picture_id>")
@blueprint.response(204)
def forget(picture_id: str) -> None:
    """Forget one picture."""
    refuse_displays(seat().viewer)
    with locked(seat().table.id):
        db.session.delete(_taught(picture_id))


@blueprint.delete("/taught")
@gm_only
@blueprint.response(204)
def forget_all() -> None:
    """Forget every taught card."""
    with locked(seat().table.id) as table:
        db.session.execute(delete(TaughtCard).filter_by(table_id=table.id))


def _taught(picture_id: str) -> TaughtCard:
    found = db.session.get(TaughtCard, (seat().table.id, picture_id)) if picture_id.isalnum() else None
    return found or abort(404, "This table has no such taught card.")
