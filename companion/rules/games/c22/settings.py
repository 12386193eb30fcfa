"""The house rules that a table can set."""

from companion.rules.game import HouseRule

HOUSE_RULES = {
    "joker": HouseRule(
        "After its check, a Joker", "bottom", {"bottom": "Stays on the bottom", "shuffled": "Is shuffled in too"}
    ),
    "ace_value": HouseRule("An Ace is worth", 0, span=range(-20, 21)),
}
