"""After a draw: the cards are cleared away, and damage comes off life points."""

from collections import Counter
from collections.abc import Iterable, Mapping

from companion.rules.effects import Add, Effect, Move, Shuffle
from companion.rules.games.gcs.fights import GcsFight
from companion.rules.games.gcs.sheets import Sheet, house_rules
from companion.rules.games.gcs.sides import Side
from companion.rules.outcomes import Total
from companion.rules.play.changes import Lead, lead_of
from companion.rules.play.contests import CardsByDeck
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State


def clear(state: State, laid: CardsByDeck) -> tuple[list[Effect], list[str]]:
    """Discard these cards and shuffle as the house rule says. Return the effects and the instructions."""
    rule = house_rules(state)["reshuffle"]
    effects: list[Effect] = []
    instructions = ["Discard the cards."] if laid else []
    for deck, cards in laid.items():
        effects.append(Move(deck, cards, "table", "discard"))
        if rule == "every_contest" or (rule == "after_joker" and any(card.is_joker for card in cards)):
            effects.append(Shuffle(deck))
            which = f" of {state.deck_name(deck)}" if len(state.decks) > 1 else ""
            instructions.append(f"Shuffle the discards{which} back into the draw pile.")
    return effects, instructions


def wound(state: State, blows: Iterable[tuple[Side, int]]) -> tuple[list[Effect], list[Total]]:
    """Take each blow's damage off the side's life points, where it has any."""
    taken: Counter[str] = Counter()
    for side, damage in blows:
        if damage and "character" in side and "life" in sheet_of(state, side["character"], Sheet):
            taken[side["character"]] += damage
    effects: list[Effect] = [Add(("characters", character, "life"), -damage) for character, damage in taken.items()]
    return effects, [Total("wound", character, "life") for character in taken]


def heal(state: State, portions: Mapping[str, int]) -> tuple[list[Effect], list[Total]]:
    """Give each character who has life points their portion, up to their full life."""
    sheets = {character: sheet_of(state, character, Sheet) for character, points in portions.items() if points}
    healed = [character for character, sheet in sheets.items() if "life" in sheet]
    effects: list[Effect] = [
        Add(("characters", character, "life"), portions[character], at_most=sheets[character].get("max_life"))
        for character in healed
    ]
    return effects, [Total("wound", character, "life") for character in healed]


def foreseen(state: State, effects: Iterable[Effect]) -> Lead | None:
    """What these wounds or this healing would change."""
    return lead_of(state, state.after(effects), "life", "life", GcsFight(state).out)
