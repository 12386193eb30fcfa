"""`deckhand recover`."""

from pathlib import Path

import click
from sqlalchemy import select

from companion.cli.opening import data_option, opened_app
from companion.hosting.folder import last_address
from companion.journal.database import locked
from companion.journal.devices import admit, new_gm
from companion.journal.folding import state_at
from companion.journal.invitations import new_rejoin_code
from companion.journal.models import Table, db
from companion.journal.viewers import Viewer
from companion.web.app import data_folder


@click.command()
@click.argument("table", required=False)
@data_option
def command(table: str | None, data: Path | None) -> None:
    """Get back into a table as its GM. TABLE is its name or id; with none, list the tables."""
    with opened_app(data).app_context():
        names = table_names(data)
        if table is None:
            games = {key: db.session.get_one(Table, key).game for key in names}
            click.echo("\n".join(f"{key}  {name} ({games[key]})" for key, name in names.items()))
            return
        gm = new_gm()
        with locked(table_called(names, table)) as chosen:
            token = admit(chosen, gm)
        tell_way_in(chosen, gm, token, data)


def tell_way_in(table: Table, gm: Viewer, token: str, data: Path | None) -> None:
    """Print a GM's token for scripts, and a code for a browser."""
    code = new_rejoin_code(table.id, gm.device)
    click.echo(f"Table: {table.id} ({_name_of(table)})")
    click.echo(f"GM token: {token}")
    click.echo(f"Rejoin code: {code} (for a browser; it works once, within a day)")
    if address := last_address(data_folder(data)):
        click.echo(f"Open {address}/t/join/{code}")


def table_names(data: Path | None) -> dict[str, str]:
    """Each table's name, by id. There is one at least."""
    names = {table.id: _name_of(table) for table in db.session.scalars(select(Table).order_by(Table.id)).all()}
    if not names:
        raise click.ClickException(f'There are no tables in "{data_folder(data)}".')
    return names


def _name_of(table: Table) -> str:
    return str(state_at(table, new_gm(), table.last_seq).table["name"])


def table_called(names: dict[str, str], wanted: str) -> str:
    """The id of the one table that has this name, in any case, or this id."""
    matches = [key for key, name in names.items() if wanted.strip().casefold() in (key, name.casefold())]
    if not matches:
        raise click.ClickException(f'No table is called "{wanted}". Leave it out to list them.')
    if len(matches) > 1:
        raise click.ClickException(f'Several tables are called "{wanted}". Give an id: {", ".join(matches)}.')
    return matches[0]
