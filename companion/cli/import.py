"""`deckhand import`."""

from pathlib import Path
from typing import BinaryIO

import click
from sqlalchemy.exc import SQLAlchemyError

from companion.cli.opening import data_option, opened_app
from companion.cli.recover import tell_way_in
from companion.journal.devices import new_gm
from companion.journal.importing import LARGEST_FILE, import_table
from companion.journal.records import BadFileError
from companion.journal.troubles import advice_on
from companion.web.transfers import read_action


@click.command()
@click.argument("file", type=click.File("rb"))
@data_option
def command(file: BinaryIO, data: Path | None) -> None:
    """Make a new table from an exported FILE (- is standard input), and print the way into it."""
    gm = new_gm()
    with opened_app(data).app_context():
        try:
            table, token = import_table(_read(file), gm, read_action)
        except BadFileError as error:
            raise click.ClickException(f'"{file.name}" was not imported. {error}') from error
        except SQLAlchemyError as error:
            raise click.ClickException(f'"{file.name}" was not imported. {advice_on(error) or error}') from error
        tell_way_in(table, gm, token, data)


def _read(file: BinaryIO) -> bytes:
    """Just enough of an endless file to tell that it is too large. One large `read` would reserve it all at once."""
    content = bytearray()
    while len(content) <= LARGEST_FILE and (piece := file.read(2**20)):
        content += piece
    return bytes(content)
