"""`deckhand serve`."""

import sys
from io import StringIO
from pathlib import Path

import click
import segno

from companion.cli.opening import data_option, opened_app
from companion.cli.start_backup import backed_up
from companion.hosting.addresses import EVERYWHERE, listens_everywhere
from companion.hosting.folder import HostingError, claimed, note_address
from companion.hosting.home import USUAL_PORT, HomeServer
from companion.web.app import data_folder
from companion.web.scanning.allocator import share_heaps


@click.command()
@click.option("--host", default=EVERYWHERE, help="The address to listen on. By default, all of this machine's.")
@click.option("--port", type=click.IntRange(0, 65535), help=f"By default, the first that is free from {USUAL_PORT}.")
@data_option
def command(host: str, port: int | None, data: Path | None) -> None:
    """Serve the app, and print its address and a QR code."""
    folder = data_folder(data)
    share_heaps()
    try:
        with claimed(folder), opened_app(folder) as app, backed_up(app):
            server = HomeServer(app, host, port)
            try:
                note_address(folder, next(iter(server.phone_urls()), server.own_url))
                click.echo(_welcome(server, folder, moved=port is None and server.port != USUAL_PORT))
                server.serve()
            finally:
                server.stop()
    except HostingError as error:
        raise click.ClickException(str(error)) from error
    except KeyboardInterrupt:
        click.echo("Deckhand has stopped. Every entry is saved.")


def _welcome(server: HomeServer, folder: Path, *, moved: bool) -> str:
    lines = [f"Deckhand is at {server.own_url}"]
    if moved:
        lines.append(f"Port {USUAL_PORT} was not free, so phones must scan again.")
    if urls := server.phone_urls():
        lines.append(f"On a phone on the same network, scan this or open {urls[0]}")
    elif listens_everywhere(server.host):
        lines.append("This machine is on no network, so phones cannot reach it yet.")
    else:
        lines.append("Only this machine can reach it. Leave out --host to let phones in.")
    lines.append(_qr_code(urls[0] if urls else server.own_url))
    if urls[1:]:
        lines.append(f"If that does not open, this machine is also at {', '.join(urls[1:])}")
    return "\n".join([*lines, f"Tables are kept in {folder}", "Press Ctrl-C to stop."])


def _qr_code(url: str) -> str:
    """In set colours, so that a light terminal shows no negative. A pipe gets only the signs."""
    code = segno.make_qr(url)
    if not sys.stdout.encoding.lower().startswith("utf"):
        light, dark = click.style("##", fg="bright_white", bg="bright_white"), click.style("  ", bg="black")
        return "\n".join("".join(dark if is_dark else light for is_dark in row) for row in code.matrix_iter(border=2))
    code.terminal(drawn := StringIO(), compact=True, border=2)
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in drawn.getvalue().splitlines())
