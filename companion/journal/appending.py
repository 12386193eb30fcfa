"""Opening a table and adding entries to it."""

from dataclasses import replace
from uuid import uuid4

from companion.journal.correction_status import CORRECTIONS, Status
from companion.journal.models import FORMAT, Device, Entry, Table, new_id, now
from companion.journal.notes import erase_note
from companion.journal.permissions import ForbiddenError, check_role
from companion.journal.reading import entry_with_id
from companion.journal.scoring.corrections import score_correction
from companion.journal.scoring.drafts import Draft, score_action
from companion.journal.sessions import session_due
from companion.journal.showing import shown_outcomes
from companion.journal.state_cache import forget_outdated, state_before
from companion.journal.store import Store
from companion.journal.veil.entries import as_seen
from companion.journal.veil.states import Veil
from companion.journal.veil.totals import totalled
from companion.journal.viewers import SERVER, Seat, Viewer
from companion.rules.effects import Json
from companion.rules.games import game_for
from companion.rules.outcomes import ActionError
from companion.rules.play import table_actions
from companion.rules.state import State


def open_table(store: Store, name: str, game: str, gm: Viewer, at: str | None = None, *, veil: bool = False) -> Table:
    """Add a table with its opening entry. The caller is `writing`."""
    table = Table(store.id_prefix + new_id(), game)
    action = {"id": str(uuid4()), "kind": "open", "name": name, "game": game}
    opening = _next_entry(
        table, gm, Draft(action, table_actions.open_table(game_for(game), name, veil=veil)), at or now()
    )
    store.add([table])
    store.add([opening])
    return table


def delete_table(store: Store, table_id: str) -> None:
    with store.locked(table_id) as table:
        # Its devices hear that the seats have changed, and so find out.
        table.seating += 1
        store.delete(Table, id=table_id)


def append(seat: Seat, action: Json, at: str | None = None) -> tuple[Seat, Entry, bool]:
    """Store an action once, however often it is sent, and return only when it is on disk.

    Returns the seat afterwards, the entry and whether it is new. Raises ActionError or ForbiddenError, and then
    stores nothing. `at` stands in for the server's time, where an evening is played ahead for show.
    """
    check_role(seat.game, seat.viewer, action)
    with seat.store.turn(seat.table.id):
        # Scoring may need a long fold, so it holds no lock, and is done again if another process wrote meanwhile.
        while True:
            seat = seat.refreshed()
            if stored := entry_with_id(seat, action["id"]):
                return seat, stored, False
            if written := _write(seat, _score(seat, action), at or now()):
                return *written, True


def preview(seat: Seat, action: Json) -> Json:
    """The outcome that `append` would store now, as its author would read it."""
    check_role(seat.game, seat.viewer, action)
    draft = _score(seat, action, is_preview=True)
    unsent = replace(draft, action={"id": "", **draft.action})
    [entry], status = as_seen(seat, [_next_entry(replace(seat.table), seat.viewer, unsent, now())], Status())
    if entry.audience == []:
        raise ForbiddenError("Only the GM can do that.")
    _check_no_probe(seat, draft)
    before = state_before(seat, entry.position if entry.outcome["totals"] else entry.seq)
    outcome = shown_outcomes(seat, [entry], status, totals=False)[entry.seq]
    return outcome | totalled(seat, entry, status, before, is_preview=True)


def _check_no_probe(seat: Seat, draft: Draft) -> None:
    """Previews cost nothing and nobody sees them, so a few would give a veiled sheet's numbers away.

    A player may still preview the correction of a result that they have had against that sheet.
    """
    sheets = draft.outcome.inputs.get("characters", {}).keys()
    faced = draft.target.outcome["inputs"].get("characters", ()) if draft.target else ()
    if not Veil.of(seat).veiled_now.isdisjoint(sheets - faced):
        raise ActionError("Only the GM can preview what rests on a hidden sheet.")


def _score(seat: Seat, action: Json, *, is_preview: bool = False) -> Draft:
    if action["kind"] in CORRECTIONS:
        return score_correction(seat, action)
    return score_action(seat, action, is_preview=is_preview)


def _write(seat: Seat, draft: Draft, at: str) -> tuple[Seat, Entry] | None:
    """None if the table has gone on since the draft was scored."""
    store, beginning = seat.store, session_due(seat, draft.action["kind"], at)
    with store.locked(seat.table.id) as table:
        if table.last_seq != seat.table.last_seq:
            return None
        added = [_next_entry(table, SERVER, beginning, at)] if beginning else []
        entry = _next_entry(table, seat.viewer, draft, at)
        added += [entry, *(_next_entry(table, SERVER, each, at) for each in [draft.sequel] if each)]
        store.add(added)
        if draft.made:
            _give_characters(seat, draft)
            table.seating += 1
        if entry.kind == "erase":
            erase_note(seat, entry.position)
        if entry.target:
            forget_outdated(store, table, entry.position)
    store.cache(table.id).entry = added[-1]
    return replace(seat, table=table), entry


def _give_characters(maker: Seat, draft: Draft) -> None:
    """A retired character's id stays with whoever played it, and so do its secrets."""
    devices = maker.store.find(Device, table_id=maker.table.id)
    held = {character for device in devices for character in device.characters}
    for device in devices:
        if device.id == maker.viewer.device:
            device.characters += [key for key in draft.made if key not in held]
            if draft.audience is None:
                device.call_after(State().after(draft.outcome.effects).characters[draft.made[0]]["name"])
            maker.store.put([device])


def _next_entry(table: Table, author: Viewer, draft: Draft, at: str) -> Entry:
    table.last_seq += 1
    outcome = draft.outcome.to_json() | draft.remarks
    return Entry(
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
        effects=outcome.pop("effects"),
        action=draft.action,
        outcome=outcome,
    )
