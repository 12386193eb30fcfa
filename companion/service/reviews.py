"""The review: sessions, their recaps and luck, search, and the forms in which a session is shared."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta, timezone
from typing import Annotated, Literal, NotRequired, TypedDict

from companion.journal.folding import fold_to
from companion.journal.models import now
from companion.journal.sessions import Session, sessions_of
from companion.journal.store import NotFoundError
from companion.journal.veil.states import Veil
from companion.journal.viewers import EVERYONE, Seat
from companion.review import sessions, sharing
from companion.review.course import Growth, growth_until
from companion.review.luck import Luck
from companion.review.moments import Moment
from companion.review.recap import Recap
from companion.review.search import Hit, search
from companion.review.sessions import review_of
from companion.review.story import StoryScene
from companion.rules.actions import Seq
from companion.rules.play.sheets import TokenColour
from companion.rules.shapes import Default, Length, Name, Range
from companion.schemas.json_schemas import AnySheet
from companion.service.common_parts import ShownDeck, shown_decks
from companion.service.files import File, download
from companion.service.routing import Routes

routes = Routes()

# How long one request may spend on odds. What is left comes with the next.
_SECONDS_FOR_LUCK, _SECONDS_FOR_SHARING = 1, 10
_LARGEST_OFFSET = 24 * 60 - 1
_FORMS: dict[str, tuple[str, Callable[[sharing.Report], str]]] = {
    "txt": ("text/plain", sharing.as_chat),
    "md": ("text/markdown", sharing.as_markdown),
    "html": ("text/html", sharing.as_page),
    "csv": ("text/csv", sharing.as_csv),
}


class Sessions(TypedDict):
    sessions: list[Session]


class SessionLuck(TypedDict):
    recap: Recap
    luck: list[Luck]
    lacking: Annotated[int, "The number of entries whose odds are still to be worked out."]


class SessionReview(SessionLuck):
    session: Session
    names: Annotated[dict[str, str], "Each character's latest name."]
    colours: Annotated[dict[str, TokenColour | None], "Each character's colour, even if they have since left."]
    moments: list[Moment]
    scenes: list[StoryScene]
    lines: Annotated[dict[str, list[tuple[int, int]]], "Each character's life or health, as [seq, value]."]


class DeckGrowth(Sessions):
    decks: list[Growth]


class Reader(TypedDict):
    secrets: Annotated[bool, Default(False), "Also tell what only this device may see."]
    utc_offset: Annotated[int, Range(-_LARGEST_OFFSET, _LARGEST_OFFSET), Default(0), "Minutes."]


class Sharing(Reader):
    form: Literal["txt", "md", "html", "csv"]


class PastState(TypedDict):
    seq: int
    characters: dict[str, AnySheet]
    decks: dict[str, ShownDeck]


class Searching(TypedDict):
    q: Annotated[Name, Length(200)]
    before: Annotated[Seq | None, Default(None), "From the last answer, to go on."]


class Hits(TypedDict):
    hits: list[Hit]
    before: Annotated[int | None, "Null at the end."]


class Resumption(TypedDict):
    session: Annotated[Session | None, "Null during play."]
    recap: NotRequired[Recap]
    owed: NotRequired[list[str]]


@routes.add("GET", "/sessions")
def listing(seat: Seat) -> Sessions:
    """The table's game sessions, oldest first."""
    return {"sessions": sessions_of(seat)}


@routes.add("GET", "/sessions/<number>")
def review(seat: Seat, number: int) -> SessionReview:
    """A session's recap and timeline, with the odds that are already known."""
    found = review_of(seat, _session(seat, number))
    return {
        "session": found.session,
        "names": found.names,
        "colours": {key: sheet.get("colour") for key, sheet in found.course.last_sheets.items() if key in found.names},
        "moments": found.story.moments,
        "scenes": found.story.scenes,
        "lines": found.course.lines,
        "recap": found.recap,
        "luck": found.luck,
        "lacking": found.lacking,
    }


@routes.add("GET", "/sessions/<number>/luck")
def luck(seat: Seat, number: int) -> SessionLuck:
    """Work out more of a session's odds. Ask again while `lacking` is above 0."""
    found = review_of(seat, _session(seat, number), seconds_for_odds=_SECONDS_FOR_LUCK)
    return {"recap": found.recap, "luck": found.luck, "lacking": found.lacking}


@routes.add("GET", "/sessions/<number>/growth")
def growth(seat: Seat, number: int) -> DeckGrowth:
    """How the characters' own decks changed, over the last few sessions up to this one."""
    spanned, decks = growth_until(seat, _session(seat, number))
    return {"sessions": spanned, "decks": decks}


@routes.add("GET", "/sessions/<number>/shared", media=[media for media, _ in _FORMS.values()])
def shared(seat: Seat, number: int, query: Sharing) -> File:
    """A session as chat text, Markdown, a printable page or CSV. By default it tells nobody's secrets."""
    reader = seat if query["secrets"] else replace(seat, viewer=replace(EVERYONE, claimed=seat.viewer.claimed))
    found = review_of(reader, _session(seat, number), seconds_for_odds=_SECONDS_FOR_SHARING)
    report = sharing.Report(found, timezone(timedelta(minutes=query["utc_offset"])))
    media, write = _FORMS[query["form"]]
    return download(write(report), media, report.title, query["form"])


@routes.add("GET", "/states/<seq>")
def state_then(seat: Seat, seq: int) -> PastState:
    """The characters and decks as they stood after an entry, with every correction since in force."""
    if seq > seat.table.last_seq:
        raise NotFoundError(f"This table has no entry {seq}.")
    state = Veil.of(seat).known(fold_to(seat, seq).state)
    return {"seq": seq, "characters": state.characters, "decks": shown_decks(state)}


@routes.add("GET", "/search")
def find(seat: Seat, query: Searching) -> Hits:
    """Entries with all these words and cards, however they are typed, newest first."""
    hits, before = search(seat, query["q"], query["before"])
    return {"hits": hits, "before": before}


@routes.add("GET", "/resume")
def resume(seat: Seat) -> Resumption:
    """After a long gap, the session that was played last and what is still owed."""
    if (session := sessions.last_time(seat, now())) is None:
        return {"session": None}
    return {"session": session, "recap": review_of(seat, session).recap, "owed": sessions.owed(seat)}


def _session(seat: Seat, number: int) -> Session:
    found = sessions_of(seat)
    if not 1 <= number <= len(found):
        raise NotFoundError(f"This table has no session {number}.")
    return found[number - 1]
