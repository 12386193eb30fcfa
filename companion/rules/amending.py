"""Score a replacement for an old action, and find where its consequences differ from what was played."""

from collections import Counter
from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Literal, get_args

from companion.rules.effects import Add, Effect, Json, Move, Shuffle, effect_from_json
from companion.rules.game import Game
from companion.rules.outcomes import Outcome
from companion.rules.resolving import resolve, unlogged_shuffles
from companion.rules.state import State
from companion.rules.text import labels, listed

Consequence = Literal["shuffle", "removal", "counters"]
CONSEQUENCES: tuple[Consequence, ...] = get_args(Consequence)


@dataclass(frozen=True)
class Difference:
    """A consequence in words, as it `was` recorded and as the replacement would have it `now`."""

    kind: Consequence
    was: str
    now: str


def amend(
    game: Game, before: State, old_action: Json, old_outcome: Json, action: Json, keep: Collection[Consequence]
) -> tuple[Outcome, list[Difference]]:
    """Score `action` in the old one's place, from the state `before` it and the inputs that were stored then.

    `keep` names the consequences that really happened as first recorded, whatever the new cards say.
    """
    state = deepcopy(before)
    _recall(state, old_outcome["inputs"])
    outcome = resolve(game, state, action)
    old = [effect_from_json(stored) for stored in old_outcome["effects"]][len(unlogged_shuffles(old_action)) :]
    unlogged = unlogged_shuffles(action)
    new = list(outcome.effects[len(unlogged) :])
    differences, told = [], []
    for kind in CONSEQUENCES:
        was, now = _in_words(game, state, kind, old), _in_words(game, state, kind, new)
        if was == now:
            continue
        differences.append(Difference(kind, was, now))
        if kind in keep:
            new = _keeping(kind, old, new, state.after(unlogged))
            told.append(f"What really happened stays as first recorded: {was}.")
    return replace(outcome, effects=[*unlogged, *new], explanation=[*outcome.explanation, *told]), differences


def _recall(state: State, inputs: Json) -> None:
    state.table.update(deepcopy(inputs.get("table", {})))
    for character, used in inputs.get("characters", {}).items():
        state.characters.setdefault(character, {}).update(deepcopy(used))


def _is(kind: Consequence, effect: Effect) -> bool:
    if kind == "removal":
        return isinstance(effect, Move) and effect.to == "removed" and bool(effect.cards)
    return isinstance(effect, Shuffle if kind == "shuffle" else Add)


def _keeping(kind: Consequence, old: Sequence[Effect], new: Sequence[Effect], state: State) -> list[Effect]:
    """The new effects, with this one consequence as it was."""
    kept: list[Effect] = []
    for effect in new:
        under_shuffled_pile = kind == "shuffle" and isinstance(effect, Move) and effect.at == "bottom"
        if isinstance(effect, Move) and _is(kind, effect):
            # A card that was not removed after all was discarded like any other.
            kept.append(replace(effect, to="discard"))
        elif not _is(kind, effect) and not under_shuffled_pile:
            kept.append(effect)
    for effect in (effect for effect in old if _is(kind, effect)):
        kept += _from_where_they_lie(effect, state.after(kept)) if isinstance(effect, Move) else [effect]
    return kept


def _from_where_they_lie(removal: Move, state: State) -> list[Move]:
    """The new hand may have left the removed cards somewhere else than the old one did, which makes them no strays."""
    deck = state.decks.get(removal.deck)
    return [
        replace(removal, cards=[card], source=(deck and deck.take(card, removal.source or "draw")) or removal.source)
        for card in removal.cards
    ]


def _in_words(game: Game, state: State, kind: Consequence, effects: Sequence[Effect]) -> str:
    chosen = [effect for effect in effects if _is(kind, effect)]
    if kind == "shuffle":
        return "the deck was shuffled" if chosen else "nothing was shuffled"
    if kind == "removal":
        cards = sorted(card for effect in chosen if isinstance(effect, Move) for card in effect.cards)
        return f"{labels(cards)} left the deck" if cards else "no card left the deck"
    totals: Counter[tuple[str, ...]] = Counter()
    for effect in chosen:
        if isinstance(effect, Add):
            totals[tuple(effect.path)] += effect.amount
    changes = [_change_in_words(game, state, path, amount) for path, amount in sorted(totals.items()) if amount]
    return listed(changes) or "nobody lost or gained anything"


def _change_in_words(game: Game, state: State, path: Sequence[str], amount: int) -> str:
    who = state.characters.get(path[1], {}).get("name", "the table")
    counter = game.counters.get(path[-1], " ".join(path[2:] or path[1:]).replace("_", " "))
    return f"{who} {'lost' if amount < 0 else 'gained'} {abs(amount)} {counter}"
