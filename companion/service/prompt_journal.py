"""The journal of a game of prompts, to read and to share."""

from dataclasses import replace
from datetime import timedelta, timezone
from typing import Annotated, Literal, TypedDict

from companion.journal.state_cache import current_state
from companion.journal.viewers import EVERYONE, Seat
from companion.review.prompt_journal import Day, as_markdown, as_page, days_of
from companion.rules.shapes import Default, Range
from companion.service.files import File, download
from companion.service.reviews import Reader
from companion.service.routing import Routes

routes = Routes()

_FORMS = {"md": ("text/markdown", as_markdown), "html": ("text/html", as_page)}


class Latest(TypedDict):
    limit: Annotated[int, Range(1, 1000), Default(30)]


class Days(TypedDict):
    days: list[Day]


class SharingDays(Reader):
    form: Literal["md", "html"]


@routes.add("GET", "/journal")
def journal(seat: Seat, query: Latest) -> Days:
    """The latest draws that had prompts, oldest first, each with what was written about it."""
    return {"days": days_of(seat)[-query["limit"] :]}


@routes.add("GET", "/journal/shared", media=[media for media, _ in _FORMS.values()])
def shared_journal(seat: Seat, query: SharingDays) -> File:
    """The whole journal as Markdown or a printable page. By default it tells nobody's secrets."""
    reader = seat if query["secrets"] else replace(seat, viewer=EVERYONE)
    (media, write), name = _FORMS[query["form"]], current_state(reader).table["name"]
    text = write(name, days_of(reader), timezone(timedelta(minutes=query["utc_offset"])))
    return download(text, media, f"{name} journal", query["form"])
