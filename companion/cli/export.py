"""`deckhand export`."""

from pathlib import Path

import click

from companion.cli.opening import data_option, opened_app
from companion.cli.recover import table_called, table_names
from companion.journal.exporting import export_table
from companion.journal.models import Table, db


@click.command()
@click.argument("table", required=False)
@click.argument("file", default="-")
@data_option
def command(table: str | None, file: str, data: Path | None) -> None:
    """Write a whole table to FILE, or to standard output, as JSON. TABLE is its name or id; with none, list them."""
    with opened_app(data).app_context():
        names = table_names(data)
        if table is None:
            click.echo("\n".join(f"{key}  {name}" for key, name in names.items()))
            return
        chosen = db.session.get_one(Table, table_called(names, table))
        if file != "-" and Path(file).exists():
            raise click.ClickException(f'"{file}" already exists. Give a new name.')
        try:
            with click.open_file(file, "wb") as written:
                written.writelines(export_table(chosen))
        except OSError as error:
            raise click.ClickException(f'Cannot write "{file}": {error.strerror}.') from error
