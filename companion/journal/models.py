"""The records that a store keeps. `kept_in` names a record's collection, and a `Head` is its cheap part."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import ClassVar

from companion.rules.effects import Json

# The version of the shape of an entry's action, outcome and effects.
FORMAT = 1
# The opening entry sets the table up. It comes before the first thing that anyone does.
OPENING_SEQ = 0
# A player who gave no name, until they have a character to be called after.
UNNAMED = "Player"


def new_id() -> str:
    """An id for a table or a device."""
    return secrets.token_hex(8)


def now() -> str:
    return stamp(datetime.now(UTC))


def stamp(time: datetime) -> str:
    """A time in UTC as it is stored: ISO 8601, which sorts as text and is the same in every database."""
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass
class Table:
    """A campaign of one game. Its name and all else that can change are in its entries.

    `seating` counts the changes to its devices and who plays whom, each of which may change what a device sees.
    """

    kept_in: ClassVar = "tables"
    id: str
    game: str
    last_seq: int = OPENING_SEQ - 1
    seating: int = 0
    join_code: str | None = None

    @property
    def is_whole(self) -> bool:
        """False while it is being imported, and after an import that was killed."""
        return self.last_seq >= OPENING_SEQ


@dataclass
class Device:
    """A browser or a script that holds a token for one table."""

    kept_in: ClassVar = "devices"
    id: str
    table_id: str
    token_hash: str
    role: str
    name: str
    characters: list[str]
    seen_at: str | None = None
    rejoin_hash: str | None = None
    rejoin_until: str | None = None

    def call_after(self, character_name: str) -> None:
        if self.name == UNNAMED:
            self.name = character_name


@dataclass
class EntryHead:
    """A correction names its `target` by id, and its `position` is the seq of the entry that it is finally about.

    Any other entry's position is its own seq.
    """

    kept_in: ClassVar = "entries"
    seq: int
    id: str
    kind: str
    at: str
    position: int
    target: str | None
    contest: str | None


@dataclass
class EntryEffects(EntryHead):
    """The part of an entry that a fold reads."""

    audience: list[str] | None
    effects: list[Json]


@dataclass
class Entry(EntryEffects):
    """An action with its outcome, whose effects are kept apart in `effects`."""

    table_id: str
    format: int
    device: str
    author: Json
    about: str | None
    action: Json
    outcome: Json

    @property
    def effective_action(self) -> Json:
        """The action, or for an amendment the replacement that it holds."""
        action: Json = self.action["action"] if self.kind == "amend" else self.action
        return action

    @property
    def whole_action(self) -> Json:
        """The effective action, with all that the earlier entries of its contest said."""
        setup: Json = self.outcome["result"].get("setup", {})
        return self.effective_action | setup


@dataclass
class SnapshotHead:
    """`secrets` are the audiences met up to position `seq`, and `heard` those that the state was folded with."""

    kept_in: ClassVar = "snapshots"
    seq: int
    heard: str
    secrets: list[str]


@dataclass
class Snapshot(SnapshotHead):
    """The state after position `seq`. It can always be rebuilt."""

    table_id: str
    state: Json


@dataclass
class Chances:
    """Each hand's chance of success in entry `seq`, as known with the secrets `heard`. It can always be rebuilt."""

    kept_in: ClassVar = "chances"
    table_id: str
    seq: int
    heard: str
    by_hand: list[float | None]


@dataclass
class TaughtCard:
    """A card that a table has taught the camera. The id is its picture's hash."""

    kept_in: ClassVar = "taught_cards"
    id: str
    card: str
    at: str


@dataclass
class TaughtPicture(TaughtCard):
    """One upright JPEG. A card may have several, from different packs."""

    table_id: str
    picture: bytes
