"""The journal of a game of prompts: each draw with its prompts and what was written, oldest first."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

from companion.journal.models import EntryHead
from companion.journal.viewers import Seat
from companion.review.moments import read
from companion.review.sharing import escaped, from_template
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.prompts.actions import CardPrompts, Prompted


@dataclass(frozen=True)
class Day:
    """A draw. Its `writing` is the notes on it, and the loose ones that were written before the next."""

    number: int
    id: str
    at: str
    prompts: list[CardPrompts]
    writing: list[str] = field(default_factory=list)

    def date(self, zone: tzinfo) -> str:
        time = datetime.fromisoformat(self.at).astimezone(zone)
        return f"{time.day} {time:%B %Y}"


def days_of(seat: Seat) -> list[Day]:
    kinds = {"note", *(kind for kind, verb in seat.game.verbs.items() if verb.result is Prompted)}
    days: list[Day] = []
    by_id: dict[str, Day] = {}
    for told in read(seat, {head.seq for head in seat.find(EntryHead, kind=kinds)}):
        moment = told.moment
        if moment.undone:
            continue
        if "prompts" in moment.result:
            days.append(Day(len(days) + 1, moment.id, moment.at, moment.result["prompts"]))
            by_id[moment.id] = days[-1]
        elif moment.kind == "note" and days and (day := by_id.get(_day_of(told.action, days[-1]))):
            day.writing.extend(filter(None, [told.action["text"]]))
            by_id[moment.id] = day
    return days


def _day_of(note: Json, latest: Day) -> str:
    """A note on nothing is about the latest day, unless it was made to be pinned or shown."""
    is_for_reference = any(map(note.get, ("pinned", "on_screen", "copy_of")))
    return str(note.get("about", "" if is_for_reference else latest.id))


def as_markdown(title: str, days: Sequence[Day], zone: tzinfo) -> str:
    blocks = [f"# {escaped(title)}"]
    for day in days:
        blocks += [f"## Day {day.number}", f"*{day.date(zone)}*"]
        blocks += [f"> **{Card(x['card']).label}** {_lines(x['texts'], '> ')}".rstrip() for x in day.prompts]
        blocks += [_lines([paragraph]) for text in day.writing for paragraph in text.split("\n\n") if paragraph.strip()]
    return "\n\n".join(blocks) + "\n"


def _lines(texts: Sequence[str], margin: str = "") -> str:
    """Two spaces at its end keep a line's break."""
    return f"  \n{margin}".join(escaped(line) for text in texts for line in text.splitlines() if line.strip())


def as_page(title: str, days: Sequence[Day], zone: tzinfo) -> str:
    return from_template("prompt_journal.html", title=title, days=days, zone=zone)
