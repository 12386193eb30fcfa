"""Opening a table and adding entries to it."""

import secrets
from uuid import uuid4

from sqlalchemy import select

from companion.journal.corrections import draft_correction, erase_note
from companion.journal.database import locked
from companion.journal.drafts import Draft, draft_deed
from companion.journal.folding import forget_snapshots, state_at
from companion.journal.models import FORMAT, OPENING_SEQ, Device, Entry, Table, db, now
from companion.journal.permissions import check_action
from companion.journal.present import fold_to_write_on, written
from companion.journal.reading import entry_with_id
from companion.journal.sessions import SERVER, session_due
from companion.journal.standing import CORRECTIONS
from companion.journal.viewers import Viewer
from companion.rules.effects import Json
from companion.rules.games import game_for
from companion.rules.play import table_actions
from companion.rules.state import State


def new_id() -> str:
    """An id for a table or a device."""
    return secrets.token_hex(8)


def open_table(name: str, game: str, gm: Viewer, at: str | None = None) -> Table:
    """Add a table with its opening entry. The caller is `writing`."""
    table = Table(id=new_id(), game=game, last_seq=OPENING_SEQ - 1)
    db.session.add(table)
    db.session.flush()
    action = {"id": str(uuid4()), "kind": "open", "name": name, "game": game}
    draft = Draft(action, table_actions.open_table(game_for(game), name))
    _add(table, gm, draft, at or now())
    return table


def delete_table(table_id: str) -> None:
    """Delete a table for good. Everything of its own goes with its row."""
    with locked(table_id) as table:
        # Its devices hear that the seats have changed, and so find out.
        table.seating += 1
        db.session.delete(table)


def append(table_id: str, viewer: Viewer, action: Json, at: str | None = None) -> tuple[Table, Entry, bool]:
    """Store an action once, however often it is sent, and return only when it is on disk.

    Returns the table, the entry and whether it is new. Raises ActionError or ForbiddenError, and then stores nothing.
    `at` stands in for the server's time, where an evening is played ahead for show.
    """
    with locked(table_id) as table:
        check_action(game_for(table.game), viewer, action)
        if stored := entry_with_id(table_id, action["id"]):
            return table, stored, False
        fold = None if action["kind"] in CORRECTIONS else fold_to_write_on(table, viewer)
        draft = draft_deed(table, viewer, fold.state, action) if fold else draft_correction(table, viewer, action)
        at = at or now()
        beginning = session_due(table, action["kind"], at)
        added = [_add(table, SERVER, beginning, at)] if beginning else []
        entry = _add(table, viewer, draft, at)
        if draft.made:
            _give_characters(table, viewer, draft)
        if entry.kind == "erase":
            erase_note(table, entry.position)
        elif entry.kind in CORRECTIONS:
            forget_snapshots(table, entry.position)
    if fold:
        written(fold, [*added, entry])
    return table, entry, True


def preview(table: Table, viewer: Viewer, action: Json) -> Json:
    """The outcome that `append` would store now."""
    check_action(game_for(table.game), viewer, action)
    if action["kind"] in CORRECTIONS:
        draft = draft_correction(table, viewer, action)
    else:
        draft = draft_deed(table, viewer, state_at(table, viewer, table.last_seq), action)
    return draft.outcome.to_json() | draft.remarks


def _give_characters(table: Table, maker: Viewer, draft: Draft) -> None:
    """A retired character's id stays with whoever played it, and so do its secrets."""
    devices = db.session.scalars(select(Device).where(Device.table_id == table.id)).all()
    held = {character for device in devices for character in device.characters}
    for device in devices:
        if device.id == maker.device:
            device.characters = [*device.characters, *(key for key in draft.made if key not in held)]
            if draft.audience is None:
                device.call_after(State().after(draft.outcome.effects).characters[draft.made[0]]["name"])
    table.seating += 1


def _add(table: Table, author: Viewer, draft: Draft, at: str) -> Entry:
    table.last_seq += 1
    outcome = draft.outcome.to_json() | draft.remarks
    effects = outcome.pop("effects")
    entry = Entry(
        table_id=table.id,
        seq=table.last_seq,
        id=draft.action["id"],
        kind=draft.action["kind"],
        format=FORMAT,
        at=at,
        device=author.device,
        author={"name": author.name, "role": author.role},
        position=draft.target.position if draft.target else table.last_seq,
        target=draft.target.id if draft.target else None,
        contest=draft.action.get("contest"),
        about=draft.action.get("about"),
        audience=draft.audience,
        effects=effects,
        action=draft.action,
        outcome=outcome,
    )
    db.session.add(entry)
    return entry
