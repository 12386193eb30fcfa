"""How the characters and their decks fared, from a walk through the states."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import chain

from companion.journal.folding import fold_to
from companion.journal.sessions import Session, sessions_of
from companion.journal.veil.states import Veil
from companion.journal.viewers import Seat
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.state import State

_SESSIONS_OF_GROWTH = 12


@dataclass(frozen=True)
class Course:
    """A session's walk. Each character's first sheet and deck are as the session found them, or as they joined it.

    `lines` has each one's life or health after each entry that changed it, `heard` the secrets that the
    viewer knew before each entry, and `names` each (character, name) in the order met.
    A veiled character has no line, and `falls` has each (seq, character) at which one went down.
    """

    after: State
    first_sheets: dict[str, Json] = field(default_factory=dict)
    last_sheets: dict[str, Json] = field(default_factory=dict)
    first_decks: dict[str, Counter[Card]] = field(default_factory=dict)
    lines: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    heard: dict[int, str] = field(default_factory=dict)
    names: list[tuple[str, str]] = field(default_factory=list)
    falls: list[tuple[int, str]] = field(default_factory=list)


@dataclass
class Growth:
    """A character's deck: its number of cards, and the sum of their numbers, after each entry that changed them."""

    name: str
    character: str
    points: list[tuple[int, int, int]] = field(default_factory=list)


def course_of(seat: Seat, session: Session) -> Course:
    fold = fold_to(seat, session.first - 1)
    vital, veil = seat.game.vital, Veil.of(seat)
    course = Course(fold.state)
    names: dict[str, str] = {}
    for seq in chain([session.first - 1], fold.walk(session.last)):
        course.heard[seq + 1] = fold.heard
        for character, sheet in veil.sheets_known(fold.state).items():
            if character not in course.first_sheets:
                course.first_sheets[character] = deepcopy(sheet)
                course.first_decks[character] = cards_owned(fold.state, character)
            if sheet.get("veiled") == "down" != course.last_sheets.get(character, sheet).get("veiled"):
                course.falls.append((seq, character))
            course.last_sheets[character] = sheet
            if names.get(character) != sheet["name"]:
                names[character] = sheet["name"]
                course.names.append((character, sheet["name"]))
            if vital in sheet:
                line = course.lines.setdefault(character, [])
                if not line or line[-1][1] != sheet[vital]:
                    line.append((seq, sheet[vital]))
    return replace(course, after=veil.known(fold.state))


def growth_until(seat: Seat, session: Session) -> tuple[list[Session], list[Growth]]:
    """The last few sessions up to this one, and how each deck that a character owns changed over them."""
    sessions = sessions_of(seat)[: session.number][-_SESSIONS_OF_GROWTH:]
    if not any(label.get("owner") for label in fold_to(seat, session.last).state.fields["decks"].values()):
        return sessions, []
    fold = fold_to(seat, sessions[0].first - 1)
    growths: dict[str, Growth] = {}
    veil = Veil.of(seat)
    for seq in fold.walk(session.last):
        known = veil.sheets_known(fold.state)
        for key, label in fold.state.fields["decks"].items():
            if label.get("owner") in known:
                growth = growths.setdefault(key, Growth(label["name"], label["owner"]))
                held = [each for place in fold.state.decks[key].places.values() for each in place.items()]
                size, strength = sum(copies for _, copies in held), sum(card.number * copies for card, copies in held)
                if not growth.points or growth.points[-1][1:] != (size, strength):
                    growth.points.append((seq, size, strength))
    return sessions, list(growths.values())


def cards_owned(state: State, character: str) -> Counter[Card]:
    owned = [key for key, label in state.fields["decks"].items() if label.get("owner") == character]
    return Counter(card for key in owned for card in state.decks[key].cards())
