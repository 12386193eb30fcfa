"""Entries as a viewer may see them."""

from collections.abc import Sequence
from textwrap import shorten

from sqlalchemy import bindparam, select

from companion.journal.models import OPENING_SEQ, Entry, db
from companion.journal.standing import Standing, standing_at
from companion.journal.viewers import Viewer
from companion.rules.effects import Json

# How far back a device's Undo button reaches. Older entries are undone from the log.
_UNDO_REACH = 40

# Built once, since every action runs these and building a query costs as much as running it.
_HERE = select(Entry).where(Entry.table_id == bindparam("table"))
_WITH_ID = _HERE.where(Entry.id == bindparam("id"))
_IN_SPAN = _HERE.where(Entry.seq.between(bindparam("first"), bindparam("last")))
_IN_CONTEST = _HERE.where(Entry.contest == bindparam("contest"))


def entry_with_id(table_id: str, entry_id: str) -> Entry | None:
    return db.session.scalar(_WITH_ID, {"table": table_id, "id": entry_id})


def contest_entries(table_id: str, contest: str) -> list[Entry]:
    """The entries of a contest that are not undone, oldest first."""
    entries = sorted(db.session.scalars(_IN_CONTEST, {"table": table_id, "contest": contest}), key=lambda e: e.seq)
    undone = standing_at(table_id, (entry.seq for entry in entries)).undone if entries else {}
    return [entry for entry in entries if entry.id not in undone]


def page(table_id: str, *, after: int, before: int | None, limit: int) -> tuple[Sequence[Entry], bool]:
    """Up to `limit` entries, oldest first, and whether there are more: later ones, or earlier ones with `before`."""
    query = select(Entry).where(Entry.table_id == table_id, Entry.seq > after).limit(limit + 1)
    if before is None:
        entries = db.session.scalars(query.order_by(Entry.seq)).all()
        return entries[:limit], len(entries) > limit
    entries = db.session.scalars(query.where(Entry.seq < before).order_by(Entry.seq.desc())).all()
    return entries[:limit][::-1], len(entries) > limit


def changed(table_id: str, after: int, through: int) -> list[Entry]:
    """The entries in this span, and the earlier ones whose standing they change, oldest first."""
    entries = list(db.session.scalars(_IN_SPAN, {"table": table_id, "first": after + 1, "last": through}))
    if corrected := {entry.position for entry in entries if entry.position <= after}:
        earlier = _HERE.where(Entry.position.in_(corrected))
        entries += (entry for entry in db.session.scalars(earlier, {"table": table_id}) if entry.seq <= after)
    return sorted(entries, key=lambda entry: entry.seq)


def shown(table_id: str, entries: Sequence[Entry], viewer: Viewer) -> list[Json]:
    """The entries as they stand now, with a stub for each secret that the viewer is not in."""
    standing = standing_at(table_id, (entry.position for entry in entries))
    return [show(entry, standing, viewer) for entry in entries]


def may_see(entry: Entry, standing: Standing, viewer: Viewer) -> bool:
    return entry.position in standing.revealed or viewer.is_in(entry.audience)


def show(entry: Entry, standing: Standing, viewer: Viewer) -> Json:
    if not may_see(entry, standing, viewer):
        return {"seq": entry.seq, "id": entry.id, "kind": "secret", "at": entry.at}
    revealed = entry.position in standing.revealed

    def outcome_of(entry: Entry) -> Json:
        effects = [effect for effect in entry.effects if revealed or viewer.is_in(effect.get("audience"))]
        return entry.outcome | {"effects": effects}

    undo, amendment = standing.undone.get(entry.id), standing.amended.get(entry.seq)
    action = amendment.action["action"] if amendment else entry.action
    return {
        "seq": entry.seq,
        "id": entry.id,
        "kind": entry.kind,
        "at": entry.at,
        "author": {"device": entry.device, **entry.author},
        "audience": None if revealed else entry.audience,
        "contest": entry.contest,
        "position": entry.position,
        "action": entry.action,
        "outcome": outcome_of(entry),
        "undone": undo is not None,
        "undone_by": undo and undo.id,
        "amended": amendment
        and {
            "id": amendment.id,
            "seq": amendment.seq,
            "follow_up": amendment.action.get("follow_up", False),
            "action": action,
            "outcome": outcome_of(amendment),
        },
        **({"text": action["text"]} if action["kind"] == "note" else {}),
    }


def undo_and_redo(table_id: str, viewer: Viewer) -> tuple[Json | None, Json | None]:
    """What this device's Undo and Redo would void: its latest entry that stands, and its latest undo since."""
    own = db.session.execute(
        select(Entry.seq, Entry.id, Entry.kind, Entry.position, Entry.target, Entry.contest)
        .where(Entry.table_id == table_id, Entry.device == viewer.device, Entry.seq > OPENING_SEQ)
        .order_by(Entry.seq.desc())
        .limit(_UNDO_REACH)
    ).all()
    standing = standing_at(table_id, (row.position for row in own))
    undos = {row.id for row in own if row.kind == "undo"}
    latest_deed = next((row.seq for row in own if row.kind != "undo"), OPENING_SEQ)
    stand = [row for row in own if row.id not in standing.undone]
    undo = next((row for row in stand if row.kind not in ("undo", "erase")), None)
    if undo and undo.contest and any(entry.seq > undo.seq for entry in contest_entries(table_id, undo.contest)):
        # Somebody has answered this hand, and their result would stand without it.
        undo = None
    redo = next((row for row in stand if row.seq > latest_deed and row.target not in undos), None)
    return (
        undo and _named(table_id, undo.id, undo.id, standing, viewer),
        redo and _named(table_id, redo.id, redo.target, standing, viewer),
    )


def _named(table_id: str, target: str, about: str, standing: Standing, viewer: Viewer) -> Json | None:
    entry = entry_with_id(table_id, about)
    if entry is None or not may_see(entry, standing, viewer):
        return None
    return as_undoable(target, show(entry, standing, viewer))


def as_undoable(target: str, entry: Json) -> Json:
    """What a button says that voids `target`, and so undoes or brings back this shown entry."""
    headline = (entry["amended"] or entry)["outcome"]["headline"]
    if text := entry.get("text"):
        headline = f"{headline}: {shorten(text, 80, placeholder='…')}"
    return {"id": target, "seq": entry["seq"], "headline": headline}
