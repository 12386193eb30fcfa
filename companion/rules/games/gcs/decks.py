"""Which deck a side draws from, and clearing its cards away after the draw."""

from companion.rules.effects import Effect, Move, Shuffle
from companion.rules.games.gcs.sheets import house_rules
from companion.rules.outcomes import ActionError
from companion.rules.play.contests import CardsByDeck
from companion.rules.play.deck_actions import deck_of, decks_by_owner
from companion.rules.state import State


def deck_for(state: State, character: str | None, named: str | None) -> str:
    """The deck that a side has `named`, or else its character's own, or else the table's."""
    if named is not None:
        deck_of(state, named)
        return named
    owned = decks_by_owner(state)
    if not (decks := owned.get(character) or owned.get(None)):
        raise ActionError("There is no shared deck to draw from: add one, or say which deck.")
    return decks[0]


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
