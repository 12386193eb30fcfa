"""`deckhand restore`."""

from pathlib import Path

import click

from companion.cli.opening import data_option, database_in
from companion.hosting.folder import HostingError, claimed
from companion.storage.sql.backups import BackupError, backups_of, restore


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@data_option
def command(file: Path | None, data: Path | None) -> None:
    """Put all tables back as they are in a backup. That is FILE, or else the latest. The present database is kept."""
    database = database_in(data)
    try:
        with claimed(database.parent):
            backup = _chosen(database, file)
            aside = restore(database, backup)
    except (BackupError, HostingError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Restored {backup}")
    if aside is not None:
        click.echo(f"The database that it replaced is now {aside}")


def _chosen(database: Path, file: Path | None) -> Path:
    """A bare name may be that of one of the data folder's backups."""
    backups = backups_of(database)
    if file is not None:
        return file if file.exists() else next((backup for backup in backups if backup.name == str(file)), file)
    checked = [backup for backup in backups if not backup.stem.endswith("-replaced")]
    if not checked:
        raise click.ClickException(f'There are no backups in "{database.parent}". Name a file, or give --data.')
    return checked[-1]
