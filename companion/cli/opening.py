"""Opening the tables from a command."""

from pathlib import Path

import click
from alembic.util import CommandError
from flask import Flask
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from companion.journal.backups import BackupError
from companion.journal.troubles import advice_on
from companion.web.app import create_app, data_folder

data_option = click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), help="The folder that holds the tables."
)


def opened_app(data: Path | None) -> Flask:
    """The app, or one line on why its database cannot be used."""
    folder = data_folder(data)
    try:
        return create_app(folder)
    except ArgumentError as error:
        raise click.ClickException("DECKHAND_DATABASE_URL is not a URL such as postgresql://HOST/NAME.") from error
    except ModuleNotFoundError as error:
        remedy = 'For PostgreSQL, run pip install ".[postgres]" in Deckhand’s folder.'
        raise click.ClickException(f'"{error.name}" is missing. {remedy}') from error
    except BackupError as error:
        raise click.ClickException(f"The tables need upgrading, and must be backed up first. {error}") from error
    except CommandError as error:
        raise click.ClickException(f'A newer Deckhand wrote the tables in "{folder}". Upgrade this one.') from error
    except SQLAlchemyError as error:
        if advice := advice_on(error):
            raise click.ClickException(f'{advice} The data folder is "{folder}".') from error
        raise
