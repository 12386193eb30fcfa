"""What needs no table: the games on offer, and the card parser."""

from marshmallow import Schema, fields

from companion.rules.card_parser import parse_cards
from companion.rules.effects import Json
from companion.rules.games import GAME_KEYS, game_for
from companion.schemas.fields import Text
from companion.web.blueprints import Blueprint

blueprint = Blueprint("catalogue", __name__, url_prefix="/api", description="Games and cards")


class TypedCards(Schema):
    text = Text(required=True)


class ParsedCards(Schema):
    cards = fields.List(fields.String(), required=True)


@blueprint.get("/games")
@blueprint.doc(security=[])
@blueprint.response(200)
def games() -> Json:
    """Each game, with its house rules and the constants that its screen needs."""
    return {"games": [_described(key) for key in GAME_KEYS]}


@blueprint.post("/cards")
@blueprint.doc(security=[])
@blueprint.arguments(TypedCards)
@blueprint.response(200, ParsedCards)
def cards(typed: Json) -> Json:
    """Read cards as people type them."""
    return {"cards": parse_cards(typed["text"])}


def _described(key: str) -> Json:
    game = game_for(key)
    house_rules = [
        {
            "key": rule_key,
            "name": rule.name,
            "default": rule.default,
            "choices": [{"value": value, "name": name} for value, name in rule.choices.items()],
            **({"least": rule.span[0], "most": rule.span[-1]} if rule.span else {}),
        }
        for rule_key, rule in game.house_rules.items()
    ]
    return {
        "key": key,
        "name": game.name,
        "blurb": game.blurb,
        "counters": dict(game.counters),
        "npc_field": game.npc_field,
        "facts": game.facts,
        "house_rules": house_rules,
    }
