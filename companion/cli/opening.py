"""Opening the tables from a command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from alembic.util import CommandError
from flask import Flask
from sqlalchemy.exc import ArgumentError

from companion.journal.store import StoreError
from companion.storage.sql.backups import BackupError
from companion.storage.sql.database_errors import advised
from companion.web.app import DATABASE_FILE, create_app, data_folder

data_option = click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), help="The folder that holds the tables."
)


@contextmanager
def opened_app(data: Path | None) -> Iterator[Flask]:
    """The app. If its database fails, now or within the block, one line says what to do."""
    folder = data_folder(data)
    try:
        with advised():
            yield _app_in(folder)
    except StoreError as error:
        raise click.ClickException(f'{error} The data folder is "{folder}".') from error


def _app_in(folder: Path) -> Flask:
    try:
        return create_app(folder)
    except ArgumentError as error:
        raise click.ClickException("DECKHAND_DATABASE_URL is not a URL such as postgresql://HOST/NAME.") from error
    except ModuleNotFoundError as error:
        remedy = 'For PostgreSQL, run pip install --prefer-binary ".[postgres]" in Deckhand’s folder.'
        raise click.ClickException(f'"{error.name}" is missing. {remedy}') from error
    except BackupError as error:
        raise click.ClickException(f"The tables need upgrading, and must be backed up first. {error}") from error
    except CommandError as error:
        raise click.ClickException(f'A newer Deckhand wrote the tables in "{folder}". Upgrade this one.') from error
    except OSError as error:
        raise click.ClickException(f'Cannot use the data folder "{folder}": {error.strerror}.') from error


def database_in(data: Path | None) -> Path:
    """The SQLite file, for the commands that copy it."""
    if os.environ.get("DECKHAND_DATABASE_URL"):
        raise click.ClickException("DECKHAND_DATABASE_URL is set: back that database up with its own tools (pg_dump).")
    return data_folder(data) / DATABASE_FILE
