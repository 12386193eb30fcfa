"""Reading the JSON that people send, over HTTP or to a command, within limits."""

import json
from typing import Any

LARGEST_JSON = 256 * 1024
DEEPEST_JSON = 20
# A schema loads every item of a list before it counts them.
MOST_VALUES = 10_000

_MOST_DIGITS = 100
_TOO_DEEP = f"The JSON is nested too deeply: {DEEPEST_JSON} levels at most."


class BadJsonError(ValueError):
    """The message names the cause."""


def read_json(text: str | bytes) -> Any:
    """Bytes may be in UTF-8, -16 or -32. Raises BadJsonError."""
    try:
        value = json.loads(text, parse_int=_whole_number, parse_constant=_not_a_number)
    except RecursionError as error:
        raise BadJsonError(_TOO_DEEP) from error
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in error.doc else ""
        raise BadJsonError(f"This is not valid JSON, at {line}column {error.colno}: {error.msg}.") from error
    except ValueError as error:
        raise BadJsonError(f"This is not valid JSON: {error}.") from error
    check_extent(value)
    return value


def check_extent(value: Any) -> None:
    """Raise BadJsonError if it is nested too deeply, or holds too many values."""
    level, values = [value], 0
    for _ in range(DEEPEST_JSON + 1):
        holders = [each for each in level if isinstance(each, dict | list)]
        if not holders:
            return
        level = [inner for each in holders for inner in (each.values() if isinstance(each, dict) else each)]
        if (values := values + len(level)) > MOST_VALUES:
            raise BadJsonError(f"The JSON holds more than {MOST_VALUES:,} values.")
    raise BadJsonError(_TOO_DEEP)


def _whole_number(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise ValueError(f"a number has more than {_MOST_DIGITS} digits")
    return int(digits)


def _not_a_number(word: str) -> None:
    raise ValueError(f"{word} is not a number")
