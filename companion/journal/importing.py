"""Making a table from an exported file. It keeps ids, seq and outcomes, and runs no rules.

The whole file is checked before anything is stored, and everything that a fold or a page will read is checked.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import IO

import msgspec
from sqlalchemy import insert

from companion.journal import shapes
from companion.journal.appending import new_id
from companion.journal.database import writing
from companion.journal.devices import admit
from companion.journal.files import NEWER, read_document, read_taught
from companion.journal.folding import fold_under_lock
from companion.journal.models import FORMAT, OPENING_SEQ, Entry, Table, db
from companion.journal.records import (
    BadFileError,
    Picture,
    Record,
    Undoing,
    check_plain,
    conform,
    read_time,
)
from companion.journal.standing import CORRECTIONS
from companion.journal.taught import teach
from companion.journal.viewers import Viewer
from companion.rules.effects import Json, effect_from_json
from companion.rules.state import State

_LARGEST_ENTRY = 2**20
_BATCH = 500

# Returns a game's action in the form in which it is stored, or raises ValueError.
ActionReader = Callable[[str, Json], Json]


def import_table(file: IO[bytes], gm: Viewer, read_action: ActionReader) -> tuple[Table, str]:
    """Return the new table and the token of its `gm`. Raises BadFileError, and then stores nothing."""
    document = read_document(file)
    checker = _Checker(document.game, read_action)
    for raw in document.entries:
        checker.check(raw)
    records, pictures = map(msgspec.json.decode, document.entries), map(read_taught, document.taught)
    return store_table(document.game, gm, records, pictures)


def store_table(game: str, gm: Viewer, records: Iterable[Json], pictures: Iterable[Picture] = ()) -> tuple[Table, str]:
    """Store records that are known to be sound as a new table, and return it with its GM's token."""
    with writing():
        table = Table(id=new_id(), game=game, last_seq=OPENING_SEQ)
        db.session.add(table)
        db.session.flush()
        rows = _rows(table.id, records)
        while batch := list(islice(rows, _BATCH)):
            db.session.connection().execute(insert(Entry), batch)
            table.last_seq = batch[-1]["seq"]
        for taught in pictures:
            teach(table.id, taught.card, taught.picture).at = taught.at
        # The first look at a long campaign should not have to wait for its snapshots.
        fold_under_lock(table, gm)
        return table, admit(table, gm)


def _rows(table_id: str, records: Iterable[Json]) -> Iterator[Json]:
    positions: dict[str, int] = {}
    for record in records:
        author, outcome = record["author"], dict(record["outcome"])
        positions[record["id"]] = positions[record["target"]] if record["target"] else record["seq"]
        yield {
            **{name: record[name] for name in ("seq", "id", "kind", "format", "target", "audience", "action")},
            "table_id": table_id,
            "at": read_time(record["at"]),
            "device": author["device"],
            "author": {"name": author["name"], "role": author["role"]},
            "position": positions[record["id"]],
            "contest": record["action"].get("contest"),
            "about": record["action"].get("about"),
            "effects": outcome.pop("effects"),
            "outcome": outcome,
        }


@dataclass
class _Checker:
    """Takes a file's entries in turn. `kinds` has the kind of each so far, by id."""

    game: str
    read_action: ActionReader
    kinds: dict[str, str] = field(default_factory=dict)

    def check(self, raw: msgspec.Raw) -> None:
        seq = OPENING_SEQ + len(self.kinds)
        try:
            if len(raw) > _LARGEST_ENTRY:
                raise ValueError(f"it is larger than {_LARGEST_ENTRY // 2**20} MB")
            record = msgspec.json.decode(raw)
            check_plain(record)
            self._check_place(conform(record, Record), seq)
            self._check_action(record)
            self._check_outcome(record)
        except BadFileError:
            raise
        except UnicodeError as error:
            raise BadFileError(f"Entry {seq} is not in UTF-8. Save the file as UTF-8, or export it again.") from error
        except (ValueError, RecursionError) as error:
            raise BadFileError(f"Entry {seq} is damaged: {str(error)[:300].rstrip('.')}.") from error
        self.kinds[record["id"]] = record["kind"]

    def _check_place(self, record: Record, seq: int) -> None:
        read_time(record.at)
        if record.format > FORMAT:
            raise BadFileError(f"Entry {seq} is in format {record.format}, from {NEWER}")
        if record.seq != seq:
            raise BadFileError(f"Entry {seq} is missing or out of order: entry {record.seq} stands in its place.")
        if record.id in self.kinds:
            raise ValueError("an earlier entry has the same id")
        if (record.kind == "open") != (seq == OPENING_SEQ):
            raise ValueError("a table opens with its first entry, and only then")
        if (record.action.get("id"), record.action.get("kind")) != (record.id, record.kind):
            raise ValueError("its action has another id or kind")
        if record.outcome.reaches_back_to > seq:
            raise ValueError("its session begins after it")
        if (record.kind in CORRECTIONS) != (record.target is not None):
            raise ValueError("corrections have a target, and nothing else has")
        if record.target is not None and self.kinds.get(record.target, "open") == "open":
            raise ValueError("its target is no earlier entry that can be corrected")

    def _check_action(self, record: Json) -> None:
        action = record["action"]
        if record["kind"] == "open":
            if action.keys() != {"id", "kind", "name", "game"} or record["audience"] is not None:
                raise ValueError("it is not the opening of a table")
            return
        action = _unerased(action)
        stored_form = self.read_action(self.game, action)
        if differing := [name for name, value in stored_form.items() if action.get(name) != value]:
            raise ValueError(f'its action’s "{differing[0]}" is not as Deckhand stores it')
        if record["kind"] == "amend" and self.kinds[record["target"]] != action["action"]["kind"]:
            raise ValueError("it amends an entry of another kind")
        if record["kind"] == "amend" and action["action"]["kind"] in CORRECTIONS:
            raise ValueError("it amends a correction")

    def _check_outcome(self, record: Json) -> None:
        outcome = record["outcome"]
        for effect in outcome["effects"]:
            if "path" in effect:
                shapes.check_write(self.game, effect["path"], effect.get("value", effect.get("amount")))
        shapes.check_inputs(self.game, outcome["inputs"])
        played = record["action"]["action"] if record["kind"] == "amend" else record["action"]
        shapes.check_result(self.game, played["kind"], outcome["result"])
        if record["kind"] == "undo":
            conform(outcome["result"], Undoing)
        if record["kind"] == "open":
            opened = State()
            opened.apply(effect_from_json(effect) for effect in outcome["effects"] if not effect.get("audience"))
            shapes.check_write(self.game, ("table",), opened.table)


def _unerased(action: Json) -> Json:
    """An erased note as it would have been sent, since nobody may send one without text."""
    if action["kind"] == "amend" and isinstance(action.get("action"), dict) and "kind" in action["action"]:
        return {**action, "action": _unerased(action["action"])}
    if action["kind"] == "note" and action.get("erased") is True and action.get("text") == "":
        return {name: value for name, value in action.items() if name != "erased"} | {"text": "Erased"}
    return action
