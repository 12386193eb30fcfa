"""`deckhand demo`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from flask import Flask, Response, make_response, render_template

from companion.demo import play_all
from companion.hosting.folder import HostingError
from companion.hosting.home import HomeServer
from companion.rules.games import game_for
from companion.storage.sql.database import store_of
from companion.storage.sql.models import db
from companion.web.access import set_cookie
from companion.web.app import create_app


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on. With 0.0.0.0, phones can look too.")
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="By default, any that is free.")
def command(host: str, port: int) -> None:
    """Look at a ready-played evening of each game. Your own tables are not touched, and nothing is kept."""
    with TemporaryDirectory(prefix="deckhand-demo-", ignore_cleanup_errors=True) as folder:
        app = demo_app(Path(folder))
        try:
            server = HomeServer(app, host, port)
            click.echo("\n".join(f"The demo is at {url}/demo" for url in (server.own_url, *server.phone_urls()[:1])))
            click.echo("Press Ctrl-C to stop.")
            if sys.stdout.isatty():
                click.launch(f"{server.own_url}/demo")
            server.serve()
        except HostingError as error:
            raise click.ClickException(str(error)) from error
        except KeyboardInterrupt:
            click.echo("The demo has stopped.")
        finally:
            with app.app_context():
                db.engine.dispose()


def demo_app(folder: Path) -> Flask:
    """An app on a database of its own in `folder`, whose page `/demo` makes any visitor the GM of its tables."""
    app = create_app(folder, {"SQLALCHEMY_DATABASE_URI": None})
    with app.app_context():
        stages = play_all(store_of(app))

    @app.get("/demo")
    def doorway() -> Response:
        response = make_response(render_template("review/demo.html", stages=stages, game_for=game_for))
        for stage in stages:
            set_cookie(response, stage.seat.table.id, stage.token)
        return response

    return app
