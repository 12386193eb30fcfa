"""What the commands that name a table have in common."""

from pathlib import Path

import click

from companion.hosting.folder import last_address
from companion.journal.devices import new_gm
from companion.journal.invitations import new_rejoin_code
from companion.journal.models import Table
from companion.journal.state_cache import current_state
from companion.journal.viewers import Seat
from companion.storage.sql.database import current_store
from companion.web.app import data_folder


def list_tables(data: Path | None) -> None:
    for seat in _gm_seats(data):
        click.echo(f"{seat.table.id}  {_name_at(seat)} ({seat.table.game})")


def table_called(wanted: str, data: Path | None) -> Seat:
    """A new GM's seat at the one table that has this name, in any case, or this id."""
    word = wanted.strip().casefold()
    matches = [seat for seat in _gm_seats(data) if word in (seat.table.id, _name_at(seat).casefold())]
    if not matches:
        raise click.ClickException(f'No table is called "{wanted}". Leave it out to list them.')
    if len(matches) > 1:
        ids = ", ".join(seat.table.id for seat in matches)
        raise click.ClickException(f'Several tables are called "{wanted}". Give an id: {ids}.')
    return matches[0]


def tell_way_in(seat: Seat, token: str, data: Path | None) -> None:
    """Print a GM's token for scripts, and a code for a browser."""
    code = new_rejoin_code(seat, seat.viewer.device)
    click.echo(f"Table: {seat.table.id} ({_name_at(seat)})")
    click.echo(f"GM token: {token}")
    click.echo(f"Rejoin code: {code} (for a browser; it works once, within a day)")
    if address := last_address(data_folder(data)):
        click.echo(f"Open {address}/t/join/{code}")


def _gm_seats(data: Path | None) -> list[Seat]:
    """One for each table. There is one at least."""
    tables = sorted((table for table in current_store().find(Table) if table.is_whole), key=lambda table: table.id)
    if not tables:
        raise click.ClickException(f'There are no tables in "{data_folder(data)}".')
    return [Seat(current_store(), table, new_gm()) for table in tables]


def _name_at(seat: Seat) -> str:
    return str(current_state(seat).table["name"])
