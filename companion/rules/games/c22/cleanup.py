"""After a draw: what happens to each card, and what the hands must do, in order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.rules.cards import Card
from companion.rules.decks import Place
from companion.rules.effects import Add, Effect, Move, Shuffle
from companion.rules.games.c22 import loans, looks
from companion.rules.games.c22.sides import Drawer
from companion.rules.state import State
from companion.rules.text import labels


@dataclass
class CleanUp:
    effects: list[Effect] = field(default_factory=list)
    instructions: list[str] = field(default_factory=list)


def by_deck(drawers: Sequence[Drawer]) -> dict[str, list[Card]]:
    laid: dict[str, list[Card]] = {}
    for drawer in drawers:
        laid.setdefault(drawer.deck, []).extend(drawer.cards)
    return {deck: cards for deck, cards in laid.items() if cards}


def lay(state: State, drawers: Sequence[Drawer]) -> tuple[list[Effect], list[str]]:
    """Draw the hands onto the table. Return the effects, and a line for each pile that was too small for them."""
    laid = by_deck(drawers)
    ran_out = [
        f"{state.deck_name(deck)} had run out, which legal play never does: shuffle it or recount it."
        for deck, cards in laid.items()
        if len(cards) > state.decks[deck].left
    ]
    return [Move(deck, cards, "draw", "table") for deck, cards in laid.items()], ran_out


def clean_up(state: State, drawers: Sequence[Drawer], earned_looks: Sequence[Sequence[Card]]) -> CleanUp:
    """Clear these hands from the table. `earned_looks` has each drawer's Queens and Kings that earned a look."""
    whole = CleanUp()
    used_decks = list(dict.fromkeys(drawer.deck for drawer in drawers))
    for deck in used_decks:
        own = [drawer for drawer in drawers if drawer.deck == deck]
        part = _clean_deck(state, deck, own)
        for drawer, cards in zip(drawers, earned_looks, strict=True):
            if drawer.deck == deck:
                part.instructions += [looks.instruction(card) for card in cards]
        whose = f"{own[0].name}: " if len(used_decks) > 1 else ""
        whole.effects += part.effects
        whole.instructions += [whose + line for line in part.instructions]
    return whole


def _clean_deck(state: State, deck: str, drawers: Sequence[Drawer]) -> CleanUp:
    done = CleanUp()

    def move(cards: Sequence[Card], source: Place, to: Place | None) -> None:
        if cards:
            done.effects.append(Move(deck, cards, source, to))

    def tell(cards: Sequence[Card], sentence: str) -> None:
        if cards:
            done.instructions.append(sentence.format(labels(cards)))

    storing = [card for drawer in drawers for card in drawer.storing]
    unstored = [card for drawer in drawers for card in (*drawer.choices.spend, *drawer.swapped_out)]
    drawn = [card for drawer in drawers for card in drawer.cards]
    played = _without([*drawn, *unstored], storing)
    lent, loans_ended = loans.end(state, deck, played)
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
    tell(lent, "Hand {} back to the Dealer: it was only in the deck until used.")
    done.effects += loans_ended
    for drawer in drawers:
        if drawer.upgrades:
            done.instructions.append("Make a Card Upgrade now, or leave it owed.")
            if drawer.character:
                done.effects.append(Add(("characters", drawer.character, "upgrades"), drawer.upgrades))
    if any(card.is_joker for card in drawn):
        _shuffle(done, deck, jokers, state.table["house_rules"]["joker"] == "bottom")
    return done


def _shuffle(done: CleanUp, deck: str, jokers: Sequence[Card], underneath: bool) -> None:
    done.effects.append(Shuffle(deck))
    names = [f"the {joker.label}" for joker in jokers]
    if jokers and underneath:
        done.effects.append(Move(deck, jokers, "draw", "draw", "bottom"))
        done.instructions.append(f"Shuffle the discards into the draw pile; put {', then '.join(names)} underneath.")
    else:
        done.instructions.append(f"Shuffle {' and '.join([*names, 'the discards'])} into the draw pile.")


def _without(cards: Sequence[Card], others: Sequence[Card]) -> list[Card]:
    """The cards in their order, less one copy for each of `others`."""
    skip = Counter(others)
    kept = []
    for card in cards:
        if skip[card]:
            skip[card] -= 1
        else:
            kept.append(card)
    return kept
