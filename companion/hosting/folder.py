"""One server to a data folder: a second would not hear of the first one's entries, and phones would fall behind."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

_ADDRESS = "server.address"


class HostingError(Exception):
    """The server cannot start. The message says what to do."""


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Hold the folder against other servers. The system lets go of it however this process ends."""
    lock = FileLock(folder / "server.lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        where = f" at {address}" if (address := last_address(folder)) else ""
        raise HostingError(
            f'Another Deckhand is already serving "{folder}"{where}. Use it, stop it, or give another --data.'
        ) from error
    except OSError as error:
        raise HostingError(
            f'Cannot write in "{folder}": {error.strerror}. Make it writable, or give another --data.'
        ) from error
    try:
        yield
    finally:
        lock.release()


def note_address(folder: Path, address: str) -> None:
    # A full disk should not keep the tables from being read.
    with suppress(OSError):
        (folder / _ADDRESS).write_text(address, encoding="utf-8")


def last_address(folder: Path) -> str | None:
    """Where this folder was last served."""
    try:
        return (folder / _ADDRESS).read_text(encoding="utf-8") or None
    except OSError:
        return None
