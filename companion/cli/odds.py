"""`deckhand odds`."""

import click

from companion.cli.cases import answer_lines


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Read a case a line from standard input, and answer in JSON.")
def command(as_json: bool) -> None:
    """Work out the chances of a draw from a given pile."""
    if not as_json:
        raise click.UsageError("Give --json, and a case a line on standard input.")
    answer_lines(lambda game: game.odds_case)
