"""`deckhand odds`."""

import click

from companion.cli.cases import answer_lines
from companion.rules.games import game_for
from companion.schemas.games import schemas_for


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Read a case a line from standard input, and answer in JSON.")
def command(as_json: bool) -> None:
    """Work out the chances of a draw from a given pile."""
    if not as_json:
        raise click.UsageError("Give --json, and a case a line on standard input.")
    answer_lines(lambda key: (schemas_for(key).odds_case, game_for(key).odds_case))
