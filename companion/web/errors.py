"""One shape for every error: a status, and JSON with a `message` that names the cause."""

from flask import Flask, Response, current_app, jsonify
from marshmallow import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException

from companion.journal.database import NoSuchTableError
from companion.journal.devices import NoSuchDeviceError
from companion.journal.invitations import WrongCodeError
from companion.journal.permissions import ForbiddenError
from companion.journal.records import BadFileError
from companion.journal.troubles import advice_on
from companion.rules.card_parser import CardError
from companion.rules.outcomes import ActionError, RuleError
from companion.schemas.fields import first_problem, shortened
from companion.web.access import NoSeatError, OwnerKeyError

_NO_SEAT = "This token has no seat here: it is another table’s, or its seat was removed or moved, or the table is gone."


def handle_errors(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(ValidationError, lambda error: refusal(422, first_problem(error.messages)))
    app.register_error_handler(ActionError, lambda error: refusal(422, str(error)))
    app.register_error_handler(BadFileError, lambda error: refusal(422, str(error)))
    app.register_error_handler(CardError, lambda error: refusal(422, f"{error}."))
    app.register_error_handler(RuleError, lambda error: refusal(422, str(error), overrulable=True))
    app.register_error_handler(ForbiddenError, lambda error: refusal(403, str(error)))
    app.register_error_handler(NoSeatError, lambda _: refusal(403, _NO_SEAT, unseated=True))
    app.register_error_handler(WrongCodeError, lambda error: refusal(404, str(error)))
    app.register_error_handler(NoSuchDeviceError, lambda _: refusal(404, "That device is no longer at this table."))
    app.register_error_handler(SQLAlchemyError, _database_error)
    app.register_error_handler(OwnerKeyError, lambda error: refusal(403, str(error), needs_key=True))
    app.register_error_handler(NoSuchTableError, lambda _: refusal(404, "This table no longer exists."))


def refusal(status: int, message: str, **more: object) -> Response:
    response = jsonify(message=shortened(message), **more)
    response.status_code = status
    return response


def _database_error(error: SQLAlchemyError) -> Response:
    """503 tells a device to keep its action and send it again."""
    advice = advice_on(error)
    if advice is None:
        raise error
    current_app.logger.error("%s (%s)", advice, getattr(error, "orig", error))
    return refusal(503, advice)


def _http_error(error: HTTPException) -> Response:
    # webargs hangs its findings on the exception, under the part of the request that they are about.
    findings = getattr(error, "data", {}).get("messages")
    message = first_problem(next(iter(findings.values()))) if findings else error.description
    response = refusal(error.code or 500, message or error.name)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response
