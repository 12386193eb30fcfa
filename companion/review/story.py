"""A session's moments in order, with their scenes, notes and stars."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.journal.models import EntryHead
from companion.journal.sessions import NOT_PLAY, Session
from companion.journal.viewers import Seat
from companion.review.moments import Moment, Told, read
from companion.review.plays import Play, plays_among
from companion.rules.effects import Json

# Kinds that may be `about` another entry, and then belong to its session whenever they were written.
_REMARKS = ("note", "star", "scene")
_UNTOLD = ("open", "session", "name_session", "star", "scene", "pin")


@dataclass(frozen=True)
class StoryScene:
    """`seq` is that of the entry that made it."""

    seq: int
    name: str


@dataclass(frozen=True)
class Story:
    """A session's moments in order. A moment's `scene` is the seq of one of the `scenes`.

    `told` has each moment's action and outcome by seq, and `plays` are those that end in this session.
    """

    moments: list[Moment]
    scenes: list[StoryScene]
    told: dict[int, Told]
    plays: list[Play]

    @property
    def in_force(self) -> list[Moment]:
        return [moment for moment in self.moments if not moment.undone and moment.kind != "secret"]

    @property
    def played(self) -> list[Moment]:
        return [moment for moment in self.in_force if moment.kind not in NOT_PLAY]


def story_of(seat: Seat, session: Session) -> Story:
    own = read(seat, range(session.first, session.last + 1), totals=True)
    ids = {each.moment.id for each in own}
    remarks = [each for each in [*own, *_later_remarks(seat, session, ids)] if not each.moment.undone]
    subjects = {each.action["about"] for each in own if _is_remark(each.action)} - ids
    elsewhere = {row.id for row in seat.find(EntryHead, id=subjects) if row.target is None}
    for each in own:
        if each.action.get("about") in elsewhere:
            elsewhere.add(each.moment.id)
    placed = ids | elsewhere
    moments = [
        each.moment
        for each in own
        if each.moment.kind not in _UNTOLD and not (_is_remark(each.action) and each.action["about"] in placed)
    ]
    scenes = _divide(moments, {each.moment.id: each.moment.seq for each in own}, remarks)
    _attach(moments, [each for each in remarks if _is_remark(each.action) and each.action["about"] not in elsewhere])
    return Story(moments, scenes, {each.moment.seq: each for each in (*own, *remarks)}, plays_among(seat, own))


def _is_remark(action: Json) -> bool:
    return action.get("kind") in _REMARKS and "about" in action


def _later_remarks(seat: Seat, session: Session, ids: set[str]) -> list[Told]:
    """Those written after the session, on its entries or on such remarks."""
    positions: list[int] = []
    subjects = ids if session.last < seat.table.last_seq else set()
    while subjects:
        later = [row for row in seat.find(EntryHead, about=subjects) if row.seq > session.last]
        subjects = {row.id for row in later if row.seq not in positions}
        positions += [row.seq for row in later]
    return [each for each in read(seat, set(positions)) if _is_remark(each.action)]


def _attach(moments: list[Moment], remarks: Sequence[Told]) -> None:
    """A note on a note goes under the same moment, and one on the whole session at its end. The latest star holds."""
    holders = {moment.id: moment for moment in moments}
    for each in remarks:
        remark, action = each.moment, each.action
        holder = holders.get(action["about"])
        if remark.kind == "star" and holder is not None:
            holder.starred = action["starred"]
        elif remark.kind == "note" and not action.get("erased") and remark.id not in holders:
            if holder is None:
                remark.scene = moments[-1].scene if moments else None
            (moments if holder is None else holder.notes).append(remark)
            holders[remark.id] = holder or remark


def _divide(moments: Sequence[Moment], seqs: dict[str, int], remarks: Sequence[Told]) -> list[StoryScene]:
    """Give each moment its scene. Of two scenes that begin at one entry, the later holds."""
    starts = {
        start: StoryScene(each.moment.seq, each.action["name"])
        for each in remarks
        if each.moment.kind == "scene" and (start := seqs.get(each.action.get("about", each.moment.id))) is not None
    }
    coming, scene = sorted(starts, reverse=True), None
    for moment in moments:
        while coming and coming[-1] <= moment.seq:
            scene = starts[coming.pop()].seq
        moment.scene = scene
    # The last scene may have just begun, and have no moment yet.
    peopled = {moment.scene for moment in moments} | {starts[start].seq for start in coming[:1]}
    return [starts[start] for start in sorted(starts) if starts[start].seq in peopled]
