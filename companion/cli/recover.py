"""`deckhand recover`."""

from pathlib import Path

import click

from companion.cli.opening import data_option, opened_app
from companion.cli.tables import list_tables, table_called, tell_way_in
from companion.journal.devices import admit


@click.command()
@click.argument("table", required=False)
@data_option
def command(table: str | None, data: Path | None) -> None:
    """Get back into a table as its GM. TABLE is its name or id; with none, list the tables."""
    with opened_app(data) as app, app.app_context():
        if table is None:
            list_tables(data)
            return
        seat = table_called(table, data)
        with seat.store.locked(seat.table.id):
            token = admit(seat.store, seat.table.id, seat.viewer)
        tell_way_in(seat, token, data)
