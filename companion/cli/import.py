"""`deckhand import`."""

from pathlib import Path

import click

from companion.cli.opening import data_option, opened_app
from companion.cli.tables import tell_way_in
from companion.storage.sql.database import store_of
from companion.transfer.importing import import_table
from companion.transfer.records import BadFileError


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@data_option
def command(file: str, data: Path | None) -> None:
    """Make a new table from an exported FILE. Prints the way into it. A FILE of - is standard input."""
    with click.open_file(file, "rb") as opened, opened_app(data) as app, app.app_context():
        try:
            seat, token = import_table(store_of(app), opened)
        except BadFileError as error:
            raise click.ClickException(f'"{file}" was not imported. {error}') from error
        tell_way_in(seat, token, data)
