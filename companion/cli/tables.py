"""What the commands that name a table have in common."""

from pathlib import Path

import click
from sqlalchemy import select

from companion.hosting.folder import last_address
from companion.journal.devices import new_gm
from companion.journal.folding import state_at
from companion.journal.invitations import new_rejoin_code
from companion.journal.models import Table, db
from companion.journal.viewers import Viewer
from companion.web.app import data_folder


def list_tables(data: Path | None) -> None:
    for table, name in _named_tables(data):
        click.echo(f"{table.id}  {name} ({table.game})")


def table_called(wanted: str, data: Path | None) -> Table:
    """The one table that has this name, in any case, or this id."""
    word = wanted.strip().casefold()
    matches = [table for table, name in _named_tables(data) if word in (table.id, name.casefold())]
    if not matches:
        raise click.ClickException(f'No table is called "{wanted}". Leave it out to list them.')
    if len(matches) > 1:
        ids = ", ".join(table.id for table in matches)
        raise click.ClickException(f'Several tables are called "{wanted}". Give an id: {ids}.')
    return matches[0]


def tell_way_in(table: Table, gm: Viewer, token: str, data: Path | None) -> None:
    """Print a GM's token for scripts, and a code for a browser."""
    code = new_rejoin_code(table.id, gm.device)
    click.echo(f"Table: {table.id} ({_name_of(table)})")
    click.echo(f"GM token: {token}")
    click.echo(f"Rejoin code: {code} (for a browser; it works once, within a day)")
    if address := last_address(data_folder(data)):
        click.echo(f"Open {address}/t/join/{code}")


def _named_tables(data: Path | None) -> list[tuple[Table, str]]:
    """There is one at least."""
    tables = db.session.scalars(select(Table).order_by(Table.id)).all()
    if not tables:
        raise click.ClickException(f'There are no tables in "{data_folder(data)}".')
    return [(table, _name_of(table)) for table in tables]


def _name_of(table: Table) -> str:
    return str(state_at(table, new_gm(), table.last_seq).table["name"])
