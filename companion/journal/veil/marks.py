"""Whom an entry is about, and the marks that keep it secret after they have come on stage or left the table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.journal.models import Entry
from companion.journal.veil.states import gms_own
from companion.journal.veil.trimming import GM_NOTES
from companion.journal.viewers import Seat
from companion.rules.effects import Add, Effect, Json, Move, Set, subject_of
from companion.rules.game import Game
from companion.rules.outcomes import Outcome
from companion.rules.play.offstage import Offstage, named_in
from companion.rules.play.traits import is_wearing_off
from companion.rules.resolving import ids_in_action
from companion.rules.state import State
from companion.schemas.outcomes import Marks


def ids_named(game: Game, action: Json, outcome: Json, effects: Iterable[Effect]) -> set[str]:
    """The ids that an entry's words may stand for. Time passes for everyone, so a trait that wears off names nobody."""
    return {
        *ids_in_action(game, action),
        *named_in([outcome["hands"], outcome["result"]], "character"),
        *outcome["inputs"].get("characters", ()),
        *(each["character"] for each in outcome.get("quoted", ())),
        *ids_touched(effect for effect in effects if not is_wearing_off(effect)),
    }


def ids_touched(effects: Iterable[Effect]) -> Iterator[str]:
    for effect in effects:
        root, key = subject_of(effect)
        if root != "table":
            yield key
        elif isinstance(effect, Set) and key not in ("name", "house_rules", "counters"):
            yield from effect.path[3:]
            yield from texts_in(effect.value)


def texts_in(tree: object) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    for branch in [*tree, *tree.values()] if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from texts_in(branch)


def marked(seat: Seat, before: State, action: Json, outcome: Outcome) -> tuple[Outcome, Json]:
    """The outcome to store, and the remarks to store with it. `before` is the author's whole state."""
    game, effects = seat.game, outcome.effects
    rewrites = (each for each in effects if isinstance(each, Set) and each.path[0] != "table")
    was_off = Offstage.of(before)
    changes_who = any(x.path[2:] in ((), ("offstage",), (game.npc_field,)) for x in rewrites)
    after = _cast_after(before, effects) if changes_who else before
    off = Offstage.of(after, was_off.characters - after.characters.keys())
    gms = {*gms_own(game, before), *gms_own(game, after)}
    marks = Marks()
    if off or gms:
        named = ids_named(game, action, outcome.to_json(), effects)
        reached = named.union(ids_touched(effects))
        # What was closed or put away while offstage is in neither state's list.
        ids = off.ids | (was_off.ids if off.characters >= was_off.characters else frozenset())
        untold = was_off.ids if outcome.is_discreet or not seat.viewer.is_gm else frozenset()
        if named & (ids - untold):
            marks["backstage"] = True
        elif reached & ids:
            marks["offstage"] = sorted(reached & ids)
        if reached & gms:
            marks["gms"] = sorted(reached & gms)
    if effects and all(isinstance(each, Set | Add) and each.path[2:] == (GM_NOTES,) for each in effects):
        marks["backstage"] = True
    if marks.get("backstage"):
        outcome = replace(outcome, effects=[_unseen(after, effect) for effect in effects])
    return outcome, {"veil": marks} if marks else {}


def is_backstage(entry: Entry) -> bool:
    return bool(entry.outcome.get("veil", {}).get("backstage"))


def _cast_after(before: State, effects: Iterable[Effect]) -> State:
    return replace(before, decks={}).after(each for each in effects if isinstance(each, Set))


def _unseen(state: State, effect: Effect) -> Effect:
    """Cards that are drawn backstage from the table's decks stay in the pile for the others, as in any secret draw."""
    if not isinstance(effect, Move) or effect.audience or state.fields["decks"].get(effect.deck, {}).get("owner"):
        return effect
    return replace(effect, audience=["gm"])
