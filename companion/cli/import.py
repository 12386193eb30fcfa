"""`deckhand import`."""

from pathlib import Path

import click
from sqlalchemy.exc import SQLAlchemyError

from companion.cli.opening import data_option, opened_app
from companion.cli.recover import tell_way_in
from companion.journal.devices import new_gm
from companion.journal.files import LARGEST_FILE
from companion.journal.importing import import_table
from companion.journal.records import BadFileError
from companion.journal.troubles import advice_on
from companion.web.transfers import read_action


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@data_option
def command(file: str, data: Path | None) -> None:
    """Make a new table from an exported FILE (- is standard input), and print the way into it."""
    gm = new_gm()
    with opened_app(data).app_context():
        try:
            table, token = import_table(_read(file), gm, read_action)
        except BadFileError as error:
            raise click.ClickException(f'"{file}" was not imported. {error}') from error
        except SQLAlchemyError as error:
            raise click.ClickException(f'"{file}" was not imported. {advice_on(error) or error}') from error
        tell_way_in(table, gm, token, data)


def _read(name: str) -> bytes:
    """Just enough of an endless file to tell that it is too large. One large `read` would reserve it all at once."""
    content = bytearray()
    with click.open_file(name, "rb") as file:
        while len(content) <= LARGEST_FILE and (piece := file.read(2**20)):
            content += piece
    return bytes(content)
