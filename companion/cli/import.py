"""`deckhand import`."""

from pathlib import Path

import click

from companion.cli.opening import data_option, opened_app
from companion.cli.tables import tell_way_in
from companion.journal.devices import new_gm
from companion.journal.importing import import_table
from companion.journal.records import BadFileError
from companion.web.transfers import read_action


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@data_option
def command(file: str, data: Path | None) -> None:
    """Make a new table from an exported FILE. Prints the way into it. A FILE of - is standard input."""
    gm = new_gm()
    with click.open_file(file, "rb") as opened, opened_app(data) as app, app.app_context():
        try:
            table, token = import_table(opened, gm, read_action)
        except BadFileError as error:
            raise click.ClickException(f'"{file}" was not imported. {error}') from error
        tell_way_in(table, gm, token, data)
