"""A contest that stays open while its draws come in, each entry adding to what the earlier ones said."""

from collections.abc import Mapping
from typing import Any

from companion.rules.effects import Json
from companion.rules.outcomes import ActionError
from companion.rules.state import State


def merged(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> Json:
    """A later entry's fields over an earlier one's. None takes a field away, and a new draw replaces the old."""
    redrawn = dict.fromkeys(("cards", "dice")) if "cards" in later or "dice" in later else {}
    return {key: value for key, value in {**earlier, **redrawn, **later}.items() if value is not None}


def open_contest(state: State, action: Mapping[str, Any], kind: str) -> Json:
    """What earlier entries said of the action's contest, if it is open."""
    earlier = state.contests.get(action.get("contest", ""), {"kind": kind})
    if earlier["kind"] != kind:
        raise ActionError(f'The contest "{action["contest"]}" is of kind "{earlier["kind"]}".')
    return earlier
