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
from companion.web.app import data_folder


@click.command()
@click.argument("table", required=False)
@data_option
def command(table: str | None, data: Path | None) -> None:
    """Get back into a table as its GM. TABLE is its name or id; with none, list the tables."""
    gm = new_gm()
    with opened_app(data).app_context():
        tables = db.session.scalars(select(Table).order_by(Table.id)).all()
        names = {found.id: state_at(found, gm, found.last_seq).table["name"] for found in tables}
        if not names:
            raise click.ClickException(f'There are no tables in "{data_folder(data)}".')
        if table is None:
            click.echo("\n".join(f"{found.id}  {names[found.id]} ({found.game})" for found in tables))
            return
        with locked(_table_id(names, table)) as chosen:
            token = admit(chosen, gm)
        code = new_rejoin_code(chosen.id, gm.device)
    click.echo(f"Table: {chosen.id} ({names[chosen.id]})")
    click.echo(f"GM token: {token}")
    click.echo(f"Rejoin code: {code} (for a browser; it works once, within a day)")
    if address := last_address(data_folder(data)):
        click.echo(f"Open {address}/t/join/{code}")


def _table_id(names: dict[str, str], wanted: str) -> str:
    matches = [key for key, name in names.items() if wanted.strip().casefold() in (key, name.casefold())]
    if not matches:
        raise click.ClickException(f'No table is called "{wanted}". Leave it out to list them.')
    if len(matches) > 1:
        raise click.ClickException(f'Several tables are called "{wanted}". Give an id: {", ".join(matches)}.')
    return matches[0]
