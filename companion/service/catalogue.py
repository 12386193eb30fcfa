"""Games and cards."""

from typing import Annotated, NotRequired, TypedDict

from companion.rules.card_parser import parse_cards
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.game import HouseRule
from companion.rules.games import GAME_KEYS, game_for
from companion.rules.shapes import with_defaults
from companion.service.routing import Routes

routes = Routes()


class HouseRuleChoice(TypedDict):
    value: str
    name: str


class ShownHouseRule(TypedDict):
    """One of its `choices`, or where it has none, a whole number from `least` to `most`."""

    key: str
    name: str
    default: object
    choices: list[HouseRuleChoice]
    least: NotRequired[int]
    most: NotRequired[int]


class ShownGame(TypedDict):
    key: str
    name: str
    blurb: str
    counters: Annotated[dict[str, str], "The numbers on a sheet that `adjust` may change, with their names."]
    npc_field: str
    modifiers: Annotated[dict[str, str], "The numbers on a trait that change a draw, with their names."]
    usual_traits: list[Json]
    tells_foes_life: bool
    facts: Annotated[Json, "Constants for the game's screen."]
    house_rules: list[ShownHouseRule]


class Games(TypedDict):
    games: list[ShownGame]


class TypedCards(TypedDict):
    text: str


class ParsedCards(TypedDict):
    cards: list[Card]


@routes.add("GET", "/api/games")
def games() -> Games:
    """Each game, with its house rules and the constants that its screen needs."""
    return {"games": [_shown_game(key) for key in GAME_KEYS]}


@routes.add("POST", "/api/cards")
def cards(body: TypedCards) -> ParsedCards:
    """Read cards as people type them."""
    return {"cards": parse_cards(body["text"])}


def _shown_game(key: str) -> ShownGame:
    game = game_for(key)
    return {
        "key": key,
        "name": game.name,
        "blurb": game.blurb,
        "counters": game.counters,
        "npc_field": game.npc_field,
        "modifiers": game.modifiers,
        "tells_foes_life": game.tells_foes_life,
        "usual_traits": [with_defaults(game.trait, trait) for trait in game.usual_traits],
        "facts": game.facts,
        "house_rules": [_shown_rule(*each) for each in game.house_rules.items()],
    }


def _shown_rule(key: str, rule: HouseRule) -> ShownHouseRule:
    choices = [HouseRuleChoice(value=value, name=name) for value, name in rule.choices.items()]
    shown = ShownHouseRule(key=key, name=rule.name, default=rule.default, choices=choices)
    return {**shown, "least": rule.span[0], "most": rule.span[-1]} if rule.span else shown
