"""Answer cases that come a line at a time on standard input."""

import json
import sys
from collections.abc import Callable, Iterator
from io import TextIOWrapper
from typing import Any

import click
from marshmallow import ValidationError

from companion.rules.effects import Json
from companion.rules.game import Case, Game
from companion.rules.games import GAME_KEYS, game_for
from companion.rules.outcomes import ActionError
from companion.schemas.deriving import load
from companion.schemas.fields import first_problem, shortened
from companion.schemas.sent_json import LARGEST_JSON, BadJsonError, read_json

# Picks one of a game's cases, which it may not have.
CaseOf = Callable[[Game], Case[Any] | None]


def answer_lines(case_of: CaseOf) -> None:
    """Print an answer or an `error` for each line that is not blank. Fails at the end if any was an error."""
    problems = []
    for number, line in enumerate(_lines(), 1):
        if not line.strip():
            continue
        try:
            answer = _answer(case_of, line)
        except (ValidationError, ActionError) as error:
            answer = {"error": problem_with(error)}
            problems.append(f"line {number}: {answer['error']}")
        click.echo(json.dumps(answer))
    if problems:
        raise click.ClickException(problems[0] + (f" ({len(problems) - 1} more lines failed)" if problems[1:] else ""))


def problem_with(error: ValidationError | ActionError) -> str:
    return shortened(first_problem(error.messages) if isinstance(error, ValidationError) else str(error))


def _lines() -> Iterator[str]:
    """Editors and PowerShell write byte-order marks, and UTF-16."""
    stream = sys.stdin.buffer
    start = stream.peek(4) if hasattr(stream, "peek") else b""
    text = TextIOWrapper(stream, json.detect_encoding(start), errors="replace")
    while line := text.readline(LARGEST_JSON + 1):
        if len(line.removesuffix("\n")) > LARGEST_JSON:
            raise click.ClickException(f"A line is longer than {LARGEST_JSON // 1024} KB. Give a case on each line.")
        yield line


def _answer(case_of: CaseOf, line: str) -> Json:
    try:
        case = read_json(line.rstrip())
    except BadJsonError as error:
        raise ValidationError(f"{error} Give each case as one JSON object, on a line of its own.") from error
    if isinstance(case, dict) and "case" in case:
        case = case["case"]
    if not isinstance(case, dict):
        raise ValidationError("A case is a JSON object.")
    game = case.pop("game", None)
    key = game.strip().lower() if isinstance(game, str) else None
    kind = case_of(game_for(key)) if key in GAME_KEYS else None
    if kind is None:
        known = ", ".join(key for key in GAME_KEYS if case_of(game_for(key)))
        problem = "Missing" if game is None else f'"{game}" is unknown'
        raise ValidationError(f"game: {problem}: use one of {known}.")
    return dict(kind.answer(load(kind.shape, case)))
