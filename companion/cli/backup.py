"""`deckhand backup`, and the copy that the home server makes when it starts."""

import os
from pathlib import Path

import click
from flask import Flask
from sqlalchemy import select

from companion.cli.opening import data_option
from companion.journal.backups import BackupError, DamagedError, back_up, back_up_on_start, backups_of
from companion.journal.database import sqlite_file
from companion.journal.models import Table, db
from companion.web.app import DATABASE_FILE, data_folder


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--list", "listing", is_flag=True, help="List the backups that there are, and make none.")
@data_option
def command(file: Path | None, listing: bool, data: Path | None) -> None:
    """Copy all tables to FILE, or to the data folder's backups. The server may be running."""
    database = database_in(data)
    if listing:
        click.echo("\n".join(map(str, backups_of(database))) or "There are no backups yet.")
        return
    if file is not None and file.exists():
        raise click.ClickException(f'"{file}" already exists. Give a new name.')
    try:
        click.echo(f"Backed up to {back_up(database, 'manual', file)}")
    except BackupError as error:
        raise click.ClickException(str(error)) from error


def database_in(data: Path | None) -> Path:
    if os.environ.get("DECKHAND_DATABASE_URL"):
        raise click.ClickException("DECKHAND_DATABASE_URL is set: back that database up with its own tools (pg_dump).")
    return data_folder(data) / DATABASE_FILE


def backed_up(app: Flask) -> Flask:
    """A damaged database is not served. A full disk only brings a warning, since the tables can still be read."""
    with app.app_context():
        database = sqlite_file()
        try:
            # A copy of nothing must not become the latest backup, after the database was lost.
            if database is not None and db.session.scalar(select(Table.id).limit(1)):
                back_up_on_start(database)
        except DamagedError as error:
            raise click.ClickException(f'{error} Run "deckhand restore" to go back to the latest backup.') from error
        except (BackupError, OSError) as error:
            click.echo(f"deckhand: no backup was made. {error}", err=True)
    return app
