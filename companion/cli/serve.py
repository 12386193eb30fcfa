"""`deckhand serve`."""

from pathlib import Path

import click
from cheroot.wsgi import Server

from companion.web.app import create_app


@click.command()
@click.option("--host", default="0.0.0.0", help="The address to listen on. By default, all of this machine's.")
@click.option("--port", default=8052, type=click.IntRange(0, 65535))
@click.option("--data", type=click.Path(file_okay=False, path_type=Path), help="The folder that holds the tables.")
def command(host: str, port: int, data: Path | None) -> None:
    """Serve the app."""
    click.echo(f"Deckhand is at http://{host}:{port}")
    Server((host, port), create_app(data)).safe_start()
