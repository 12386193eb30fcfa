"""Reading a request's JSON or files, within limits."""

from contextlib import ExitStack, suppress
from io import BytesIO
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from flask import abort, request
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from companion.schemas.sent_json import LARGEST_JSON, BadJsonError, read_json
from companion.storage.sql.models import db
from companion.transfer.files import LARGEST_FILE, TOO_LARGE

# Each part of a form may hold 500 KB in memory.
_MOST_PARTS = 10
_MOST_IN_MEMORY = 500_000


def json_body() -> Any:
    """The request's JSON, whatever its Content-Type says."""
    try:
        return read_json(_small_body())
    except BadJsonError as error:
        abort(400, "The body is compressed. Send it as it is." if request.content_encoding else str(error))


def _small_body() -> bytes:
    # A body with no stated length is cut off at the limit without a word, so read one byte more.
    request.max_content_length = LARGEST_JSON + 1
    with suppress(RequestEntityTooLarge):
        if len(body := request.get_data()) <= LARGEST_JSON:
            return body
    raise RequestEntityTooLarge(f"The body is larger than {LARGEST_JSON // 1024} KB.")


def _sent_files() -> dict[str, FileStorage]:
    """The files of a multipart form. Any other kind of form is left unread, since it would be held in memory whole."""
    request.max_form_parts = _MOST_PARTS
    try:
        return request.files.to_dict() if request.mimetype == "multipart/form-data" else {}
    except RequestEntityTooLarge:
        megabytes = (request.max_content_length or 0) // 2**20
        abort(413, f"The upload is too large: its files may take {megabytes} MB, and it may have {_MOST_PARTS} parts.")


def sent_export() -> IO[bytes]:
    """The body, or the file in a multipart form, once all of it has come. The caller closes it."""
    request.max_content_length = LARGEST_FILE
    try:
        if request.mimetype == "multipart/form-data":
            return next((file.stream for file in _sent_files().values()), BytesIO())
        with ExitStack() as unless_whole:
            file = unless_whole.enter_context(SpooledTemporaryFile(_MOST_IN_MEMORY))
            copyfileobj(request.stream, file)
            file.seek(0)
            unless_whole.pop_all()
        return file
    except RequestEntityTooLarge:
        abort(413, TOO_LARGE)
    except OSError as error:
        abort(503, f"The server cannot keep this file while it checks it: {error.strerror}.")


def sent_form() -> dict[str, object]:
    """The files and fields of a multipart form."""
    # A photo may take seconds to arrive, and needs no database connection meanwhile.
    db.session.close()
    files = {name: file.stream for name, file in _sent_files().items()}
    return {**request.form.to_dict(), **files} if files else {}
