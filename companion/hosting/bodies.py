"""Taking a request's body in small pieces.

cheroot by itself holds a whole chunk in memory, and the whole rest of a body that was refused, whatever their size.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from io import RawIOBase
from typing import IO, Any

from cheroot import wsgi

_PIECE = 64 * 1024
_LONGEST_LINE = 1000
_SECONDS_TO_FINISH, _SECONDS_OF_SILENCE = 20, 2


class _Chunks(RawIOBase):
    """A body that comes without a length. Raises ValueError if it is malformed or breaks off."""

    def __init__(self, source: IO[bytes]) -> None:
        self._source = source
        self._left = 0
        self.ended = False

    def readinto(self, buffer: Any) -> int:
        if not self._left and not self.ended:
            self._begin_chunk()
        if self.ended:
            return 0
        piece = self._source.read(min(len(buffer), self._left, _PIECE))
        self._left -= len(piece)
        if not piece or (not self._left and self._line()):
            raise ValueError("a chunk is not as long as it says")
        buffer[: len(piece)] = piece
        return len(piece)

    def _begin_chunk(self) -> None:
        self._left = int(self._line().partition(b";")[0], 16)
        if self._left < 0:
            raise ValueError("a chunk's length is negative")
        if self._left == 0:
            while self._line():  # Trailers, which nothing reads.
                pass
            self.ended = True

    def _line(self) -> bytes:
        return self._source.readline(_LONGEST_LINE).strip()


class Gateway(wsgi.Gateway_10):
    """Answers at once where a long body was left unread, and then ends that connection."""

    def get_environ(self) -> Any:
        environ: dict[str, Any] = super().get_environ()  # type: ignore[no-untyped-call]
        self._chunks = _Chunks(self.req.conn.rfile) if self.req.chunked_read else None
        return environ | {"wsgi.input": self._chunks or environ["wsgi.input"]}

    def start_response(self, status: str, headers: Any, exc_info: Any = None) -> Callable[[bytes], None]:
        self.req.close_connection |= self._is_unread()
        return super().start_response(status, headers, exc_info)  # type: ignore[no-any-return]

    def respond(self) -> None:
        super().respond()
        if self._is_unread():
            self._let_the_sender_finish()

    def _is_unread(self) -> bool:
        return not self._chunks.ended if self._chunks else self.req.rfile.remaining > _PIECE

    def _let_the_sender_finish(self) -> None:
        """Most clients read no answer until they have sent everything, and would report only a broken connection."""
        connection, deadline = self.req.conn.paced, time.monotonic() + _SECONDS_TO_FINISH
        with suppress(OSError):
            connection.settimeout(_SECONDS_OF_SILENCE)
            while time.monotonic() < deadline and connection.recv_into(bytearray(_PIECE)):
                pass
