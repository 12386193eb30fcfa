"""The review: sessions, their recaps and luck, search, and the forms in which a session is shared."""

from collections.abc import Callable
from datetime import timedelta, timezone

import msgspec
from flask import Response, abort, render_template
from marshmallow import Schema, fields

from companion.journal.folding import state_at
from companion.journal.models import OPENING_SEQ, now
from companion.journal.sessions import Session, sessions_of
from companion.review import sessions, sharing
from companion.review.course import growth_until
from companion.review.search import search
from companion.review.sessions import EVERYONE, Review, review_of
from companion.rules.bidi import isolated
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.schemas.actions import LARGEST_SEQ
from companion.schemas.fields import Choice, Name, Whole
from companion.web.access import seat
from companion.web.answers import decks_of
from companion.web.blueprints import Blueprint
from companion.web.downloads import as_download

blueprint = Blueprint("reviews", __name__, url_prefix="/api/tables/<table_id>", description="After play")

_SESSION = f"/sessions/<int(max={LARGEST_SEQ}):number>"
# How long one request may spend on odds. What is left comes with the next.
_SECONDS_FOR_LUCK, _SECONDS_FOR_SHARING = 1, 10
_MINUTES_IN_A_DAY = 24 * 60


def _as_page(telling: sharing.Telling) -> str:
    return render_template("review/session.html", telling=telling, Card=Card, isolated=isolated)


_FORMS: dict[str, tuple[str, Callable[[sharing.Telling], str]]] = {
    "txt": ("text/plain", sharing.as_chat),
    "md": ("text/markdown", sharing.as_markdown),
    "html": ("text/html", _as_page),
    "csv": ("text/csv", sharing.as_csv),
}


class Sharing(Schema):
    form = Choice(_FORMS, required=True)
    secrets = fields.Boolean(load_default=False, metadata={"description": "Also tell what only this device may see."})
    utc_offset = Whole(
        1 - _MINUTES_IN_A_DAY, _MINUTES_IN_A_DAY - 1, load_default=0, metadata={"description": "Minutes."}
    )


class Searching(Schema):
    q = Name(200, required=True)
    before = Whole(0, LARGEST_SEQ, load_default=None, metadata={"description": "From the last answer, to go on."})


@blueprint.get("/sessions")
@blueprint.response(200)
def listing() -> Response:
    """The table's game sessions, oldest first."""
    return _json(sessions=sessions_of(seat().table))


@blueprint.get(_SESSION)
@blueprint.response(200)
def review(number: int) -> Response:
    """A session's recap and timeline, with the odds that are already known."""
    found = review_of(seat().table, seat().viewer, _session(number))
    told = {"moments": found.story.moments, "scenes": found.story.scenes, "lines": found.course.lines}
    names = {character: sheet["name"] for character, sheet in found.course.last_sheets.items()}
    return _json(session=found.session, names=names, **told, **_with_odds(found))


@blueprint.get(f"{_SESSION}/luck")
@blueprint.response(200)
def luck(number: int) -> Response:
    """Work out more of a session's odds. Ask again while `lacking` is above 0."""
    found = review_of(seat().table, seat().viewer, _session(number), seconds_for_odds=_SECONDS_FOR_LUCK)
    return _json(**_with_odds(found))


@blueprint.get(f"{_SESSION}/growth")
@blueprint.response(200)
def growth(number: int) -> Response:
    """How the characters' own decks changed, over the last few sessions up to this one."""
    spanned, decks = growth_until(seat().table, seat().viewer, _session(number))
    return _json(sessions=spanned, decks=decks)


@blueprint.get(f"{_SESSION}/shared")
@blueprint.arguments(Sharing, location="query")
@blueprint.response(200, description="A file in the form that was asked for")
def shared(asked: Json, number: int) -> Response:
    """A session as chat text, Markdown, a printable page or CSV. By default it tells nobody's secrets."""
    viewer = seat().viewer if asked["secrets"] else EVERYONE
    found = review_of(seat().table, viewer, _session(number), seconds_for_odds=_SECONDS_FOR_SHARING)
    telling = sharing.Telling(found, timezone(timedelta(minutes=asked["utc_offset"])))
    mimetype, write = _FORMS[asked["form"]]
    return as_download(Response(write(telling), mimetype=mimetype), telling.title, asked["form"])


@blueprint.get(f"/states/<int(max={LARGEST_SEQ}):seq>")
@blueprint.response(200)
def state_then(seq: int) -> Response:
    """The characters and decks as they stood after an entry, with every correction since in force."""
    if not OPENING_SEQ <= seq <= seat().table.last_seq:
        abort(404, f"This table has no entry {seq}.")
    state = state_at(seat().table, seat().viewer, seq)
    return _json(seq=seq, characters=state.characters, decks=decks_of(state))


@blueprint.get("/search")
@blueprint.arguments(Searching, location="query")
@blueprint.response(200)
def find(asked: Json) -> Response:
    """Entries with all these words, whatever their case and accents, newest first. `before` is null at the end."""
    hits, before = search(seat().table, seat().viewer, asked["q"], asked["before"])
    return _json(hits=hits, before=before)


@blueprint.get("/resume")
@blueprint.response(200)
def resume() -> Response:
    """After a long gap, the session that was played last and what is still owed. `session` is null during play."""
    table, viewer = seat().table, seat().viewer
    session = sessions.last_time(table, now())
    if session is None:
        return _json(session=None)
    return _json(session=session, recap=review_of(table, viewer, session).recap, owed=sessions.owed(table, viewer))


def _session(number: int) -> Session:
    found = sessions_of(seat().table)
    if not 1 <= number <= len(found):
        abort(404, f"This table has no session {number}.")
    return found[number - 1]


def _with_odds(found: Review) -> Json:
    return {"recap": found.recap, "luck": found.luck, "lacking": found.lacking}


def _json(**answer: object) -> Response:
    """msgspec writes dataclasses as they are, and a long timeline many times faster than Flask does."""
    return Response(msgspec.json.encode(answer, enc_hook=str), mimetype="application/json")
