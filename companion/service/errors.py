"""One shape for every error: a status, and JSON with a `message` that names the cause."""

from typing import Annotated, NotRequired, TypedDict

from marshmallow import ValidationError

from companion.journal.devices import NoSeatError
from companion.journal.permissions import ForbiddenError
from companion.journal.store import NotFoundError, StoreError
from companion.rules.card_parser import CardError
from companion.rules.outcomes import ActionError, RuleError
from companion.rules.play.calls import LateHand, LateHandError
from companion.schemas.fields import first_problem, shortened
from companion.schemas.wording import problem_in_words
from companion.service.routing import Reply
from companion.transfer.records import BadFileError, DamagedFileError

# 503 tells a device to keep its action and send it again.
STATUSES: dict[type[Exception], int] = {
    ValidationError: 422,
    ActionError: 422,
    BadFileError: 422,
    CardError: 422,
    ForbiddenError: 403,
    NoSeatError: 403,
    NotFoundError: 404,
    StoreError: 503,
}


class Refusal(TypedDict):
    message: str
    words: NotRequired[Annotated[str, "The same for people, where `message` is for programmers."]]
    overrulable: NotRequired[Annotated[bool, "The GM may send the action again with `overrule`."]]
    late_hands: NotRequired[Annotated[list[LateHand], "Its contest is over. These can be sent as a `log_draw`."]]
    unseated: NotRequired[Annotated[bool, "The token has no seat at this table."]]
    needs_key: NotRequired[Annotated[bool, "The request needs the owner's key."]]


def refusal_of(error: Exception) -> Reply[Refusal]:
    """For an error of one of the classes in `STATUSES`."""
    message = first_problem(error.messages) if isinstance(error, ValidationError) else str(error)
    refusal = Refusal(message=shortened(f"{message}." if isinstance(error, CardError) else message))
    match error:
        case ValidationError():
            refusal["words"] = shortened(problem_in_words(error.messages))
        case DamagedFileError():
            refusal["words"] = error.words
        case RuleError():
            refusal["overrulable"] = True
        case LateHandError():
            refusal["late_hands"] = error.hands
        case NoSeatError():
            refusal["unseated"] = True
            refusal["words"] = "This device no longer has a seat at the table. The GM can give you a code."
    return Reply(next(status for kind, status in STATUSES.items() if isinstance(error, kind)), refusal)
