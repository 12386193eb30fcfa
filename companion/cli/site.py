"""`deckhand site`."""

from pathlib import Path

import click

from companion.site.writing import SiteError, write_site


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the app as static files, for any https host and any path. Its tables are kept on each visitor's device."""
    try:
        count = write_site(folder)
    except SiteError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f'Wrote {count} files to "{folder}". Publish that folder on any https host.')
