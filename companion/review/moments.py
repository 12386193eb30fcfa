"""Entries as a story tells them: each with its corrections, notes and star, as one viewer may see it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from companion.journal.correction_status import Status, status_of
from companion.journal.models import Entry, EntryHead
from companion.journal.outdated import outdated_among
from companion.journal.reading import may_see
from companion.journal.sessions import NOT_PLAY, Session
from companion.journal.showing import shown_outcomes
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.headlines import Part
from companion.schemas.json_schemas import AnyResult
from companion.schemas.outcomes import HandJson

Group = Literal["draw", "note", "character", "deck", "table"]

# Kinds that may be `about` another entry, and then belong to its session whenever they were written.
_REMARKS = ("note", "star", "scene")
_UNTOLD = ("open", "session", "name_session", "star", "scene")


@dataclass
class Correction:
    kind: str
    author: str
    at: str
    headline: str


@dataclass
class Moment:
    """An entry as it stands. Somebody else's secret has the kind `secret`, and only its seq, id and time.

    `headline` is a note's text. `first_headline` is what an amended entry said at first. `audience` is set while
    the entry is a secret, and `has_secret` also where only a part of it is. `sentences` is the headline in its parts,
    where it has any. An entry is `outdated` if its words hold a total that a later correction has changed.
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


@dataclass(frozen=True)
class StoryScene:
    """`seq` is that of the entry that made it."""

    seq: int
    name: str


@dataclass(frozen=True)
class Story:
    """A session's moments in order. A moment's `scene` is the seq of one of the `scenes`.

    `actions` has the action in force of each moment, by seq.
    """

    moments: list[Moment]
    scenes: list[StoryScene]
    actions: dict[int, Json]

    @property
    def in_force(self) -> list[Moment]:
        return [moment for moment in self.moments if not moment.undone and moment.kind != "secret"]

    @property
    def played(self) -> list[Moment]:
        return [moment for moment in self.in_force if moment.kind not in NOT_PLAY]


def story_of(seat: Seat, session: Session) -> Story:
    own = _read(seat, range(session.first, session.last + 1), totals=True)
    ids = {moment.id for moment, _ in own}
    remarks = [each for each in [*own, *_later_remarks(seat, session, ids)] if not each[0].undone]
    subjects = {action["about"] for _, action in own if _is_remark(action)} - ids
    elsewhere = {row.id for row in seat.find(EntryHead, id=subjects) if row.target is None}
    for moment, action in own:
        if action.get("about") in elsewhere:
            elsewhere.add(moment.id)
    placed = ids | elsewhere
    told = [
        (moment, action)
        for moment, action in own
        if moment.kind not in _UNTOLD and not (_is_remark(action) and action["about"] in placed)
    ]
    moments = [moment for moment, _ in told]
    _pass_labels_on(moments)
    scenes = _divide(moments, {moment.id: moment.seq for moment, _ in own}, remarks)
    _attach(moments, [each for each in remarks if _is_remark(each[1]) and each[1]["about"] not in elsewhere])
    return Story(moments, scenes, {moment.seq: action for moment, action in (*told, *remarks)})


def moments_at(seat: Seat, positions: Iterable[int]) -> list[tuple[Moment, Json]]:
    """The entries at these positions, each with its action in force: an empty one for somebody else's secret.

    They tell no totals, since each would take a fold of its own.
    """
    return _read(seat, set(positions), totals=False)


def _is_remark(action: Json) -> bool:
    return action.get("kind") in _REMARKS and "about" in action


def _later_remarks(seat: Seat, session: Session, ids: set[str]) -> list[tuple[Moment, Json]]:
    """Those written after the session, on its entries or on such remarks."""
    positions: list[int] = []
    subjects = ids if session.last < seat.table.last_seq else set()
    while subjects:
        later = [row for row in seat.find(EntryHead, about=subjects) if row.seq > session.last]
        subjects = {row.id for row in later if row.seq not in positions}
        positions += [row.seq for row in later]
    return [each for each in moments_at(seat, positions) if _is_remark(each[1])]


def _pass_labels_on(moments: Sequence[Moment]) -> None:
    """What a contest is about is said when it is called."""
    labels: dict[str, str | None] = {}
    for moment in moments:
        if moment.contest is not None:
            moment.label = labels[moment.contest] = moment.label or labels.get(moment.contest)


def _attach(moments: list[Moment], remarks: Sequence[tuple[Moment, Json]]) -> None:
    """A note on a note goes under the same moment, and one on the whole session at its end. The latest star holds."""
    holders = {moment.id: moment for moment in moments}
    for remark, action in remarks:
        holder = holders.get(action["about"])
        if remark.kind == "star" and holder is not None:
            holder.starred = action["starred"]
        elif remark.kind == "note" and not action.get("erased") and remark.id not in holders:
            if holder is None:
                remark.scene = moments[-1].scene if moments else None
            (moments if holder is None else holder.notes).append(remark)
            holders[remark.id] = holder or remark


def _divide(
    moments: Sequence[Moment], seqs: dict[str, int], remarks: Sequence[tuple[Moment, Json]]
) -> list[StoryScene]:
    """Give each moment its scene. Of two scenes that begin at one entry, the later holds."""
    starts = {
        start: StoryScene(moment.seq, action["name"])
        for moment, action in remarks
        if moment.kind == "scene" and (start := seqs.get(action.get("about", moment.id))) is not None
    }
    coming, scene = sorted(starts, reverse=True), None
    for moment in moments:
        while coming and coming[-1] <= moment.seq:
            scene = starts[coming.pop()].seq
        moment.scene = scene
    peopled = {moment.scene for moment in moments}
    return [starts[start] for start in sorted(starts) if starts[start].seq in peopled]


def _read(seat: Seat, positions: range | set[int], *, totals: bool) -> list[tuple[Moment, Json]]:
    entries = seat.find(Entry, position=positions)
    status = status_of(entries)
    corrections = defaultdict(list)
    for entry in entries:
        # A choice that the rules allow after the draw is sent as an amendment, but corrects nothing.
        if entry.target is not None and entry.id not in status.undone and not entry.action.get("follow_up"):
            corrections[entry.position].append(entry)
    own = [entry for entry in entries if entry.target is None]
    seen = [entry for entry in own if may_see(entry, status, seat.viewer)]
    outcomes, outdated = shown_outcomes(seat, seen, status, totals=totals), outdated_among(seat, seen, status)
    read = []
    for entry in own:
        if entry.seq in outcomes:
            outcome = outcomes[status.amended.get(entry.seq, entry).seq]
            moment = _moment(entry, status, outcome, corrections[entry.seq])
            moment.outdated = entry.seq in outdated
            read.append((moment, status.action_of(entry)))
        else:
            read.append((Moment(entry.seq, entry.id, entry.at), {}))
    return read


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
        action.get("label"),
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
    named += [effect["path"][1] for effect in effects if effect.get("path", [None])[0] == "characters"]
    return [character for character in dict.fromkeys(named) if character is not None]


def _group(kind: str, outcome: Json, characters: Sequence[str], effects: Sequence[Json]) -> Group:
    if kind == "note":
        return "note"
    if outcome["hands"]:
        return "draw"
    if characters:
        return "character"
    return "deck" if any("deck" in effect or effect["path"][0] == "decks" for effect in effects) else "table"
