"""`deckhand export`."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from companion.cli.opening import data_option, opened_app
from companion.cli.tables import list_tables, table_called
from companion.transfer.exporting import export_table


@click.command()
@click.argument("table", required=False)
@click.argument("file", default="-")
@data_option
def command(table: str | None, file: str, data: Path | None) -> None:
    """Write a whole table to FILE, or to standard output, as JSON. TABLE is its name or id; with none, list them."""
    with opened_app(data) as app, app.app_context():
        if table is None:
            list_tables(data)
            return
        chosen = table_called(table, data)
        if file != "-" and Path(file).exists():
            raise click.ClickException(f'"{file}" already exists. Give a new name.')
        try:
            _write(export_table(chosen), file)
        except OSError as error:
            raise click.ClickException(f'Cannot write "{file}": {error.strerror}.') from error


def _write(pieces: Iterable[bytes], file: str) -> None:
    """A file gets its name only when it is whole, so that half an export is never taken for a copy of the table."""
    if file == "-":
        sys.stdout.buffer.writelines(pieces)
        sys.stdout.buffer.flush()
        return
    partial = Path(f"{file}.partial")
    try:
        with partial.open("wb") as written:
            written.writelines(pieces)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
