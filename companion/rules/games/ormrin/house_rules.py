"""A table's settings: how it draws, and how hard its campaign is."""

from companion.rules.game import HouseRule
from companion.rules.games.ormrin.draws import METHODS, Method
from companion.rules.state import State

HOUSE_RULES = {
    "method": HouseRule("Draw with", "cards", {str(method): name for method, name in METHODS.items()}),
    "difficulty": HouseRule("Campaign difficulty", 3, span=range(1, 6)),
    "unskilled": HouseRule("With no skill, the attribute", "effort", {"effort": "Needs effort too", "free": "Is free"}),
}


def method_at(state: State) -> Method:
    method: Method = state.table["house_rules"]["method"]
    return method


def difficulty_at(state: State) -> int:
    return int(state.table["house_rules"]["difficulty"])


def allowance_at(state: State) -> int:
    """7 − d, which the book uses wherever an easier campaign gives more."""
    return 7 - difficulty_at(state)


def unskilled_is_free(state: State) -> bool:
    return bool(state.table["house_rules"]["unskilled"] == "free")
