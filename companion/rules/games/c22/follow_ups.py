"""What a player may still choose about a hand that is scored, for the screen to offer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.games.c22.draws import CHOICES, JACK, Choice, Choices, Play
from companion.rules.games.c22.sides import Drawer


def of_draws(drawer: Drawer, plays: Sequence[Play]) -> Json:
    contested = [each for each in plays if each.suit_from and len({card.suit for card in each.used}) > 1]
    return {
        "name": drawer.name,
        "character": drawer.character,
        "deck": drawer.deck,
        "faces": [_face(drawer, card, CHOICES) for card in dict.fromkeys(drawer.cards) if card.is_face],
        "spent": [_face(drawer, card, ("use", "jack")) for card in drawer.choices.spend],
        "suits": [{"cards": each.used, "chosen": each.suit_from} for each in contested],
        "stored": drawer.stored,
        "may_spend": "f" in drawer.skill.symbols,
        "free_slots": max(0, drawer.free_slots),
        "looks": [card for each in plays for card in each.looks],
        "upgrades": drawer.upgrades,
    }


def _face(drawer: Drawer, card: Card, allowed: Iterable[Choice]) -> Json:
    may_be_jack = "J" in drawer.skill.symbols and card.number != JACK
    options = [{"choice": choice} for choice in allowed if choice != "jack" or may_be_jack]
    return {"card": card, "choice": drawer.choices.of(card), "options": options}


def of_check(drawer: Drawer) -> Json:
    """With the total that each choice would make."""
    offered, chosen = of_draws(drawer, [drawer.play()]), drawer.choices

    def total_with(choices: Choices) -> int | None:
        return replace(drawer, choices=choices).total

    for face in (*offered["faces"], *offered["spent"]):
        for option in face["options"]:
            option["total"] = total_with(replace(chosen, faces={**chosen.faces, face["card"]: option["choice"]}))
    for suits in offered["suits"]:
        suits["totals"] = {card: total_with(replace(chosen, suit_from=card)) for card in suits["cards"]}
    return offered | {"total": drawer.total}
