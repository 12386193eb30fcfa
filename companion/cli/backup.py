"""`deckhand backup`."""

from pathlib import Path

import click

from companion.cli.opening import data_option, database_in
from companion.storage.sql.backups import BackupError, back_up, backups_of


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--list", "listing", is_flag=True, help="List the backups that there are, and make none.")
@data_option
def command(file: Path | None, listing: bool, data: Path | None) -> None:
    """Copy all tables to FILE, or to the data folder's backups. The server may be running."""
    database = database_in(data)
    if listing and file is not None:
        raise click.UsageError(f'--list makes no backup: leave it out, or "{file}".')
    if listing:
        click.echo("\n".join(map(str, backups_of(database))) or "There are no backups yet.")
        return
    if file is not None and file.exists():
        raise click.ClickException(f'"{file}" already exists. Give a new name.')
    try:
        click.echo(f"Backed up to {back_up(database, 'manual', file)}")
    except BackupError as error:
        raise click.ClickException(str(error)) from error
