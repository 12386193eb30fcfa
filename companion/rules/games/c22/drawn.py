"""A hand in a result, with what its player may still choose and what each choice would make."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.games.c22.scoring import CHOICES, JACK, Choice, Choices, Play, Verdict
from companion.rules.games.c22.sides import Actor


class Option(TypedDict):
    choice: Choice
    total: NotRequired[int | None]


class FaceChoice(TypedDict):
    card: Card
    choice: Choice
    options: list[Option]


class SuitChoice(TypedDict):
    cards: list[Card]
    chosen: Card
    totals: NotRequired[dict[Card, int | None]]


class Drawn(TypedDict):
    """A hand in a result, with what its player may still choose. Only a check has totals and a verdict."""

    name: str
    character: str | None
    deck: str
    faces: list[FaceChoice]
    spent: list[FaceChoice]
    suits: list[SuitChoice]
    stored: list[Card]
    may_spend: bool
    free_slots: int
    looks: list[Card]
    upgrades: int
    total: NotRequired[int | None]
    verdict: NotRequired[Verdict | None]


def drawn_by(actor: Actor, plays: Sequence[Play]) -> Drawn:
    def face(card: Card, allowed: Iterable[Choice]) -> FaceChoice:
        may_be_jack = "J" in actor.skill.symbols and card.number != JACK
        options = [Option(choice=choice) for choice in allowed if choice != "jack" or may_be_jack]
        return {"card": card, "choice": actor.choices.of(card), "options": options}

    contested = [each for each in plays if len({card.suit for card in each.used}) > 1]
    return {
        "name": actor.name,
        "character": actor.character,
        "deck": actor.deck,
        "faces": [face(card, CHOICES) for card in dict.fromkeys(actor.cards) if card.is_face],
        "spent": [face(card, ("use", "jack")) for card in actor.choices.spend],
        "suits": [{"cards": list(each.used), "chosen": each.suit_from} for each in contested if each.suit_from],
        "stored": list(actor.stored),
        "may_spend": "f" in actor.skill.symbols,
        "free_slots": max(0, actor.free_slots),
        "looks": [card for each in plays for card in each.looks],
        "upgrades": actor.upgrades,
    }


def drawn_for_check(actor: Actor) -> Drawn:
    """With the total that each choice would make."""
    drawn, chosen = drawn_by(actor, [actor.play()]), actor.choices

    def total_with(choices: Choices) -> int | None:
        return replace(actor, choices=choices).total

    for face in (*drawn["faces"], *drawn["spent"]):
        for option in face["options"]:
            option["total"] = total_with(replace(chosen, faces={**chosen.faces, face["card"]: option["choice"]}))
    for suits in drawn["suits"]:
        suits["totals"] = {card: total_with(replace(chosen, suit_from=card)) for card in suits["cards"]}
    return {**drawn, "total": actor.total}
