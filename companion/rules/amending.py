"""Score a replacement for an old action, and find where its consequences differ from what was played."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace

from companion.rules.actions import CONSEQUENCES, Consequence
from companion.rules.cards import Card
from companion.rules.effects import Add, Effect, Json, Move, Set, Shuffle, effect_from_json
from companion.rules.game import Game
from companion.rules.outcomes import ActionError, Outcome, Total
from companion.rules.play.offstage import Offstage
from companion.rules.resolving import resolve, unlogged_shuffles
from companion.rules.state import State
from companion.rules.text import figure, labels, listed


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
    state = recalled(before, old_outcome["inputs"])
    outcome = resolve(game, state, action)
    old = [effect_from_json(stored) for stored in old_outcome["effects"]][len(unlogged_shuffles(old_action)) :]
    unlogged = unlogged_shuffles(action)
    new, explanation = list(outcome.effects[len(unlogged) :]), list(outcome.explanation)
    differences = []
    for kind in CONSEQUENCES:
        facts = _FACTS[kind]
        if facts(old) == facts(new):
            continue
        difference = Difference(kind, _in_words(game, state, kind, old, new), _in_words(game, state, kind, new, old))
        differences.append(difference)
        if kind in keep:
            new = _keeping(kind, old, new, state.after(unlogged))
            if kind == "counters":
                others = (line for line in explanation if isinstance(line, str) or line.root != "characters")
                explanation = [*_totals_in(old_outcome), *others]
            explanation.append(f"What really happened stays as first recorded: {difference.was}.")
    return replace(outcome, effects=[*unlogged, *new], explanation=explanation), differences


def recalled(state: State, inputs: Json) -> State:
    """A copy of the state, with an outcome's stored inputs put back."""
    effects: list[Effect] = [Set(("table", name), value) for name, value in inputs.get("table", {}).items()]
    for key, used in inputs.get("characters", {}).items():
        effects.append(Set(("characters", key), state.characters.get(key, {}) | used))
    return state.after(effects)


def earlier_hands_as_corrected(game: Game, before: State, action: Json, amended: Json) -> Sequence[Effect] | None:
    """A contest's last entry holds the corrections to its earlier ones. These effects keep them when it is undone.

    None if the action was the contest's first.
    """
    if not (kind := game.contest_for(action)) or action["contest"] not in before.contests:
        return None
    setup = kind.without_hands(amended["result"]["setup"], kind.hands_in(action).keys())
    earlier = {**setup, "kind": action["kind"], "contest": action["contest"]}
    with suppress(ActionError):
        if kind.of(before, earlier).awaited and kind.of(before, earlier).stored() != before.contests[action["contest"]]:
            return resolve(game, before, earlier).effects
    return []


def _totals_in(outcome: Json) -> list[Total]:
    in_explanation = (total for total in outcome.get("totals", ()) if total["part"] == "explanation")
    return [
        Total(x["wording"], x["key"], x["counter"], x["reason"]) for x in in_explanation if x["root"] == "characters"
    ]


def _is(kind: Consequence, effect: Effect) -> bool:
    if kind == "removal":
        return isinstance(effect, Move) and effect.to == "removed" and bool(effect.cards)
    if kind == "shuffle":
        return isinstance(effect, Shuffle)
    # A private hand's cards and a fighter's turns are counted too, but they are the entry itself, and no consequence.
    return isinstance(effect, Add) and tuple(effect.path[2:3]) not in (("hand",), ("holds",), ("turns",))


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
    deck = deepcopy(state.decks.get(removal.deck))
    return [
        replace(removal, cards=[card], source=(deck and deck.take(card, removal.source or "draw")) or removal.source)
        for card in removal.cards
    ]


def _was_shuffled(effects: Sequence[Effect]) -> bool:
    return any(isinstance(effect, Shuffle) for effect in effects)


def _removed(effects: Sequence[Effect]) -> list[Card]:
    return sorted(card for move in effects if isinstance(move, Move) and move.to == "removed" for card in move.cards)


def _added(effects: Sequence[Effect]) -> list[tuple[tuple[str, ...], int]]:
    amounts: Counter[tuple[str, ...]] = Counter()
    for effect in effects:
        if isinstance(effect, Add) and _is("counters", effect) and not effect.audience:
            amounts[tuple(effect.path)] += effect.amount
    return sorted((path, amount) for path, amount in amounts.items() if amount)


_FACTS = {"shuffle": _was_shuffled, "removal": _removed, "counters": _added}


def _in_words(game: Game, state: State, kind: Consequence, effects: Sequence[Effect], other: Sequence[Effect]) -> str:
    """Changes that the `other` version has too are left out, unless that leaves either with none."""
    if kind == "shuffle":
        return "the deck was shuffled" if _was_shuffled(effects) else "nothing was shuffled"
    if kind == "removal":
        return f"{labels(_removed(effects)) or 'no card'} left the deck"
    offstage = Offstage.of(state).characters
    added = [(path, amount) for path, amount in _added(effects) if path[1] not in offstage]
    shared = set(added) & set(_added(other))
    if shared in (set(added), set(_added(other))):
        shared = set()
    changes = (
        _change_in_words(game, state, path, amount) + _limit_reached(game, state, effects, path, amount)
        for path, amount in added
        if (path, amount) not in shared
    )
    return listed(changes) or "nobody lost or gained anything"


def _change_in_words(game: Game, state: State, path: Sequence[str], amount: int) -> str:
    who = state.characters.get(path[1], {}).get("name", "the table")
    counter = game.counters.get(path[-1], " ".join(path[2:] or path[1:]).replace("_", " "))
    counter = re.sub(r"s\b", "", counter, count=1) if abs(amount) == 1 else counter
    holder = state.characters.get(path[1], {}) if path[0] == "characters" else state.table
    if path[-3:-2] in (("traits",), ("counters",)) and (named := holder.get(path[-3], {}).get(path[-2])):
        # Players may read this, and the sheet of one of the GM's characters may be veiled.
        named = {"name": "something", "lasts": "uses"} if holder.get(game.npc_field) else named
        counter = f"of {named['name']}’s {named['lasts']}" if path[-3] == "traits" else named["name"]
    return f"{who} {'lost' if amount < 0 else 'gained'} {abs(amount)} {counter}"


def _limit_reached(game: Game, state: State, effects: Sequence[Effect], path: Sequence[str], amount: int) -> str:
    """Nothing for one of the GM's characters, whose life it would give away."""
    sheet = state.characters.get(path[1], {}) if path[0] == "characters" else {}
    if len(path) != 3 or not isinstance(sheet.get(path[2]), int) or sheet.get(game.npc_field):
        return ""
    adds = (each for each in effects if isinstance(each, Add) and tuple(each.path) == tuple(path))
    now = state.after(adds).characters[path[1]][path[2]]
    return "" if now == sheet[path[2]] + amount else f" (stopping at {figure(now)})"
