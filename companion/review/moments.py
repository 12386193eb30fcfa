"""Entries for the review: each with its corrections, as one viewer may see it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from companion.journal.correction_status import Status, status_of
from companion.journal.models import Entry
from companion.journal.outdated import outdated_among
from companion.journal.reading import effects_heard, may_see
from companion.journal.showing import shown_outcomes
from companion.journal.veil.entries import as_seen
from companion.journal.viewers import Seat
from companion.rules.effects import Json, writes_under
from companion.rules.headlines import Part
from companion.schemas.json_schemas import AnyResult
from companion.schemas.outcomes import HandJson

Group = Literal["draw", "note", "character", "deck", "table"]


@dataclass
class Correction:
    kind: str
    author: str
    at: str
    headline: str


@dataclass
class Moment:
    """An entry as it stands. Somebody else's secret has the kind `secret`, and only its seq, id and time.

    `headline` is a note's text, and `label` its title. `first_headline` is what an amended entry said at first.
    `audience` is set while the entry is a secret, and `has_secret` also where only a part of it is. `sentences` is the
    headline in its parts, where it has any. An entry is `outdated` if its words hold a total that a later correction
    has changed.
    """

    seq: int
    id: str
    at: str
    kind: str = "secret"
    group: Group = "table"
    author: str = ""
    headline: str = "A secret"
    label: str | None = None
    explanation: list[str] = field(default_factory=list)
    hands: list[HandJson] = field(default_factory=list)
    characters: list[str] = field(default_factory=list)
    contest: str | None = None
    audience: list[str] | None = None
    has_secret: bool = False
    result: AnyResult = field(default_factory=dict)
    ruled: bool = False
    undone: bool = False
    first_headline: str | None = None
    corrections: list[Correction] = field(default_factory=list)
    scene: int | None = None
    starred: bool = False
    notes: list["Moment"] = field(default_factory=list)
    sentences: list[list[Part]] | None = None
    outdated: bool = False

    @property
    def titled(self) -> str:
        """A note's text, after its title."""
        return f"{self.label}: {self.headline}" if self.label else self.headline


@dataclass(frozen=True)
class Told:
    """A moment with the action and the outcome in force. Both are empty for somebody else's secret.

    `contest` is the id of the contest that it closes, or leaves open with the set-up `stored`. An undone
    entry does so only where its undo kept a corrected hand.
    """

    moment: Moment
    action: Json
    outcome: Json
    contest: str | None
    stored: Json | None


def read(seat: Seat, positions: range | set[int], *, totals: bool = False) -> list[Told]:
    """The entries at these positions. Running totals take a fold, so they are for positions that lie together."""
    entries = seat.find(Entry, position=positions)
    entries, status = as_seen(seat, entries, status_of(entries))
    corrections = defaultdict(list)
    for entry in entries:
        # A choice that the rules allow after the draw is sent as an amendment, but corrects nothing.
        if entry.target is not None and entry.id not in status.undone and not entry.action.get("follow_up"):
            corrections[entry.position].append(entry)
    own = [entry for entry in entries if entry.target is None]
    seen = [entry for entry in own if may_see(entry, status, seat.viewer)]
    outcomes, outdated = shown_outcomes(seat, seen, status, totals=totals), outdated_among(seat, seen, status)
    told = []
    for entry in own:
        in_force = status.as_amended(entry)
        moment, action, outcome = Moment(entry.seq, entry.id, entry.at), {}, {}
        if entry.seq in outcomes:
            action, outcome = status.action_of(entry), outcomes[in_force.seq]
            moment = _moment(entry, status, outcome, corrections[entry.seq])
            moment.outdated = entry.seq in outdated
        effects = effects_heard(status.undone.get(entry.id, in_force), status, seat.viewer)
        stored = [effect.get("value") for effect in effects if effect.get("path") == ["contests", entry.contest]]
        # Everyone notices when a contest ends, even in secret.
        if stored and (action or stored[-1] is None):
            told.append(Told(moment, action, outcome, entry.contest, stored[-1]))
        else:
            told.append(Told(moment, action, outcome, None, None))
    return told


def _moment(entry: Entry, status: Status[Entry], outcome: Json, corrections: Sequence[Entry]) -> Moment:
    action, effects, revealed = status.action_of(entry), outcome["effects"], entry.seq in status.revealed
    characters = _characters(action, outcome, effects)
    is_corrected = any(correction.kind == "amend" for correction in corrections)
    return Moment(
        entry.seq,
        entry.id,
        entry.at,
        entry.kind,
        _group(entry.kind, outcome, characters, effects),
        entry.author["name"],
        _headline(action, outcome),
        action.get("title" if entry.kind == "note" else "label"),
        outcome["explanation"][1:] if outcome.get("repeats_label") else outcome["explanation"],
        outcome["hands"],
        characters,
        entry.contest,
        audience=None if revealed else entry.audience,
        has_secret=not revealed and bool(entry.audience or any(effect.get("audience") for effect in effects)),
        result=outcome["result"],
        ruled=bool(action.get("ruling")),
        undone=entry.id in status.undone,
        first_headline=_headline(entry.action, entry.outcome) if is_corrected else None,
        corrections=[Correction(x.kind, x.author["name"], x.at, x.outcome["headline"]) for x in corrections],
        sentences=outcome.get("sentences"),
    )


def _headline(action: Json, outcome: Json) -> str:
    return str(action["text"] or "An erased note") if action["kind"] == "note" else str(outcome["headline"])


def _characters(action: Json, outcome: Json, effects: Sequence[Json]) -> list[str]:
    named = [action.get("character"), *(hand["character"] for hand in outcome["hands"])]
    named += [effect["path"][1] for effect in effects if writes_under(effect, "characters")]
    return [character for character in dict.fromkeys(named) if character is not None]


def _group(kind: str, outcome: Json, characters: Sequence[str], effects: Sequence[Json]) -> Group:
    if kind == "note":
        return "note"
    if outcome["hands"]:
        return "draw"
    if characters:
        return "character"
    return "deck" if any("deck" in effect or effect["path"][0] == "decks" for effect in effects) else "table"
