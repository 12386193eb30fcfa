"""What the journal needs of the place where tables are kept. `companion.storage` has the implementations."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, TypeVar

from companion.journal.models import Device, Entry, Table

if TYPE_CHECKING:
    from companion.journal.folding import Fold

NOT_NULL = object()
NO_TABLE = "This table no longer exists."


class NotFoundError(LookupError):
    """The message says what is missing."""


class StoreError(Exception):
    """The store cannot be read or written now, and nothing was lost. The message says what to do."""


class Record(Protocol):
    """A dataclass of `models.py`, or any other that has some of the fields of one.

    A field of JSON that is declared as `msgspec.Raw` is read without being decoded.
    """

    kept_in: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]


Found = TypeVar("Found", bound=Record)


class Version(NamedTuple):
    """A table's last entry, and how often its seats have changed. Neither ever goes down."""

    seq: int
    seating: int

    @classmethod
    def of(cls, table: Table) -> "Version":
        return cls(table.last_seq, table.seating)


class Notifier(Protocol):
    def notify(self, table_id: str, version: Version) -> None:
        """Called by a store after each commit that gave a table a new version."""


@dataclass
class TableCache:
    """What `state_cache.py` keeps of one table, and what the service has `shown` of it. Threads share all of it, so
    each field may be replaced but never changed.
    """

    folds: Sequence["Fold"] = field(default_factory=list)
    entry: Entry | None = None
    shown: Sequence[Any] = ()


class Store(Protocol):
    """Records go in and come out as copies. Any method may raise StoreError.

    In `where`, a field must equal a value, lie in a `range` or a `set`, or be `NOT_NULL`.
    """

    # What the ids of its tables start with, which tells a page where a table is kept.
    id_prefix: str

    def find(self, kind: type[Found], /, **where: object) -> list[Found]:
        """The matching records, in no order."""

    def latest(self, kind: type[Found], limit: int, /, **where: object) -> list[Found]:
        """The matching records with the highest `seq`, highest first."""

    def seats(self, table_id: str) -> tuple[Table, list[Device]] | None:
        """A table and its devices as of one moment, or None if it has none."""

    def writing(self) -> AbstractContextManager[None]:
        """A transaction, which every write needs. It is kept when the block ends, or undone if the block raises."""

    def locked(self, table_id: str) -> AbstractContextManager[Table]:
        """A transaction in which nobody else can write to this table. Raises NotFoundError.

        Changes to the table's own fields are saved with it. Every other table may be waiting, so keep it short.
        """

    def add(self, records: Sequence[Record]) -> None:
        """Store new records of one kind. A key that is taken is an error."""

    def put(self, records: Sequence[Record]) -> None:
        """Store records of one kind, in place of any with the same keys."""

    def delete(self, kind: type[Record], /, **where: object) -> None:
        """Deleting a table deletes all its records."""

    def turn(self, table_id: str) -> AbstractContextManager[None]:
        """Make this process's threads take turns at one table. It may be nested, but not inside a transaction."""

    def cache(self, table_id: str) -> TableCache:
        """This process's memory of a table, which the store may forget at any time."""
