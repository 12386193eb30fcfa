"""After a draw: what happens to each card, and what the hands must do, in order."""

from collections.abc import Sequence

from companion.rules.cards import Card
from companion.rules.decks import Place
from companion.rules.effects import Add, Effect, Move, Shuffle
from companion.rules.games.c22 import decks, text
from companion.rules.games.c22.sheets import table_of
from companion.rules.games.c22.sides import Actor
from companion.rules.play.contests import CardsByDeck
from companion.rules.state import State
from companion.rules.text import labels


def lay(state: State, laid: CardsByDeck) -> tuple[list[Effect], list[str]]:
    """Draw cards onto the table, with a line for each pile that was too small. Nothing is shuffled back for them."""
    ran_out = [
        f"{state.deck_name(deck)} had run out, which legal play never does: shuffle it or recount it."
        for deck, cards in laid.items()
        if len(cards) > state.decks[deck].left
    ]
    return [Move(deck, cards, "draw", "table") for deck, cards in laid.items() if cards], ran_out


def clean_up(state: State, hands: Sequence[tuple[Actor, Sequence[Card]]]) -> tuple[list[Effect], list[str]]:
    """The effects and instructions that clear these hands, each given with the face cards that earned it a look."""
    effects, instructions = [], []
    used_decks = dict.fromkeys(actor.deck for actor, _ in hands)
    for deck in used_decks:
        own = [actor for actor, _ in hands if actor.deck == deck]
        clearing, told = _clean_deck(state, deck, own)
        looks = [text.look(card) for actor, earned in hands if actor.deck == deck for card in earned]
        whose = f"{own[0].name}: " if len(used_decks) > 1 else ""
        effects += clearing
        instructions += [whose + line for line in (*told, *looks)]
    return effects, instructions


def _clean_deck(state: State, deck: str, actors: Sequence[Actor]) -> tuple[list[Effect], list[str]]:
    effects: list[Effect] = []
    instructions: list[str] = []

    def move(cards: Sequence[Card], source: Place, to: Place | None) -> None:
        if cards:
            effects.append(Move(deck, cards, source, to))

    def tell(cards: Sequence[Card], sentence: str) -> None:
        if cards:
            instructions.append(sentence.format(labels(cards)))

    storing = [card for actor in actors for card in actor.storing]
    unstored = [card for actor in actors for card in (*actor.choices.spend, *actor.swapped_out)]
    drawn = [card for actor in actors for card in actor.cards]
    played = _without([*drawn, *unstored], storing)
    lent, loans_ended = decks.end_loans(state, deck, played)
    staying = _without(played, lent)
    aces = [card for card in staying if card.is_ace]
    faces = [card for card in staying if card.is_face]
    jokers = [card for card in staying if card.is_joker]

    move(unstored, "stored", "table")
    move(storing, "table", "stored")
    tell(storing, "Store {} on the sheet.")
    # Jokers pass through the discards, which is where they stay if a correction says that nobody shuffled.
    move(_without(staying, aces), "table", "discard")
    tell(faces + _without(staying, [*faces, *aces, *jokers]), "Discard {}.")
    move(aces, "table", "removed")
    tell(aces, "Remove {} from the deck for now.")
    move(lent, "table", None)
    tell(
        lent, f"Hand {{}} back to the Dealer: {'they were' if len(lent) > 1 else 'it was'} only in the deck until used."
    )
    effects += loans_ended
    for actor in actors:
        if actor.upgrades:
            instructions.append(text.UPGRADE_NOW)
            if actor.character:
                effects.append(Add(("characters", actor.character, "upgrades"), actor.upgrades))
    if any(card.is_joker for card in drawn):
        underneath = bool(jokers) and table_of(state)["house_rules"]["joker"] == "bottom"
        effects.append(Shuffle(deck))
        if underneath:
            effects.append(Move(deck, jokers, "draw", "draw", "bottom"))
        instructions.append(text.shuffle(jokers, underneath=underneath))
    return effects, instructions


def _without(cards: Sequence[Card], others: Sequence[Card]) -> list[Card]:
    """The cards in their order, less one copy for each of `others`."""
    return [card for place, card in enumerate(cards) if cards[:place].count(card) >= others.count(card)]
