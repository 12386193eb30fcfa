"""Making a table from an exported file. It keeps ids, seq and outcomes, and runs no rules.

The whole file is checked before anything is stored, and everything that a fold or a page will read is checked.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import islice
from typing import IO

import msgspec
from marshmallow import ValidationError

from companion.journal.correction_status import CORRECTIONS
from companion.journal.devices import admit, new_gm, time_in
from companion.journal.models import FORMAT, OPENING_SEQ, Device, Entry, Table, new_id
from companion.journal.state_cache import current_state
from companion.journal.store import Store, StoreError
from companion.journal.taught import teach
from companion.journal.viewers import Seat, Viewer
from companion.rules.effects import Json, effect_from_json
from companion.rules.games import game_for
from companion.rules.resolving import stored_action, verbs_of
from companion.rules.shapes import fill_defaults
from companion.rules.state import State
from companion.schemas.actions import is_stored_action, load_action
from companion.schemas.fields import first_problem
from companion.schemas.sent_json import MOST_VALUES, check_extent
from companion.transfer.fields import FieldChecker
from companion.transfer.files import read_document, read_taught
from companion.transfer.pictures import Measure, decoded_size
from companion.transfer.records import (
    NEWER,
    BadFileError,
    DamagedFileError,
    Effects,
    Picture,
    Record,
    Undoing,
    conform,
    read_plain,
    read_time,
)

_LARGEST_ENTRY = 2**20
_BATCH = 500
_LONGEST_IMPORT = timedelta(hours=1)


def import_table(store: Store, file: IO[bytes], measure: Measure = decoded_size) -> tuple[Seat, str]:
    """Return the GM's seat at the new table, and its token. Raises BadFileError, and then stores nothing."""
    document = read_document(file, measure)
    checker = _Checker(document.game)
    for raw in document.entries:
        checker.check(raw)
    records, pictures = map(msgspec.json.decode, document.entries), map(read_taught, document.taught)
    return store_table(store, document.game, new_gm(), records, pictures)


def store_table(
    store: Store, game: str, gm: Viewer, records: Iterable[Json], pictures: Iterable[Picture] = ()
) -> tuple[Seat, str]:
    """Store records that are known to be sound as a new table.

    It takes many short transactions, so that other tables can write between them. Only the last makes it `is_whole`.
    """
    _delete_abandoned(store)
    table = Table(store.id_prefix + new_id(), game)
    with store.writing():
        store.add([table])
        token = admit(store, table.id, gm)
    try:
        entries = _entries(table.id, records)
        while batch := list(islice(entries, _BATCH)):
            with store.writing():
                store.add(batch)
            table.last_seq = batch[-1].seq
        with store.writing():
            for taught in pictures:
                teach(store, table.id, taught.card, taught.picture, taught.at)
            store.put([table])
    except BaseException:
        with suppress(StoreError), store.writing():
            store.delete(Table, id=table.id)
        raise
    # This saves the snapshots, so that the first look at a long campaign need not wait for them.
    current_state(seat := Seat(store, table, gm))
    return seat, token


def _delete_abandoned(store: Store) -> None:
    """Delete what killed imports left. A table's only device was seen when its import began, which may still run."""
    for table in (each for each in store.find(Table) if not each.is_whole):
        if all((device.seen_at or "") < time_in(-_LONGEST_IMPORT) for device in store.find(Device, table_id=table.id)):
            with store.writing():
                store.delete(Table, id=table.id)


def _entries(table_id: str, records: Iterable[Json]) -> Iterator[Entry]:
    positions: dict[str, int] = {}
    for record in records:
        author, outcome = record["author"], dict(record["outcome"])
        positions[record["id"]] = positions[record["target"]] if record["target"] else record["seq"]
        yield Entry(
            **{name: record[name] for name in ("seq", "id", "kind", "format", "target", "audience", "action")},
            table_id=table_id,
            at=read_time(record["at"]),
            device=author["device"],
            author={"name": author["name"], "role": author["role"]},
            position=positions[record["id"]],
            contest=record["action"].get("contest"),
            about=record["action"].get("about"),
            effects=outcome.pop("effects"),
            outcome=outcome,
        )


def _check_as_sent(game: str, action: Json) -> None:
    """An imported action must pass the same schema as one that is sent, and come out unchanged."""
    if is_stored_action(game, action):
        return
    action = stored_action(game_for(game), _unerased(action))
    try:
        stored_form = load_action(game, action)
    except ValidationError as error:
        raise ValueError(f"action.{first_problem(error.messages)}") from error
    if differing := [name for name, value in stored_form.items() if action.get(name) != value]:
        raise ValueError(f'its action’s "{differing[0]}" is not as Deckhand stores it')


@dataclass
class _Checker:
    """Takes a file's entries in turn. `kinds` has the kind of each so far, by id."""

    game: str
    kinds: dict[str, str] = field(default_factory=dict)
    fields: FieldChecker = field(init=False)

    def check(self, raw: msgspec.Raw) -> None:
        seq = OPENING_SEQ + len(self.kinds)
        try:
            if len(raw) > _LARGEST_ENTRY:
                raise ValueError(f"it is larger than {_LARGEST_ENTRY // 2**20} MB")
            record = read_plain(raw)
            self._check_place(conform(record, Record), seq)
            if len(raw) > MOST_VALUES:
                check_extent(record["action"])
            self._check_action(record)
            self._check_outcome(record)
        except BadFileError:
            raise
        except UnicodeError as error:
            raise BadFileError(f"Entry {seq} is not in UTF-8. Save the file as UTF-8, or export it again.") from error
        except (ValueError, RecursionError) as error:
            raise DamagedFileError(f"Entry {seq} is damaged", error) from error
        self.kinds[record["id"]] = record["kind"]

    def _check_place(self, record: Record, seq: int) -> None:
        read_time(record["at"])
        if record["format"] > FORMAT:
            raise BadFileError(f"Entry {seq} is in format {record['format']}, from {NEWER}")
        if record["seq"] != seq:
            raise BadFileError(f"Entry {seq} is missing or out of order: entry {record['seq']} stands in its place.")
        if record["id"] in self.kinds:
            raise ValueError("an earlier entry has the same id")
        if (record["kind"] == "open") != (seq == OPENING_SEQ):
            raise ValueError("a table opens with its first entry, and only then")
        if (record["action"].get("id"), record["action"].get("kind")) != (record["id"], record["kind"]):
            raise ValueError("its action has another id or kind")
        if record["outcome"].get("reaches_back_to", 0) > seq:
            raise ValueError("its session begins after it")
        if (record["kind"] in CORRECTIONS) != (record["target"] is not None):
            raise ValueError("corrections have a target, and nothing else has")
        if record["target"] is not None and self.kinds.get(record["target"], "open") == "open":
            raise ValueError("its target is no earlier entry that can be corrected")

    def _check_action(self, record: Json) -> None:
        action = record["action"]
        if record["kind"] == "open":
            if action.keys() != {"id", "kind", "name", "game"} or record["audience"] is not None:
                raise ValueError("it is not the opening of a table")
            return
        if record["kind"] == "amend":
            if (kind := self.kinds[record["target"]]) in CORRECTIONS:
                raise ValueError("it amends a correction")
            if conform(action.get("action"), Json).get("kind") != kind:
                raise ValueError("it amends an entry of another kind")
        _check_as_sent(self.game, action)

    def _check_outcome(self, record: Json) -> None:
        game, outcome = game_for(self.game), record["outcome"]
        conform(outcome, Effects)
        if record["kind"] == "open":
            opened = State()
            opened.apply(effect_from_json(effect) for effect in outcome["effects"] if not effect.get("audience"))
            self.fields = FieldChecker(game, opened.table)
        for effect in outcome["effects"]:
            if "path" in effect:
                self.fields.check_write(effect["path"], effect.get("value", effect.get("amount")))
        self.fields.check_inputs(outcome["inputs"])
        kind = record["action"]["action"]["kind"] if record["kind"] == "amend" else record["kind"]
        verb = verbs_of(game).get(kind)
        if shape := Undoing if kind == "undo" else verb and verb.result:
            try:
                fill_defaults(shape, outcome["result"])
                conform(outcome["result"], shape)
            except msgspec.ValidationError as error:
                raise ValueError(f"its result is not that of a {kind}: {error}") from error


def _unerased(action: Json) -> Json:
    """An erased note as it would have been sent, since nobody may send one without text."""
    if action["kind"] == "amend":
        return {**action, "action": _unerased(action["action"])}
    if action["kind"] == "note" and action.get("erased") is True and action.get("text") == "":
        return {name: value for name, value in action.items() if name != "erased"} | {"text": "Erased"}
    return action
