"""`deckhand score`."""

from typing import Any

import click
from marshmallow import ValidationError

from companion.cli.cases import answer_lines, problem_with
from companion.cli.typed_cases import TYPED_CASES
from companion.rules.games import game_for
from companion.rules.outcomes import ActionError
from companion.schemas.deriving import load


@click.group(invoke_without_command=True, context_settings={"token_normalize_func": str.lower})
@click.option("--json", "as_json", is_flag=True, help="Read a case a line from standard input, and answer in JSON.")
@click.pass_context
def command(ctx: click.Context, as_json: bool) -> None:
    """Explain one contest, under the default house rules.

    For example: deckhand score gcs "KH 5C" "9S 7D"
    """
    if as_json == bool(ctx.invoked_subcommand):
        raise click.UsageError('Give either a game and its cards, such as gcs "KH 5C" "9S 7D", or --json.')
    if as_json:
        answer_lines(lambda game: game.score_case)


def _add_game(key: str) -> None:
    game, typing = game_for(key), TYPED_CASES[key]
    if game.score_case is None or (explain := game.score_case.explain) is None:
        return
    shape = game.score_case.shape

    def run(**typed: Any) -> None:
        try:
            outcome = explain(load(shape, typing.to_case(**typed)))
        except (ValidationError, ActionError) as error:
            raise click.ClickException(problem_with(error)) from error
        click.echo("\n".join(map(str, [outcome.headline, *outcome.explanation, *outcome.instructions])))

    command.add_command(click.Command(key, callback=run, params=list(typing.parameters), help=f"{game.name}."))


for _key in TYPED_CASES:
    _add_game(_key)
